#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace pairlez::test {

/// A player who forgets nothing. Cards that make a pair are noted under the same name.
class Memory {
public:
    void note(int card, const std::string& pair) { seen_[card] = pair; }

    /// The next card to turn, out of `down`. `up` is this turn's first card, if it has been turned.
    int choose(const std::set<int>& down, std::optional<int> up) const {
        for (const int card : down) {
            if (up ? are_partners(card, *up) : has_partner(card, down)) {
                return card;
            }
        }
        for (const int card : down) {
            if (!seen_.contains(card)) {
                return card;
            }
        }
        return *down.begin();
    }

private:
    bool are_partners(int one, int other) const {
        return one != other && seen_.contains(one) && seen_.contains(other) && seen_.at(one) == seen_.at(other);
    }

    bool has_partner(int card, const std::set<int>& among) const {
        return std::ranges::any_of(among, [&](int other) { return are_partners(card, other); });
    }

    std::map<int, std::string> seen_;
};

} // namespace pairlez::test
