#include "client/terminal/keyboard.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace pairlez::terminal {

bool Keyboard::is_terminal() const {
    return isatty(STDIN_FILENO) == 1;
}

void Keyboard::read_more() {
    constexpr std::size_t longest_line = 4096;
    std::array<char, longest_line> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) {
        has_ended_ = count == 0 || (errno != EINTR && errno != EAGAIN);
        if (has_ended_ && !unfinished_.empty()) {
            lines_.push_back(std::exchange(unfinished_, {}));
        }
        return;
    }
    for (const char byte : std::string_view(bytes.data(), count)) {
        if (byte == '\n') {
            lines_.push_back(std::exchange(unfinished_, {}));
        } else if (byte != '\r' && unfinished_.size() < longest_line) {
            unfinished_ += byte;
        }
    }
}

void Keyboard::hide_typing(bool hide) {
    termios settings{};
    if (std::exchange(hides_typing_, hide) != hide && tcgetattr(STDIN_FILENO, &settings) == 0) {
        settings.c_lflag = hide ? settings.c_lflag & ~ECHO : settings.c_lflag | ECHO;
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
}

} // namespace pairlez::terminal
