#pragma once

#include "server/app/access/allowances.hpp"
#include "server/app/accounts/user_removal.hpp"

namespace pairlez::app {

/// Clears away old tokens, guests and moves, every hour and a little at a time, so that no move waits for it.
class Housekeeping {
public:
    Housekeeping(const Context& context, const Presence& presence, UserRemoval& removal, PupilAccess& pupils,
                 Allowances& allowances)
        : context_(context), presence_(presence), removal_(removal), pupils_(pupils), allowances_(allowances) {}

    void start() { come_back_in(std::chrono::minutes(2)); }

private:
    void come_back_in(Millis delay);
    Detached sweep();

    /// True if there may be more.
    Task<bool> sweep_a_little();

    const Context& context_;
    const Presence& presence_;
    UserRemoval& removal_;
    PupilAccess& pupils_;
    Allowances& allowances_;
    std::unique_ptr<Alarm> alarm_;
};

} // namespace pairlez::app
