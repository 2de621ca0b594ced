#pragma once

#include "server/rules/deck.hpp"

#include <span>

namespace pairlez::rules {

/// Where the deck has each pair that was once chosen from its set: as it was, or with a spelling put right. Nothing for
/// one that has gone. No pair is found twice.
std::vector<std::optional<int>> find_again(const Deck& deck, std::span<const WordPair> chosen);

/// The deck's set, with only those pairs.
WordSet part_of(const Deck& deck, std::span<const int> pairs);

} // namespace pairlez::rules
