#include "client/core/event_loop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

namespace pairlez::client {

EventLoop::EventLoop() : io_(std::make_unique<boost::asio::io_context>()) {
    io_->get_executor().on_work_started(); // Otherwise Asio stops the loop whenever it has nothing to do.
}

EventLoop::~EventLoop() {
    io_->get_executor().on_work_finished(); // On Windows Asio waits for it.
}

Post EventLoop::poster() {
    return [this](std::function<void()> call) { boost::asio::post(*io_, std::move(call)); };
}

bool EventLoop::run_until(const Condition& done, Deadline deadline) {
    while (!done()) {
        if (deadline && Clock::now() >= *deadline) {
            return false;
        }
        turn(done, deadline);
    }
    return true;
}

void EventLoop::run_for(Millis time) {
    run_until([] { return false; }, Clock::now() + time);
}

void EventLoop::run_ready() {
    io_->poll();
}

void EventLoop::run_one(Deadline deadline) {
    if (io_->poll_one() == 0) {
        deadline ? io_->run_one_until(*deadline) : io_->run_one();
    }
}

} // namespace pairlez::client
