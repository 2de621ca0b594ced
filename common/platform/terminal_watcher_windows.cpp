#include "common/platform/terminal_watcher.hpp"

#include "common/platform/process.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>

#include <csignal>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

namespace pairlez::platform {
namespace {

/// Windows cannot wait for standard input as it does for a socket, so a thread reads each line. That thread may still
/// be waiting when the watcher has gone.
struct Reading {
    std::mutex mutex;
    std::optional<std::string> ready = "";
    std::function<void()> wake;
};

Reading& reading() {
    static auto* const never_destroyed = new Reading;
    return *never_destroyed;
}

void read_one_line() {
    constexpr std::size_t most_at_once = 4096;
    std::string line;
    bool has_ended = false;
    while (!has_ended && !line.ends_with('\n') && line.size() < most_at_once) {
        const int next = std::cin.rdbuf()->sbumpc();
        has_ended = next == std::char_traits<char>::eof();
        line.append(has_ended ? 0 : 1, static_cast<char>(next));
    }
    const std::scoped_lock lock(reading().mutex);
    reading().ready = line.empty() ? std::nullopt : std::optional(reading().ready.value_or("") + line);
    if (reading().wake) {
        reading().wake();
    }
}

} // namespace

class TerminalWatcher::Sources {
public:
    explicit Sources(boost::asio::io_context& io) : signals_(io, SIGINT, SIGTERM) {
        terminate_with_console();
        watch_signals();
        const std::scoped_lock lock(reading().mutex);
        reading().wake = [this, &io] {
            boost::asio::post(io, [this] {
                is_watching_input_ = false;
                events_.input = true;
            });
        };
    }

    ~Sources() {
        const std::scoped_lock lock(reading().mutex);
        reading().wake = {};
    }

    void watch_input() {
        if (!std::exchange(is_watching_input_, true)) {
            std::thread(read_one_line).detach();
        }
    }

    TerminalEvents take() { return std::exchange(events_, {}); }

private:
    void watch_signals() {
        signals_.async_wait([this](boost::system::error_code, int) {
            events_.told_to_end = true;
            watch_signals();
        });
    }

    boost::asio::signal_set signals_;
    bool is_watching_input_ = false;
    TerminalEvents events_;
};

TerminalWatcher::TerminalWatcher(boost::asio::io_context& io) : sources_(std::make_unique<Sources>(io)) {}

TerminalWatcher::~TerminalWatcher() = default;

void TerminalWatcher::watch_input() {
    sources_->watch_input();
}

std::optional<std::string> read_ready_input() {
    const std::scoped_lock lock(reading().mutex);
    return reading().ready ? std::exchange(reading().ready, "") : std::nullopt;
}

TerminalEvents TerminalWatcher::take() {
    return sources_->take();
}

} // namespace pairlez::platform
