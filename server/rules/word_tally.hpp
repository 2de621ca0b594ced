#pragma once

#include "server/rules/game.hpp"

namespace pairlez::rules {

struct WordTally {
    WordFace term;
    WordFace translation;
    Tally tally;
    std::vector<std::string> taken_for; ///< Only words_looked_back_on() fills it.
};

/// The board's word pairs, by their pair numbers, with empty tallies. None in the other modes.
std::vector<WordTally> words_on(const Board& board);

/// The words of which a card has been up. A word that stayed hidden was not in the game, as far as anyone knows.
std::vector<WordTally> word_tallies(const Game& game, Seat seat);

/// The same after playing the moves, weakest first, with the mix-ups: failed chances at which the player chose a card
/// that had been shown before. Choosing a new one is exploring.
Result<std::vector<WordTally>> words_looked_back_on(const Game& dealt, std::span<const Move> moves, Seat seat);

} // namespace pairlez::rules
