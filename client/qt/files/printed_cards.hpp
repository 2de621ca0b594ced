#pragma once

#include "common/media/media_file.hpp"
#include "common/words/word_set.hpp"

namespace pairlez::qt {

/// A PDF of cards to cut out and play with: two for each pair, side by side, printed on one side of the paper.
std::string to_printed_cards(const WordSet& set, const media::Files& pictures);

} // namespace pairlez::qt
