#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>

namespace pairlez::terminal {

using Clock = std::chrono::steady_clock;
using Deadline = std::optional<Clock::time_point>;

/// The one place where the program sleeps: until there is input, a signal, or a call from another thread.
/// It takes over the process's signals, so there is only one.
class Loop {
public:
    struct Woken {
        bool input = false;
        bool told_to_end = false;
        bool told_to_suspend = false;
        bool resized = false;
    };

    Loop();

    /// From any thread.
    void post(std::function<void()> call);

    /// Runs one posted call at most, and lets its exceptions through.
    Woken turn(bool wants_input, Deadline deadline);

private:
    std::function<void()> take_call();

    std::mutex mutex_;
    std::deque<std::function<void()>> calls_;
};

} // namespace pairlez::terminal
