#pragma once

#include "server/app/lessons/attendance.hpp"

namespace pairlez::app {

/// Turns a lesson's guest into the pupil whom the teacher knows them to be.
class GuestMerger {
public:
    GuestMerger(const Context& context, Presence& presence, const RoomDirectory& rooms, Lobby& lobby,
                LessonDirectory& lessons)
        : context_(context), presence_(presence), rooms_(rooms), lobby_(lobby), lessons_(lessons) {}

    Handled<proto::LessonMerge> handle(Caller caller, proto::LessonMerge request);

private:
    /// The pupil as they will be in the lesson, or why the two cannot be merged.
    Result<Attendee> merged_entry(const Lesson& lesson, const proto::LessonMerge& request) const;
    Task<proto::Done> move_history(Lesson& lesson, const UserId& guest, const UserId& pupil);

    const Context& context_;
    Presence& presence_;
    const RoomDirectory& rooms_;
    Lobby& lobby_;
    LessonDirectory& lessons_;
};

} // namespace pairlez::app
