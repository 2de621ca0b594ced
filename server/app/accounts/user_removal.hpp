#pragma once

#include "server/app/access/audit.hpp"
#include "server/app/lessons/attendance.hpp"
#include "server/app/lessons/lessons.hpp"

namespace pairlez::app {

/// The two ways in which a user ceases to exist: being deleted, and a guest's being merged into an account.
class UserRemoval {
public:
    UserRemoval(const Context& context, Presence& presence, const RoomDirectory& rooms, Lobby& lobby,
                LessonDirectory& open_lessons, Lessons& lessons, Attendance& attendance, Audit& audit)
        : context_(context), presence_(presence), rooms_(rooms), lobby_(lobby), open_lessons_(open_lessons),
          lessons_(lessons), attendance_(attendance), audit_(audit) {}

    Handled<proto::AccountBelongings> handle(Caller caller, proto::AccountBelongings request);
    Handled<proto::AdminBelongings> handle(Caller caller, proto::AdminBelongings request);
    Handled<proto::AccountMergeGuest> handle(Caller caller, proto::AccountMergeGuest request);

    /// Removes the user and all that is theirs, a teacher's pupils too. `admin` is null if it is their own wish.
    Task<Result<proto::Done>> erase(const User& user, const Caller* admin);

    /// With its pupils, its lessons and its assignments. None of its lessons may be open.
    Task<proto::Done> erase_class(const proto::SchoolClass& doomed);

private:
    /// Those who are signed in or seated for an assignment cannot simply go with their teacher's other rows.
    Task<proto::Done> erase_pupils_at_work(const UserId& teacher);
    void note_changes(const std::vector<SetId>& sets);

    const Context& context_;
    Presence& presence_;
    const RoomDirectory& rooms_;
    Lobby& lobby_;
    LessonDirectory& open_lessons_;
    Lessons& lessons_;
    Attendance& attendance_;
    Audit& audit_;
};

} // namespace pairlez::app
