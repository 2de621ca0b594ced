#include "server/rules/pairing.hpp"

#include <algorithm>
#include <numeric>

namespace pairlez::rules {
namespace {

using Cost = std::int64_t;
constexpr Cost computer_again = 100'000;
constexpr Cost rematch = 100 * computer_again;
constexpr Cost team_mates = 20 * rematch;
constexpr Cost computer_twice_running = 50 * team_mates;
constexpr Cost forbidden = 1000 * computer_twice_running;

/// Neighbours in the order share a table. With an odd number, the index past the last entrant's is the computer.
class Seating {
public:
    Seating(std::span<const Entrant> entrants, bool by_points)
        : size_(entrants.size() + (entrants.size() % 2)), costs_(size_ * size_) {
        for (int one = 0; const Entrant& entrant : entrants) {
            for (int other = 0; other < std::ssize(entrants) && by_points; ++other) {
                const Cost gap = std::min(std::abs(entrant.points - entrants[other].points), 100);
                add(one, other, gap * gap);
            }
            for (int other = 0; other < one && entrant.team; ++other) {
                add(one, other, entrants[other].team == entrant.team ? 2 * team_mates : 0);
            }
            for (const auto& [other, times] : entrant.times_met) {
                add(one, other, times * rematch);
            }
            for (const int other : entrant.kept_apart_from) {
                add(one, other, forbidden);
            }
            if (size_ > entrants.size()) {
                add(one, static_cast<int>(entrants.size()),
                    (entrant.times_with_computer * computer_again) +
                        (entrant.had_computer_last ? computer_twice_running : 0));
            }
            ++one;
        }
    }

    Cost cost(int one, int other) const { return costs_[(one * size_) + other]; }

    Cost cost(const std::vector<int>& order) const {
        Cost sum = 0;
        for (std::size_t seat = 0; seat < size_; seat += 2) {
            sum += cost(order[seat], order[seat + 1]);
        }
        return sum;
    }

    /// From a random start, swaps two people for as long as that helps.
    std::vector<int> search(Random& random) const {
        std::vector<int> order(size_);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::shuffle(order, random);
        for (bool has_improved = true; std::exchange(has_improved, false);) {
            for (std::size_t a = 0; a < size_; ++a) {
                for (std::size_t b = (a | 1U) + 1; b < size_; ++b) {
                    if (cost(order[b], order[a ^ 1U]) + cost(order[a], order[b ^ 1U]) <
                        cost(order[a], order[a ^ 1U]) + cost(order[b], order[b ^ 1U])) {
                        std::swap(order[a], order[b]);
                        has_improved = true;
                    }
                }
            }
        }
        return order;
    }

private:
    void add(int one, int other, Cost cost) {
        costs_[(one * size_) + other] += cost;
        costs_[(other * size_) + one] += cost;
    }

    std::size_t size_;
    std::vector<Cost> costs_;
};

} // namespace

std::vector<Couple> pair_up(std::span<const Entrant> entrants, bool by_points, Random& random) {
    const Seating seating(entrants, by_points);
    std::vector<int> best = seating.search(random);
    // Only a small class leaves so little choice that one search can get stuck.
    for (auto tries = 400 / (entrants.size() + 1); tries > 0 && seating.cost(best) >= computer_again; --tries) {
        if (std::vector<int> order = seating.search(random); seating.cost(order) < seating.cost(best)) {
            best = std::move(order);
        }
    }
    std::vector<Couple> couples;
    for (std::size_t seat = 0; seat < best.size(); seat += 2) {
        const int first = best[seat];
        const int second = best[seat + 1];
        if (std::max(first, second) == std::ssize(entrants)) {
            couples.push_back({std::min(first, second)});
        } else if (seating.cost(first, second) >= forbidden) {
            couples.insert(couples.end(), {{first}, {second}});
        } else {
            couples.push_back({first, second});
        }
    }
    return couples;
}

} // namespace pairlez::rules
