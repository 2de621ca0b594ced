#pragma once

#include "server/app/access/audit.hpp"
#include "server/app/accounts/sign_in.hpp"
#include "server/app/accounts/user_removal.hpp"

namespace pairlez::app {

/// What users may do with their own account: change its password and avatar, take their data away, and delete it.
class AccountSettings {
public:
    AccountSettings(const Context& context, Presence& presence, Passwords& passwords, SignIn& sign_in,
                    UserRemoval& removal, Audit& audit)
        : context_(context), presence_(presence), passwords_(passwords), sign_in_(sign_in), removal_(removal),
          audit_(audit) {}

    Handled<proto::AccountPassword> handle(Caller caller, proto::AccountPassword request);
    Handled<proto::AccountAvatar> handle(Caller caller, proto::AccountAvatar request);
    Handled<proto::AccountExport> handle(Caller caller, proto::AccountExport request);
    Handled<proto::AccountDelete> handle(Caller caller, proto::AccountDelete request);
    Handled<proto::ServerAdopt> handle(Caller caller, proto::ServerAdopt request);

private:
    Task<Result<Account>> verify(const Caller& caller, const std::string& password);

    const Context& context_;
    Presence& presence_;
    Passwords& passwords_;
    SignIn& sign_in_;
    UserRemoval& removal_;
    Audit& audit_;
};

} // namespace pairlez::app
