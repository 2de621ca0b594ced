#pragma once

#include <deque>
#include <string>

namespace pairlez::terminal {

/// Standard input as a queue of lines. The terminal's own line editing stays on.
class Keyboard {
public:
    Keyboard() = default;
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard() { hide_typing(false); }

    bool is_terminal() const;
    bool has_ended() const { return has_ended_; }

    /// False at the end, and while plenty is waiting: a pipe may be endless.
    bool wants_more() const { return !has_ended_ && lines_.size() < 1000; }

    /// Only when there is something to read.
    void read_more();

    std::deque<std::string>& lines() { return lines_; }

    bool hides_typing() const { return hides_typing_; }
    void hide_typing(bool hide);

private:
    std::deque<std::string> lines_;
    std::string unfinished_;
    bool has_ended_ = false;
    bool hides_typing_ = false;
};

} // namespace pairlez::terminal
