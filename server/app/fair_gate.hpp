#pragma once

#include "server/app/gate.hpp"

#include <map>

namespace pairlez::app {

/// A gate for slow work, where addresses take turns: however long one's queue is, another waits for only a few of it.
class FairGate {
public:
    struct Pass {
        std::shared_ptr<Gate> queue;
        Gate::Pass head_of_queue;
        Gate::Pass inside;
    };

    /// How many it lets through at once, from one address and in all.
    FairGate(Scheduler& scheduler, int from_one_address, int in_all)
        : scheduler_(scheduler), from_one_address_(from_one_address), gate_(scheduler, in_all) {}

    Task<Pass> enter(const std::string& address);

private:
    std::shared_ptr<Gate> queue_of(const std::string& address);

    Scheduler& scheduler_;
    int from_one_address_;
    Gate gate_;
    std::map<std::string, std::weak_ptr<Gate>> queues_;
};

} // namespace pairlez::app
