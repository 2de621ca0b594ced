#include "common/platform/terminal_watcher.hpp"

#include <cerrno>

#include <array>

#include <poll.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace pairlez::platform {

class TerminalWatcher::Sources {
public:
    explicit Sources(boost::asio::io_context& io) : signals_(io), input_(io, fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)) {
        for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH}) {
            signals_.add(number);
            // Asio leaves this flag out, so resizing the window would fail a write to it.
            struct sigaction action{};
            sigaction(number, nullptr, &action);
            action.sa_flags |= SA_RESTART;
            sigaction(number, &action, nullptr);
        }
        watch_signals();

        // Asio would make the input non-blocking, and with it the output and the shell, unless it believes that it has.
        const int flags = fcntl(STDIN_FILENO, F_GETFL);
        boost::system::error_code ignored;
        input_.non_blocking(true, ignored); // NOLINT(bugprone-unused-return-value): it repeats `ignored`.
        fcntl(STDIN_FILENO, F_SETFL, flags);
    }

    void watch_input() {
        if (!std::exchange(is_watching_input_, true)) {
            // A file cannot be waited for, and fails at once. That is right, since it can always be read.
            input_.async_wait(boost::asio::posix::stream_descriptor::wait_read, [this](boost::system::error_code) {
                is_watching_input_ = false;
                events_.input = true;
            });
        }
    }

    TerminalEvents take() { return std::exchange(events_, {}); }

private:
    void watch_signals() {
        signals_.async_wait([this](boost::system::error_code, int number) {
            if (number == SIGTSTP) {
                events_.told_to_suspend = true;
            } else if (number == SIGWINCH) {
                events_.resized = true;
            } else {
                events_.told_to_end = true;
            }
            watch_signals();
        });
    }

    boost::asio::signal_set signals_;
    boost::asio::posix::stream_descriptor input_;
    bool is_watching_input_ = false;
    TerminalEvents events_;
};

TerminalWatcher::TerminalWatcher(boost::asio::io_context& io) : sources_(std::make_unique<Sources>(io)) {}

TerminalWatcher::~TerminalWatcher() = default;

void TerminalWatcher::watch_input() {
    sources_->watch_input();
}

std::optional<std::string> read_ready_input() {
    // Ctrl-C and Ctrl-Z throw typed lines away, so what was ready a moment ago may be gone.
    if (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 0) <= 0) {
        return "";
    }
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return "";
    }
    return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

TerminalEvents TerminalWatcher::take() {
    return sources_->take();
}

} // namespace pairlez::platform
