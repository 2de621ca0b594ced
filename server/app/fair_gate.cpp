#include "server/app/fair_gate.hpp"

namespace pairlez::app {

Task<FairGate::Pass> FairGate::enter(const std::string& address) {
    Pass pass{queue_of(address)};
    pass.head_of_queue = co_await pass.queue->enter();
    pass.inside = co_await gate_.enter();
    co_return std::move(pass);
}

std::shared_ptr<Gate> FairGate::queue_of(const std::string& address) {
    std::erase_if(queues_, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<Gate> queue = queues_[address].lock();
    if (!queue) {
        queue = std::make_shared<Gate>(scheduler_, from_one_address_);
        queues_[address] = queue;
    }
    return queue;
}

} // namespace pairlez::app
