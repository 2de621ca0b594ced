#pragma once

#include "common/words/entry.hpp"
#include "proto/history.hpp"
#include "server/app/ports/game_records.hpp"
#include "server/app/ports/known_word.hpp"
#include "server/app/ports/paging.hpp"
#include "server/rules/focus.hpp"
#include "server/rules/schedule.hpp"

#include <functional>

/// The tables of what each user has played and learnt. See tables.hpp.
namespace pairlez::app {

/// How an answer came into the log.
enum class AnswerSource : std::uint8_t { review, sitting, teachers_check, copy };

struct LoggedAnswer {
    proto::AnswerStyle style = proto::AnswerStyle::typing;
    std::string answer;
    Mark mark = Mark::wrong;
    bool is_for_teacher = false;
};

class WordTable {
public:
    virtual ~WordTable() = default;

    /// This and languages() are in the order of the words' ids.
    virtual rules::History history(const UserId& user, Millis now) = 0;

    /// A word that has been learnt both ways round comes twice.
    virtual std::vector<std::pair<rules::WordId, std::string>> languages(const UserId& user) = 0;

    /// Blank if the user has not met the word.
    virtual rules::WordMemory memory_of(const UserId& user, rules::WordId word, Millis now) = 0;

    /// Visits the words that are due, for as long as `visit` returns true: the longest overdue first, and then those
    /// that were missed in games.
    virtual void visit_due(const UserId& user, const std::optional<std::string>& language, Millis now,
                           const std::function<bool(rules::WordId)>& visit) = 0;
    virtual int count_due(const UserId& user, Millis now, int most) = 0;
    virtual int count(const UserId& user) = 0;

    /// Prefers the row for that language, if the word has been learnt both ways round.
    virtual std::optional<KnownWord> find(const UserId& user, rules::WordId word,
                                          const std::optional<std::string>& language) = 0;

    /// Those that share a side with it, and some others of its language that were met at about the same time.
    virtual std::vector<KnownWord> neighbours(const UserId& user, const KnownWord& word) = 0;

    /// The latest few.
    virtual std::vector<std::string> wrong_answers(const UserId& user, rules::WordId word) = 0;

    /// False if the log has that review already.
    virtual bool add_review(const UserId& user, const proto::ReviewRecord& review, const std::optional<SetId>& set,
                            AnswerSource source) = 0;
    virtual bool has_review(const UserId& user, const std::string& id) = 0;

    /// The latest limits::answers_replayed, oldest first.
    virtual std::vector<rules::Review> reviews(const UserId& user, rules::WordId word) = 0;
    virtual void set_schedule(const UserId& user, rules::WordId word, const rules::Schedule& schedule) = 0;

    virtual std::optional<LoggedAnswer> latest_answer(const UserId& user, rules::WordId word) = 0;
    virtual void make_latest_answer_right(const UserId& user, rules::WordId word) = 0;

    /// Gives the review's word, unless the log no longer has it.
    virtual std::optional<rules::WordId> amend_review(const UserId& user, const std::string& id, Mark mark) = 0;

    /// What the user has said is right too, in that language. Only the latest few are kept.
    virtual std::vector<std::string> own_answers(const UserId& user, rules::WordId word,
                                                 const std::string& language) = 0;
    virtual void add_own_answer(const UserId& user, rules::WordId word, const std::string& language,
                                const std::string& answer) = 0;

    /// Both give false if the user has not met the word.
    virtual bool set_suspended(const UserId& user, rules::WordId word, bool is_suspended) = 0;
    virtual bool reset(const UserId& user, rules::WordId word) = 0;
};

class HistoryTable {
public:
    virtual ~HistoryTable() = default;

    /// Newest first.
    virtual Rows<proto::PlayedGame> games(const UserId& user, const std::optional<std::string>& language,
                                          Page page) = 0;

    /// Each gives what was made on this server after the one with that id, oldest first.
    virtual std::vector<GameId> games_after(const UserId& user, const GameId& game, int most) = 0;
    virtual std::vector<proto::ReviewRecord> reviews_after(const UserId& user, const std::string& review, int most) = 0;

    virtual bool has_played(const UserId& user, const GameId& game) = 0;

    /// Empty if nothing has been copied from that visitor.
    virtual std::string bookmark(const UserId& user, const UserId& visitor) = 0;
    virtual void set_bookmark(const UserId& user, const UserId& visitor, const std::string& bookmark) = 0;
};

} // namespace pairlez::app
