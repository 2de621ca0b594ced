#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pairlez::terminal {

/// Colour only ever repeats what the text says.
enum class Style : std::uint8_t { plain, strong, faint, back, turned, good, bad };

/// Text is kept apart from its style, so that the screen alone writes escape codes.
struct Span {
    std::string text;
    Style style = Style::plain;
    bool operator==(const Span&) const = default;
};

using Line = std::vector<Span>;
using Lines = std::vector<Line>;

struct Size {
    int columns = 80;
    int rows = 24;
};

/// One moment of a game.
struct Frame {
    Lines body;
    Span note;
    std::string prompt;
    bool asks = false; ///< Otherwise the prompt says what is being waited for.
};

} // namespace pairlez::terminal
