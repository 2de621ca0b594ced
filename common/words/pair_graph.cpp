#include "common/words/pair_graph.hpp"

#include "common/base/limits.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace pairlez {

constexpr int unlabelled = -1;

/// Builds boards a pair at a time, tracking the words that the pairs taken so far rule out.
class PairGraph::Search {
public:
    Search(const PairGraph& graph, int wanted)
        : graph_(graph), wanted_(wanted),
          bans_{std::vector<int>(graph.sides_[0].words()), std::vector<int>(graph.sides_[1].words())} {}

    std::vector<int> greedy(std::span<const int> order) {
        for (const int pair : order) {
            if (std::ssize(taken_) < wanted_ && is_free(pair)) {
                take(pair);
            }
        }
        std::vector<int> board = taken_;
        while (!taken_.empty()) {
            put_back();
        }
        return board;
    }

    std::vector<int> backtrack(std::span<const int> order, int steps) {
        best_ = greedy(order);
        steps_left_ = steps;
        extend(order);
        return best_;
    }

private:
    void extend(std::span<const int> rest) {
        if (taken_.size() > best_.size()) {
            best_ = taken_;
        }
        for (; taken_.size() + rest.size() > best_.size(); rest = rest.subspan(1)) {
            if (std::ssize(best_) >= wanted_ || --steps_left_ < 0) {
                return;
            }
            if (is_free(rest.front())) {
                take(rest.front());
                extend(rest.subspan(1));
                put_back();
            }
        }
    }

    bool is_free(int pair) const {
        const auto is_free_on = [&](std::size_t side) {
            return std::ranges::all_of(graph_.sides_.at(side).words_of(pair),
                                       [&](int word) { return bans_.at(side)[word] == 0; });
        };
        return is_free_on(0) && is_free_on(1);
    }

    void take(int pair) {
        taken_.push_back(pair);
        ban_neighbours(pair, +1);
    }

    void put_back() {
        ban_neighbours(taken_.back(), -1);
        taken_.pop_back();
    }

    void ban_neighbours(int pair, int change) {
        int bans = 0;
        for (const std::size_t side : {0U, 1U}) {
            const SideIndex& own = graph_.sides_.at(side);
            for (const int word : own.words_of(pair)) {
                for (const int sharing : own.pairs_with(word)) {
                    for (const int neighbour : graph_.sides_.at(1 - side).words_of(sharing)) {
                        bans_.at(1 - side)[neighbour] += change;
                        ++bans;
                    }
                }
            }
        }
        // A word with thousands of translations must not make the bounded search slow.
        steps_left_ -= bans / 8;
    }

    const PairGraph& graph_;
    int wanted_;
    std::array<std::vector<int>, 2> bans_;
    std::vector<int> taken_;
    std::vector<int> best_;
    int steps_left_ = 0;
};

PairGraph::PairGraph(std::span<const WordPair> pairs, std::string_view from, std::string_view to)
    : sides_{SideIndex(pairs, &WordPair::term, from, Medium::picture),
             SideIndex(pairs, &WordPair::translation, to, Medium::sound)},
      island_of_(pairs.size(), unlabelled) {
    label_islands();

    std::vector<std::size_t> entanglement(pairs.size());
    for (const SideIndex& side : sides_) {
        for (int pair = 0; pair < std::ssize(pairs); ++pair) {
            for (const int word : side.words_of(pair)) {
                entanglement[pair] += side.pairs_with(word).size() - 1;
            }
        }
    }
    std::vector<int> least_entangled_first(pairs.size());
    std::iota(least_entangled_first.begin(), least_entangled_first.end(), 0);
    std::ranges::stable_sort(least_entangled_first, {}, [&](int pair) { return entanglement[pair]; });
    const auto largest_of = [this](const std::vector<int>& order) {
        std::vector<int> board = search(order, limits::most_pairs, Budget::for_each_island);
        board.resize(std::min<std::size_t>(board.size(), limits::most_pairs));
        return board;
    };
    largest_board_ = largest_of(least_entangled_first);
    for (const WordPair& pair : pairs) {
        has_picture_.push_back(has(pair, Medium::picture));
    }
    std::erase_if(least_entangled_first, [this](int pair) { return !has_picture_[pair]; });
    largest_with_pictures_ = largest_of(least_entangled_first);
}

std::vector<int> PairGraph::choose(std::vector<int> order, int count, Showing showing) const {
    if (needs_pictures(showing)) {
        std::erase_if(order, [this](int pair) { return !has_picture_[pair]; });
    }
    std::vector<int> board = search(order, count, Budget::for_all_islands);
    if (std::ssize(board) < count) {
        board = largest_board(showing);
    }
    std::vector<int> favoured;
    for (const int pair : order) {
        if (std::ssize(favoured) < count && std::ranges::find(board, pair) != board.end()) {
            favoured.push_back(pair);
        }
    }
    return favoured;
}

void PairGraph::label_islands() {
    std::array is_followed{std::vector<bool>(sides_[0].words()), std::vector<bool>(sides_[1].words())};
    for (int first = 0; first < std::ssize(island_of_); ++first) {
        for (std::vector<int> frontier{first}; !frontier.empty();) {
            const int pair = frontier.back();
            frontier.pop_back();
            if (island_of_[pair] != unlabelled) {
                continue;
            }
            island_of_[pair] = first;
            for (const std::size_t side : {0U, 1U}) {
                for (const int word : sides_.at(side).words_of(pair)) {
                    if (!is_followed.at(side)[word]) {
                        is_followed.at(side)[word] = true;
                        std::ranges::copy(sides_.at(side).pairs_with(word), std::back_inserter(frontier));
                    }
                }
            }
        }
    }
}

std::vector<int> PairGraph::search(std::span<const int> order, int count, Budget budget) const {
    Search searcher(*this, count);
    std::vector<int> board = searcher.greedy(order);
    if (std::ssize(board) == count) {
        return board;
    }
    // The greedy pass takes a pair from every island, so there are fewer than `count` of them to search.
    std::map<int, std::vector<int>> islands;
    for (const int pair : order) {
        islands[island_of_[pair]].push_back(pair);
    }
    constexpr int most_steps = 200'000;
    const int shares = budget == Budget::for_all_islands ? std::max(static_cast<int>(islands.size()), 1) : 1;
    board.clear();
    for (const auto& [label, pairs] : islands) {
        std::ranges::copy(searcher.backtrack(pairs, most_steps / shares), std::back_inserter(board));
    }
    return board;
}

} // namespace pairlez
