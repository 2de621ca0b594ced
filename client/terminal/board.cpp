#include "client/terminal/board.hpp"

#include "client/terminal/layout.hpp"
#include "client/terminal/location.hpp"
#include "common/base/languages.hpp"
#include "common/base/overloaded.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pairlez::terminal {
namespace {

constexpr int row_label_width = 3;

Style style_of_turned(const GameView& view) {
    if (!view.outcome) {
        return Style::turned;
    }
    return view.outcome == Outcome::match ? Style::good : Style::bad;
}

/// Brackets mark the cards that are up, and blanks in their place keep the others apart.
Span cell_of(const GameView& view, int index, int width) {
    const CardView& card = view.cards[index];
    if (const auto* up = std::get_if<FaceUp>(&card.state)) {
        return {'[' + centred(label_of(up->face), width - 2) + ']', style_of_turned(view)};
    }
    if (const Face* found = face_of(card)) {
        return view.mode == Mode::numbers ? Span{centred(label_of(*found), width), Style::good}
                                          : Span{centred("·", width), Style::faint};
    }
    return {back_of(view, index) == Side::translation ? fmt::format(" {:▓<{}} ", "", width - 2)
                                                      : fmt::format(" {:░<{}} ", "", width - 2),
            Style::back};
}

} // namespace

std::string label_of(const Face& face) {
    return std::visit(Overloaded{
                          [](const WordFace& word) { return word.text; },
                          [](const PictureFace& picture) { return picture.picture; },
                          [](const NumberFace& number) { return std::to_string(number.number); },
                      },
                      face);
}

Lines board_lines(const GameView& view, int columns, bool is_airy) {
    // The board's size comes from a server, which may be anyone's.
    const int across = std::clamp(view.cols, 1, 26);
    const int down = std::clamp(view.rows, 1, 26);
    const int width = std::clamp((columns - row_label_width) / across, 4, view.mode == Mode::numbers ? 6 : 18);

    Lines lines{{{std::string(row_label_width, ' ')}}};
    for (int column = 0; column < across; ++column) {
        lines.front().push_back({centred(column_label(column), width), Style::strong});
    }
    for (int row = 0; row < down; ++row) {
        if (is_airy && row > 0) {
            lines.emplace_back();
        }
        Line& line = lines.emplace_back(across + 1, Span{std::string(width, ' ')});
        line.front() = {fmt::format("{:>2} ", row + 1), Style::strong};
        for (int index = 0; index < std::ssize(view.cards); ++index) {
            if (const CardView& card = view.cards[index]; card.row == row && card.col >= 0 && card.col < across) {
                line[card.col + 1] = cell_of(view, index, width);
            }
        }
    }
    return lines;
}

Lines turned_lines(const GameView& view, int columns) {
    constexpr int indent = 5;
    Lines lines;
    for (const CardView& card : view.cards) {
        const auto* up = std::get_if<FaceUp>(&card.state);
        if (up == nullptr) {
            continue;
        }
        std::string words = label_of(up->face);
        if (const auto* word = std::get_if<WordFace>(&up->face)) {
            words += fmt::format("  ({})", language_name(word->lang));
        }
        std::string place = location_of(card);
        for (std::string& part : wrapped(words, columns - indent)) {
            lines.push_back({{fmt::format(" {:<4}", place), Style::strong}, {std::move(part)}});
            place.clear();
        }
    }
    return lines;
}

} // namespace pairlez::terminal
