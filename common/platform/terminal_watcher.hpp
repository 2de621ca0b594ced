#pragma once

#include <memory>
#include <optional>
#include <string>

namespace boost::asio {
class io_context; // NOLINT(readability-identifier-naming)
}

namespace pairlez::platform {

struct TerminalEvents {
    bool input = false;
    bool told_to_end = false;
    bool told_to_suspend = false;
    bool resized = false;
};

/// What standard input has ready once a TerminalWatcher has noticed it, without waiting. Nothing if the input has
/// ended.
std::optional<std::string> read_ready_input();

/// Wakes an Asio loop when something happens at the terminal. It takes over the process's signals, so make only one.
class TerminalWatcher {
public:
    /// `io` must not be run once this has been destroyed.
    explicit TerminalWatcher(boost::asio::io_context& io);
    ~TerminalWatcher();

    /// Wakes the loop once, when standard input has something to read or has ended.
    void watch_input();

    /// What the loop has noticed since this was last asked.
    TerminalEvents take();

private:
    class Sources;
    std::unique_ptr<Sources> sources_;
};

} // namespace pairlez::platform
