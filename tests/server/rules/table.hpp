#pragma once

#include "server/rules/game.hpp"

#include <sstream>

namespace pairlez::test {

/// A game written as one row of cards: "a b A B" has the pairs a/A and b/B.
class Table {
public:
    explicit Table(const std::string& cards, rules::Setup setup = {.reveal = Millis{2000}})
        : game_(std::move(setup), board_of(cards)) {}

    /// Each throws if the rules refuse.
    Table& apply(const rules::Command& command) {
        game_ = game_.apply(command, now_)->game;
        return *this;
    }
    Table& flip(int card) { return apply(rules::Flip{game_.turn(), card}); }
    Table& time_up() { return at(game_.deadline().value()).apply(rules::TimeUp{}); }
    Table& turn(int first, int second) { return flip(first).flip(second).time_up(); }

    Table& at(Millis time) {
        now_ = time;
        return *this;
    }

    ErrorCode refusal(const rules::Command& command) const { return game_.apply(command, now_).error().code; }
    const rules::Game* operator->() const { return &game_; }
    rules::CardState state_of(int card) const { return game_.board().cards[card].state(); }

private:
    static rules::Board board_of(const std::string& cards) {
        rules::Board board{.rows = 1};
        std::istringstream letters(cards);
        for (char letter = 0; letters >> letter;) {
            const bool is_term = std::islower(letter) != 0;
            const WordFace face{{letter}, is_term ? "en" : "fr", is_term ? Side::term : Side::translation};
            board.cards.emplace_back(rules::Position{0, board.cols++}, std::tolower(letter) - 'a', face);
        }
        return board;
    }

    rules::Game game_;
    Millis now_{};
};

} // namespace pairlez::test
