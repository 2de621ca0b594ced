#pragma once

#include "server/rules/deck.hpp"

/// What the two cards of a pair show. Each keeps its own text, so every way of playing counts for the same word.
namespace pairlez::rules {

struct CardStyle {
    Showing showing = Showing::words;
    bool has_media = true; ///< Without, `showing` must need no pictures.
};

/// The term's card, and then the translation's.
std::array<SharedFace, 2> cards_of(const Deck& deck, int pair, CardStyle style);

/// How the board was dealt.
Showing showing_of(const Board& board);

/// Sorted, and once each.
std::vector<std::string> media_on(const Board& board);

} // namespace pairlez::rules
