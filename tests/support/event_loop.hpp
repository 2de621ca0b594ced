#pragma once

#include "client/core/network.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace pairlez::test {

/// Stands in for a front end's thread.
class EventLoop {
public:
    client::Network& network() { return network_; }

    /// Runs the network's calls until the condition holds. False if they stop coming first.
    bool run_until(const std::function<bool()>& condition) {
        while (!condition()) {
            std::unique_lock lock(mutex_);
            if (!arrived_.wait_for(lock, std::chrono::seconds(30), [this] { return !calls_.empty(); })) {
                return false;
            }
            const auto call = std::move(calls_.front());
            calls_.pop_front();
            lock.unlock();
            call();
        }
        return true;
    }

private:
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<std::function<void()>> calls_;
    client::Network network_{[this](std::function<void()> call) {
        const std::scoped_lock lock(mutex_);
        calls_.push_back(std::move(call));
        arrived_.notify_one();
    }};
};

} // namespace pairlez::test
