#pragma once

#include "server/app/access/pupil_access.hpp"
#include "server/app/access/set_access.hpp"
#include "server/app/lessons/lesson_directory.hpp"

namespace pairlez::app {

/// Who may read a set just now. A private one is open to the players in a room or a lesson that uses it,
/// and to the pupils who have it as an assignment.
class SetReaders {
public:
    SetReaders(const RoomDirectory& rooms, const LessonDirectory& lessons, const PupilAccess& pupils)
        : rooms_(rooms), lessons_(lessons), pupils_(pupils) {}

    bool may_read(const User& user, const SetSummary& set) const {
        const SharedRoom room = rooms_.room_of(user.id);
        const SharedLesson lesson = lessons_.attended_by(user.id);
        return app::may_read(user, set) || (room && room->plan.settings.set == set.id) ||
               (lesson && lesson->record.settings.set == set.id) || pupils_.is_assigned(user.id, set.id);
    }

    /// Whether its owner, in the same room, lets the user change its words.
    bool is_lent_to(const User& user, const SetSummary& set) const {
        const SharedRoom room = rooms_.room_of(user.id);
        return room && room->is_editing_together(set);
    }

    bool is_in_a_class(const User& user) const { return user.role == Role::pupil || lessons_.attended_by(user.id); }

private:
    const RoomDirectory& rooms_;
    const LessonDirectory& lessons_;
    const PupilAccess& pupils_;
};

} // namespace pairlez::app
