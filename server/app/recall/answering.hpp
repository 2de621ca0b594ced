#pragma once

#include "server/app/recall/questions.hpp"

namespace pairlez::app {

/// The time where the player is.
struct LocalTime {
    Millis now{};
    Millis utc_offset{};
    std::string zone; ///< Empty if the client gave none that is known.

    int day() const { return static_cast<int>(std::chrono::floor<std::chrono::days>(now + utc_offset).count()); }
};

Result<LocalTime> local_time(const proto::PlayerClock& clock, Millis now);
bool is_utc_offset(int minutes);

/// The answer as it is stored, or what is wrong with it.
Result<std::string> checked_answer(const std::string& answer);

/// The part of it that a schedule follows from.
rules::Review review_of(const proto::ReviewRecord& record);

/// One answer to a word, on its way from the tables through marking and back. The tables cannot change in between,
/// since a user's slow requests run one at a time.
class Answering {
public:
    Answering(Tables& tables, UserId user, WordToAsk asked, LocalTime time, AnswerSource source);

    const WordToAsk& asked() const { return asked_; }
    const std::optional<LoggedAnswer>& latest() const { return latest_; }

    void mark(proto::AnswerStyle style, const std::string& given);

    /// Call before mark() if the teacher has accepted the answer that it will be given.
    void accept() { is_accepted_ = true; }

    /// The mark by the set alone, without what the user or their teacher has said is right too.
    Mark plain_mark() const { return plain_mark_.value(); }

    /// For a card, which the learner marks.
    void grade(Mark mark);

    /// Puts the marked answer in the log, under that id.
    void log(std::string id);

    /// Accepts that answer from now on. If it `is_logged` as the latest, its mark becomes right.
    void overrule(const std::string& given, bool is_logged);

    const proto::Marked& reply() const { return reply_; }
    void store(Tables& tables) const;

private:
    void describe(const rules::Marking& marking);
    void reschedule();

    UserId user_;
    WordToAsk asked_;
    LocalTime time_;
    AnswerSource source_;
    Learner learner_;
    std::vector<rules::Review> log_;
    std::optional<LoggedAnswer> latest_;
    std::vector<std::string> own_answers_;

    proto::Marked reply_;
    proto::ReviewRecord record_; ///< It has an id once it is to be logged.
    std::optional<rules::Schedule> schedule_;
    std::optional<Mark> plain_mark_;
    bool is_accepted_ = false;
    bool is_overruled_ = false;
    bool amends_log_ = false;
};

} // namespace pairlez::app
