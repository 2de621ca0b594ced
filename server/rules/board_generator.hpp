#pragma once

#include "common/game/mode.hpp"
#include "server/rules/deck.hpp"
#include "server/rules/focus.hpp"
#include "server/rules/random.hpp"
#include "server/rules/showing.hpp"

#include <boost/container/flat_map.hpp>

namespace pairlez::rules {

/// Deals one room's boards, bringing out first what the room has gone longest without.
class BoardGenerator {
public:
    /// `pairs` is at most the deck's capacity.
    Board deal_words(const Deck& deck, int pairs, Random& random, const Focus& focus = {}, CardStyle style = {}) const;
    Board deal_pictures(int pairs, Random& random) const;
    static Board deal_numbers(int pairs, Random& random);

    /// Notes a board that came into play. Dealing changes nothing, so a game that fails to start leaves no trace.
    void remember(const Board& board);

private:
    /// Indexes of `ids`: those never dealt, then those dealt longest ago. Among equals, new words come before `known`
    /// ones, and otherwise it is random.
    std::vector<int> freshest_first(const std::vector<WordId>& ids, const std::vector<bool>& known,
                                    Random& random) const;

    /// The number of the last board, from 1, with that word or picture.
    boost::container::flat_map<WordId, int> last_dealt_;
    int boards_ = 0;
};

} // namespace pairlez::rules
