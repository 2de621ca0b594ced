#pragma once

#include "common/platform/terminal.hpp"

#include <deque>
#include <memory>
#include <string>

namespace pairlez::terminal {

/// Standard input as a queue of lines. The terminal's own line editing stays on.
class Keyboard {
public:
    bool is_terminal() const { return platform::input_is_terminal(); }
    bool has_ended() const { return has_ended_; }

    /// False at the end, and while plenty is waiting: a pipe may be endless.
    bool wants_more() const { return !has_ended_ && lines_.size() < 1000; }

    /// Takes in what is ready, without waiting.
    void read_more();

    std::deque<std::string>& lines() { return lines_; }

    bool hides_typing() const { return hidden_ != nullptr; }
    void hide_typing(bool hide);

private:
    std::deque<std::string> lines_;
    std::string unfinished_;
    bool has_ended_ = false;
    std::unique_ptr<platform::HiddenTyping> hidden_;
};

} // namespace pairlez::terminal
