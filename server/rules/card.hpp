#pragma once

#include "common/game/face.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace pairlez::rules {

struct Position {
    int row = 0;
    int col = 0;
    bool operator==(const Position&) const = default;
};

enum class CardState : std::uint8_t { down, up, removed };

/// Each move copies the game, and all the games of one set show the same words.
using SharedFace = std::shared_ptr<const Face>;

class Card {
public:
    /// `pair` is the number that this card shares with its partner and with no other.
    Card(Position position, int pair, SharedFace face)
        : face_(std::move(face)), row_(static_cast<std::uint8_t>(position.row)),
          col_(static_cast<std::uint8_t>(position.col)), pair_(static_cast<std::uint8_t>(pair)) {}
    Card(Position position, int pair, Face face)
        : Card(position, pair, std::make_shared<const Face>(std::move(face))) {}

    int row() const { return row_; }
    int col() const { return col_; }
    int pair() const { return pair_; }
    const Face& face() const { return *face_; }

    /// Only a word has one.
    std::optional<Side> side() const {
        const auto* word = std::get_if<WordFace>(face_.get());
        return word != nullptr ? std::optional(word->side) : std::nullopt;
    }

    CardState state() const { return state_; }

    /// Whether it has been up in a turn that is over.
    bool was_shown() const { return was_shown_; }

    void turn_up() { state_ = CardState::up; }
    void turn_down() { leave(CardState::down); }
    void remove() { leave(CardState::removed); }

    /// Cards are equal if they make a pair, wherever they lie: "hot" equals "chaud".
    bool operator==(const Card& other) const { return pair_ == other.pair_; }

private:
    void leave(CardState state) {
        state_ = state;
        was_shown_ = true;
    }

    SharedFace face_;
    std::uint8_t row_;
    std::uint8_t col_;
    std::uint8_t pair_;
    CardState state_ = CardState::down;
    bool was_shown_ = false;
};

struct Board {
    int rows = 0;
    int cols = 0;
    std::vector<Card> cards; ///< In reading order.
};

} // namespace pairlez::rules
