#pragma once

#include "common/mode.hpp"
#include "common/pair_graph.hpp"
#include "server/rules/card.hpp"
#include "server/rules/random.hpp"

#include <boost/container/flat_map.hpp>

namespace pairlez::rules {

/// A word set, made ready for dealing once and shared by the rooms that use it.
class Deck {
public:
    explicit Deck(WordSet set);

    const WordSet& set() const { return set_; }
    const PairGraph& graph() const { return graph_; }

    /// One for each pair, the same in any set, so that a room knows a word again after the set has changed.
    const std::vector<std::size_t>& fingerprints() const { return fingerprints_; }

    /// Each pair's term, and then its translation.
    const std::vector<SharedFace>& faces() const { return faces_; }

private:
    WordSet set_;
    PairGraph graph_;
    std::vector<std::size_t> fingerprints_;
    std::vector<SharedFace> faces_;
};

/// Deals one room's boards, bringing out first what the room has gone longest without.
class BoardGenerator {
public:
    /// `pairs` is at most the deck's capacity.
    Board deal_words(const Deck& deck, int pairs, Random& random) const;
    Board deal_pictures(int pairs, Random& random) const;
    static Board deal_numbers(int pairs, Random& random);

    /// Notes a board that came into play. Dealing changes nothing, so a game that fails to start leaves no trace.
    void remember(const Board& board);

private:
    /// Indexes of `fingerprints`: those never dealt, then those dealt longest ago, at random among equals.
    std::vector<int> freshest_first(const std::vector<std::size_t>& fingerprints, Random& random) const;

    /// The number of the last board, from 1, with that fingerprint.
    boost::container::flat_map<std::size_t, int> last_dealt_;
    int boards_ = 0;
};

} // namespace pairlez::rules
