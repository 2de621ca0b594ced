#pragma once

#include "server/app/own_account.hpp"
#include "server/app/scores.hpp"

namespace pairlez::app {

/// Listing, making and changing other people's accounts.
class AdminUsers {
public:
    AdminUsers(const Context& context, Presence& presence, Passwords& passwords, OwnAccount& own_account,
               Scores& scores, Audit& audit)
        : context_(context), presence_(presence), passwords_(passwords), own_account_(own_account), scores_(scores),
          audit_(audit) {}

    Handled<proto::AdminUsers> handle(Caller caller, proto::AdminUsers request);
    Handled<proto::AdminAddUser> handle(Caller caller, proto::AdminAddUser request);
    Handled<proto::AdminSetPassword> handle(Caller caller, proto::AdminSetPassword request);
    Handled<proto::AdminSetRole> handle(Caller caller, proto::AdminSetRole request);
    Handled<proto::AdminDeleteUser> handle(Caller caller, proto::AdminDeleteUser request);
    Handled<proto::AdminStats> handle(Caller caller, proto::AdminStats request);

private:
    const Context& context_;
    Presence& presence_;
    Passwords& passwords_;
    OwnAccount& own_account_;
    Scores& scores_;
    Audit& audit_;
};

} // namespace pairlez::app
