#pragma once

#include "server/app/access/pupil_access.hpp"
#include "server/app/lessons/lesson_directory.hpp"
#include "server/app/recall/assigned_words.hpp"

namespace pairlez::app {

/// Reading the marks of checks and assignments, and a teacher's say over them.
class Marks {
public:
    Marks(const Context& context, DeckCache& decks, LessonDirectory& lessons, PupilAccess& pupils)
        : context_(context), decks_(decks), lessons_(lessons), pupils_(pupils) {}

    Handled<proto::AssignmentReport> handle(Caller caller, proto::AssignmentReport request);
    Handled<proto::ExerciseAccept> handle(Caller caller, proto::ExerciseAccept request);
    Handled<proto::ExerciseDelete> handle(Caller caller, proto::ExerciseDelete request);
    Handled<proto::ExerciseList> handle(Caller caller, proto::ExerciseList request);

private:
    /// Another teacher's is not found.
    Task<Result<ExerciseRecord>> own_exercise(const UserId& teacher, const ExerciseId& id, const char* field);
    Task<proto::MarkSheet> sheet_of(const ExerciseRecord& exercise);

    /// Null unless the exercise is the check that is on there.
    SharedLesson lesson_taking(const ExerciseRecord& exercise) const;

    const Context& context_;
    DeckCache& decks_;
    LessonDirectory& lessons_;
    PupilAccess& pupils_;
};

} // namespace pairlez::app
