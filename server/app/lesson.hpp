#pragma once

#include "server/app/lesson_tables.hpp"
#include "server/app/room.hpp"

namespace pairlez::app {

/// An open lesson, as far as it has been committed.
struct Lesson {
    Lesson(LessonRecord record, Scheduler& scheduler) : record(std::move(record)), gate(scheduler) {}

    /// Null if they have never been in it.
    const Attendee* attendee(const UserId& user) const;
    bool is_attended_by(const UserId& user) const;
    void note(const Attendee& attendee);

    /// The user's name, with a number after it if someone else here, or in the class, has it.
    std::string free_name_for(const User& user) const;

    bool is_playing() const;
    std::optional<Millis> round_left(Millis now) const;
    Plan plan() const { return {Mode::words, record.settings, deck, record.board_is_fixed}; }

    struct Answers {
        int given = 0;
        int right = 0;
    };

    LessonRecord record;
    SharedDeck deck; ///< Null once the set has been deleted.
    std::optional<proto::SchoolClass> school_class;
    std::vector<Attendee> attendees;
    std::vector<LessonGame> games;
    std::map<UserId, Answers> answers; ///< In the recall check that is on.

    PlayClock round_clock;
    std::unique_ptr<Alarm> round_end;
    std::unique_ptr<Alarm> closing;

    std::unique_ptr<Alarm> news;
    Millis news_due{};
    bool has_news_for_pupils = false;

    Gate gate; ///< Whatever changes who is in it, or where they sit, holds this. It is taken before any room's.
};

using SharedLesson = std::shared_ptr<Lesson>;

/// `name`, or the first of "name 2", "name 3" and so on that is not in `taken`, which holds text::key()s.
std::string unlike(const std::set<std::string>& taken, const std::string& name);

/// The record after a change, or what is wrong with the change. `deck` is that of `change.set`, if it names one.
Result<LessonRecord> changed_record(const Lesson& lesson, const proto::LessonChange& change, const SharedDeck& deck);

} // namespace pairlez::app
