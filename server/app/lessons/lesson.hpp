#pragma once

#include "server/app/lessons/chosen_words.hpp"
#include "server/app/ports/lesson_tables.hpp"
#include "server/app/rooms/room.hpp"

namespace pairlez::app {

/// An open lesson, as far as it has been committed.
struct Lesson {
    Lesson(LessonRecord record, Scheduler& scheduler)
        : record(std::move(record)), idle_since(scheduler.now()), gate(scheduler) {}

    /// Null if they have never been in it.
    const Attendee* attendee(const UserId& user) const;
    bool is_attended_by(const UserId& user) const;
    void note(const Attendee& attendee);

    /// The user's name, with a number after it if someone else here, or in the class, has it.
    std::string free_name_for(const User& user) const;

    /// The user's latest ended game; null if they have none.
    const LessonGame* last_game_of(const UserId& user) const;

    /// The latest round's game between two teams; null if it is an ordinary round.
    const LessonGame* board() const;

    bool is_playing() const;
    std::optional<Millis> round_left(Millis now) const;

    /// Why that pupil, who is in no game, may not ask for one against the computer.
    std::optional<Error> obstacle_to_playing(const UserId& user) const;

    Plan plan() const;
    void take(const LessonDeck& deck);

    LessonRecord record;
    rules::SharedFacts set;        ///< Null once the set has been deleted.
    std::vector<WordPair> words;   ///< Today's. None stands for the whole set.
    std::optional<int> words_left; ///< How many of those the set still has.
    std::string words_version;
    std::optional<proto::SchoolClass> school_class;
    std::vector<Attendee> attendees;
    std::map<UserId, std::int64_t> joined_on; ///< For guests, the number of their connection.
    std::multiset<std::string> arriving;      ///< The ids of those whose arrival is being stored.
    std::vector<LessonGame> games;
    std::optional<ExerciseRecord> check;              ///< The one that is on.
    std::map<UserId, WorkDone> marks;                 ///< In that check.
    std::map<UserId, proto::LessonSummary> summaries; ///< Once it has closed.

    PlayClock round_clock;
    std::optional<Millis> last_call; ///< By that clock: when games against the computer stop holding the class up.
    std::unique_ptr<Alarm> round_end;
    std::unique_ptr<Alarm> closing;
    Millis idle_since; ///< By the scheduler's clock: the teacher's last action, or the server's start.

    std::unique_ptr<Alarm> news;
    Millis news_due{};
    bool has_news_for_pupils = false;

    Gate gate; ///< Whatever changes who is in it, or where they sit, holds this. It is taken before any room's.
};

inline constexpr std::size_t most_lesson_games = 5000;

using SharedLesson = std::shared_ptr<Lesson>;

/// The record after a change, or what is wrong with the change. `deck` is there if it changes the words.
Result<LessonRecord> changed_record(const Lesson& lesson, const proto::LessonChange& change,
                                    const std::optional<LessonDeck>& deck);

} // namespace pairlez::app
