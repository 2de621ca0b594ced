#pragma once

#include "common/game/perfect_play.hpp"

namespace pairlez::rules {

/// The reward for clearing a board alone: one star for finishing, and more for coming near a perfect memory.
inline int stars_for(int turns, int pairs) {
    const double perfect = perfect_solo_turns(pairs);
    return 1 + (turns <= 2.5 * perfect ? 1 : 0) + (turns <= 1.6 * perfect ? 1 : 0);
}

} // namespace pairlez::rules
