#pragma once

#include "server/rules/game.hpp"

namespace pairlez::rules {

struct WordTally {
    WordFace term;
    WordFace translation;
    Tally tally;
};

/// The board's word pairs, by their pair numbers, with empty tallies. None in the other modes.
std::vector<WordTally> words_on(const Board& board);

/// The words that the player matched or had a chance at.
std::vector<WordTally> word_tallies(const Game& game, Seat seat);

} // namespace pairlez::rules
