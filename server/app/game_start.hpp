#pragma once

#include "server/app/room.hpp"

/// From a room to the record of a game's start, and back again after a restart.
namespace pairlez::app {

/// Deals the room's next game.
GameStart next_game_of(const Room& room, const rules::Focus& focus, rules::Random& random, Millis at);
Plan plan_of(const GameStart& start, SharedDeck deck);

std::optional<ComputerSeat> computer_of(const GameStart& start, const computer::Vocabulary& words);

/// For a resumed game, whose set may have been changed or deleted: the pairs as they were, but not where they lie.
computer::Vocabulary words_dealt(const rules::Board& board);

} // namespace pairlez::app
