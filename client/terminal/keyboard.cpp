#include "client/terminal/keyboard.hpp"

#include "common/platform/terminal_watcher.hpp"

#include <utility>

namespace pairlez::terminal {

void Keyboard::read_more() {
    constexpr std::size_t longest_line = 4096;
    const std::optional<std::string> bytes = platform::read_ready_input();
    has_ended_ = !bytes;
    if (has_ended_ && !unfinished_.empty()) {
        lines_.push_back(std::exchange(unfinished_, {}));
    }
    for (const char byte : bytes.value_or("")) {
        if (byte == '\n') {
            lines_.push_back(std::exchange(unfinished_, {}));
        } else if (byte != '\r' && unfinished_.size() < longest_line) {
            unfinished_ += byte;
        }
    }
}

void Keyboard::hide_typing(bool hide) {
    hidden_.reset();
    if (hide) {
        hidden_ = std::make_unique<platform::HiddenTyping>(false);
    }
}

} // namespace pairlez::terminal
