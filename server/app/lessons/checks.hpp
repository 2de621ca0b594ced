#pragma once

#include "server/app/lessons/lesson_directory.hpp"

namespace pairlez::app {

/// Starts and ends a lesson's checks. The Examiner asks their questions.
class Checks {
public:
    Checks(const Context& context, LessonDirectory& lessons, DeckCache& decks)
        : context_(context), lessons_(lessons), decks_(decks) {}

    Handled<proto::LessonCheck> handle(Caller caller, proto::LessonCheck request);
    Handled<proto::LessonEndCheck> handle(Caller caller, proto::LessonEndCheck request);

private:
    Task<Result<std::vector<KnownWord>>> words_for(Lesson& lesson, const proto::TestPlan& plan);

    const Context& context_;
    LessonDirectory& lessons_;
    DeckCache& decks_;
};

} // namespace pairlez::app
