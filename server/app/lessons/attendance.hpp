#pragma once

#include "server/app/lessons/guest_places.hpp"
#include "server/app/lessons/pupil_codes.hpp"
#include "server/app/lessons/rounds.hpp"

namespace pairlez::app {

/// Joining and leaving a lesson, and each person's name in it.
class Attendance {
public:
    Attendance(const Context& context, Presence& presence, RoomDirectory& rooms, LessonDirectory& lessons, Lobby& lobby,
               Rounds& rounds, Allowances& allowances)
        : context_(context), presence_(presence), rooms_(rooms), lessons_(lessons), lobby_(lobby), rounds_(rounds),
          allowances_(allowances) {}

    Handled<proto::LessonJoin> handle(Caller caller, proto::LessonJoin request);
    Handled<proto::LessonLeave> handle(Caller caller, proto::LessonLeave request);
    Handled<proto::LessonPeek> handle(ClientSession& session, proto::LessonPeek request);

    /// Brings the pupil with that code into their lesson or to their assignments, and stores their new token's digest.
    Task<Result<User>> admit_pupil(const ClientSession& session, const proto::AuthPupil& request,
                                   const std::string& digest);

    /// Takes the user out of their lesson, if they are in one.
    Task<proto::Done> leave(UserId user);

    /// The caller of these two holds the lesson's gate.
    Task<proto::Done> dismiss(Lesson& lesson, UserId user, Membership why);
    Task<proto::Done> rename(Lesson& lesson, UserId user, std::string name);

private:
    Task<Result<User>> admit_to_assignments(const User& pupil, const std::string& code, const std::string& digest);
    std::optional<Error> obstacle_to_entering(const Lesson& lesson, const User& user) const;
    Task<proto::Done> clear(Lesson& lesson, const GuestPlace& place);

    const Context& context_;
    Presence& presence_;
    RoomDirectory& rooms_;
    LessonDirectory& lessons_;
    Lobby& lobby_;
    Rounds& rounds_;
    Allowances& allowances_;
    PupilCodes codes_{context_, lessons_, allowances_};
};

/// Someone who comes back has the name and the team that they had, unless the name has been free for others to take.
Attendee entry_for(const Lesson& lesson, const User& user);

} // namespace pairlez::app
