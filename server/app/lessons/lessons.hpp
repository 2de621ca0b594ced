#pragma once

#include "server/app/lessons/attendance.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {

/// Opening, steering and closing lessons.
class Lessons {
public:
    Lessons(const Context& context, Presence& presence, LessonDirectory& lessons, DeckCache& decks, Rounds& rounds,
            Allowances& allowances)
        : context_(context), presence_(presence), lessons_(lessons), decks_(decks), rounds_(rounds),
          allowances_(allowances) {}

    Handled<proto::LessonCreate> handle(Caller caller, proto::LessonCreate request);
    Handled<proto::LessonConfigure> handle(Caller caller, proto::LessonConfigure request);
    Handled<proto::LessonGet> handle(Caller caller, proto::LessonGet request);
    Handled<proto::LessonWords> handle(Caller caller, proto::LessonWords request);
    Handled<proto::LessonClose> handle(Caller caller, proto::LessonClose request);

    /// Takes up the lessons that were open when the server stopped. Their games must have been resumed.
    void resume(Tables& tables, RoomDirectory& rooms);

    /// Ends its games, and signs its pupils out.
    Task<proto::Done> close(SharedLesson lesson);

private:
    /// The lesson that the user is in, or else one that they teach.
    Result<SharedLesson> lesson_meant(const User& user, const proto::AboutLesson& about) const;

    /// Nothing if the change leaves the lesson's words alone.
    Task<Result<std::optional<LessonDeck>>> deck_after(const Lesson& lesson, const proto::LessonChange& change);
    void close_when_idle(Lesson& lesson);
    bool is_forgotten(const Lesson& lesson) const;
    Detached close_if_idle(SharedLesson lesson);

    const Context& context_;
    Presence& presence_;
    LessonDirectory& lessons_;
    DeckCache& decks_;
    Rounds& rounds_;
    Allowances& allowances_;
};

/// Finds the class with that id, if it is among them.
std::optional<proto::SchoolClass> class_among(const proto::Classes& classes, const std::optional<ClassId>& id);
Error no_such_class();

/// Lessons and assignments share their codes, so that one field can take either.
bool is_code_taken(Tables& tables, const std::string& code);

} // namespace pairlez::app
