#pragma once

#include "proto/auth.hpp"
#include "server/app/attendance.hpp"
#include "server/app/passwords.hpp"
#include "server/app/room_directory.hpp"

namespace pairlez::app {

/// Signing up, in and out.
class Accounts {
public:
    Accounts(const Context& context, Presence& presence, const RoomDirectory& rooms, const LessonDirectory& lessons,
             Attendance& attendance, Passwords& passwords, Allowances& allowances)
        : context_(context), presence_(presence), rooms_(rooms), lessons_(lessons), attendance_(attendance),
          passwords_(passwords), allowances_(allowances) {}

    Handled<proto::AuthSignup> handle(Session& session, proto::AuthSignup request);
    Handled<proto::AuthLogin> handle(Session& session, proto::AuthLogin request);
    Handled<proto::AuthGuest> handle(Session& session, proto::AuthGuest request);
    Handled<proto::AuthResume> handle(Session& session, proto::AuthResume request);
    Handled<proto::AuthPupil> handle(Session& session, proto::AuthPupil request);
    Handled<proto::AuthKey> handle(Session& session, proto::AuthKey request);
    Handled<proto::AuthLogout> handle(Session& session, proto::AuthLogout request);

    /// Signs the connection in with a token that has been stored.
    Result<proto::SignedIn> admit(Session& session, const User& user, const std::string& token);

private:
    const Context& context_;
    Presence& presence_;
    const RoomDirectory& rooms_;
    const LessonDirectory& lessons_;
    Attendance& attendance_;
    Passwords& passwords_;
    Allowances& allowances_;
};

} // namespace pairlez::app
