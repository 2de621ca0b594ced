#pragma once

#include "server/app/lessons/attendance.hpp"

namespace pairlez::app {

/// What a teacher does about one person in her lesson.
class Roster {
public:
    Roster(const Context& context, LessonDirectory& lessons, Attendance& attendance)
        : context_(context), lessons_(lessons), attendance_(attendance) {}

    Handled<proto::LessonRename> handle(Caller caller, proto::LessonRename request);
    Handled<proto::LessonRemove> handle(Caller caller, proto::LessonRemove request);
    Handled<proto::LessonReadmit> handle(Caller caller, proto::LessonReadmit request);
    Handled<proto::LessonSetTeam> handle(Caller caller, proto::LessonSetTeam request);

private:
    Task<proto::Done> save(Lesson& lesson, const Attendee& attendee);

    const Context& context_;
    LessonDirectory& lessons_;
    Attendance& attendance_;
};

} // namespace pairlez::app
