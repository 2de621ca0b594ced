#pragma once

#include "common/words/side.hpp"
#include "common/words/side_index.hpp"

#include <array>
#include <span>
#include <vector>

namespace pairlez {

/// Which of a set's pairs can share a board.
///
/// Words are vertices, and a pair joins each word of its term to each of its translation. Two pairs clash if the set
/// also joins the term of one to the translation of the other, so a fair board is an induced matching. Finding the
/// largest is NP-hard, hence the bounded search.
class PairGraph {
public:
    /// `from` and `to` are the languages of the two sides.
    PairGraph(std::span<const WordPair> pairs, std::string_view from, std::string_view to);

    const SideIndex& index_of(Side side) const { return sides_.at(static_cast<std::size_t>(side)); }

    /// The most pairs that a board of this set can have, up to a full board. It depends on the set alone.
    int capacity(Showing showing = Showing::words) const { return static_cast<int>(largest_board(showing).size()); }

    /// `count` pairs without a clash, at most capacity(), favouring those early in `order`, which lists every pair.
    std::vector<int> choose(std::vector<int> order, int count, Showing showing = Showing::words) const;

private:
    class Search;

    /// Dealing a board gets fewer search steps than finding a set's capacity, since other games wait for the deal.
    enum class Budget : std::uint8_t { for_each_island, for_all_islands };

    const std::vector<int>& largest_board(Showing showing) const {
        return needs_pictures(showing) ? largest_with_pictures_ : largest_board_;
    }

    void label_islands();
    std::vector<int> search(std::span<const int> order, int count, Budget budget) const;

    std::array<SideIndex, 2> sides_; ///< Apart, because English "pain" is not French "pain".
    std::vector<int> island_of_;     ///< Each pair's connected component. Pairs in different ones never clash.
    std::vector<bool> has_picture_;
    std::vector<int> largest_board_;
    std::vector<int> largest_with_pictures_;
};

} // namespace pairlez
