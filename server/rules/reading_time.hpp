#pragma once

#include "server/rules/game.hpp"

namespace pairlez::rules {

/// How much longer than the room's pause the cards that are up need, because one has a long phrase. The pause is meant
/// for 30 characters. It grows in proportion, up to the longest that a room may choose.
///
/// It is no part of Game::deadline(), so a stored game replays whatever this says.
Millis extra_reading_time(const Game& game);

} // namespace pairlez::rules
