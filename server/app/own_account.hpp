#pragma once

#include "server/app/accounts.hpp"
#include "server/app/audit.hpp"
#include "server/app/lessons.hpp"

namespace pairlez::app {

/// What users may do with their own account: change its password, take their data away, and delete it.
class OwnAccount {
public:
    OwnAccount(const Context& context, Presence& presence, Passwords& passwords, Accounts& accounts, Lobby& lobby,
               LessonDirectory& open_lessons, Lessons& lessons, Attendance& attendance, Audit& audit)
        : context_(context), presence_(presence), passwords_(passwords), accounts_(accounts), lobby_(lobby),
          open_lessons_(open_lessons), lessons_(lessons), attendance_(attendance), audit_(audit) {}

    Handled<proto::AccountPassword> handle(Caller caller, proto::AccountPassword request);
    Handled<proto::AccountExport> handle(Caller caller, proto::AccountExport request);
    Handled<proto::AccountDelete> handle(Caller caller, proto::AccountDelete request);
    Handled<proto::ServerAdopt> handle(Caller caller, proto::ServerAdopt request);

    /// Removes the user and all that is theirs, a teacher's pupils too. `admin` is null if it is their own wish.
    Task<Result<proto::Done>> erase(const User& user, const Caller* admin);

private:
    Task<Result<Account>> verify(const Caller& caller, const std::string& password);

    const Context& context_;
    Presence& presence_;
    Passwords& passwords_;
    Accounts& accounts_;
    Lobby& lobby_;
    LessonDirectory& open_lessons_;
    Lessons& lessons_;
    Attendance& attendance_;
    Audit& audit_;
};

} // namespace pairlez::app
