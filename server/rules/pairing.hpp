#pragma once

#include "server/rules/random.hpp"

#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace pairlez::rules {

/// Someone to be seated in a round. Others are named by their index among the entrants.
struct Entrant {
    int points = 0;
    std::map<int, int> times_met;
    std::set<int> kept_apart_from;
    int times_with_computer = 0;
    bool had_computer_last = false;
    std::optional<int> team;
};

struct Couple {
    int first = 0;
    std::optional<int> second; ///< Without one, the first plays the computer.
};

/// In order of weight: those kept apart never meet, nobody has the computer twice running, team-mates do not meet,
/// there are few rematches, the computer goes round, and with `by_points` like meets like.
std::vector<Couple> pair_up(std::span<const Entrant> entrants, bool by_points, Random& random);

} // namespace pairlez::rules
