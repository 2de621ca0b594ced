#pragma once

#include "proto/auth.hpp"
#include "server/app/access/passwords.hpp"
#include "server/app/lessons/attendance.hpp"
#include "server/app/rooms/room_directory.hpp"

namespace pairlez::app {

/// Signing up, in and out.
class SignIn {
public:
    SignIn(const Context& context, Presence& presence, const RoomDirectory& rooms, const LessonDirectory& lessons,
           const PupilAccess& pupils, Attendance& attendance, Passwords& passwords, Allowances& allowances)
        : context_(context), presence_(presence), rooms_(rooms), lessons_(lessons), pupils_(pupils),
          attendance_(attendance), passwords_(passwords), allowances_(allowances) {}

    Handled<proto::AuthSignup> handle(ClientSession& session, proto::AuthSignup request);
    Handled<proto::AuthLogin> handle(ClientSession& session, proto::AuthLogin request);
    Handled<proto::AuthGuest> handle(ClientSession& session, proto::AuthGuest request);
    Handled<proto::AuthResume> handle(ClientSession& session, proto::AuthResume request);
    Handled<proto::AuthPupil> handle(ClientSession& session, proto::AuthPupil request);
    Handled<proto::AuthKey> handle(ClientSession& session, proto::AuthKey request);
    Handled<proto::AuthLogout> handle(ClientSession& session, proto::AuthLogout request);

    /// Signs the connection in with a token that has been stored.
    Result<proto::SignedIn> admit(ClientSession& session, const User& user, const std::string& token);

private:
    const Context& context_;
    Presence& presence_;
    const RoomDirectory& rooms_;
    const LessonDirectory& lessons_;
    const PupilAccess& pupils_;
    Attendance& attendance_;
    Passwords& passwords_;
    Allowances& allowances_;
};

} // namespace pairlez::app
