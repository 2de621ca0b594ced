#pragma once

#include "client/terminal/connection.hpp"

namespace pairlez::terminal {

/// How the game ended, and the best scores of its kind.
void show_result(Console& console, Connection& player, const client::PlayedGame& game);

/// The player's totals and weakest words, and the best score on each board.
void show_statistics(Console& console, Connection& player);

} // namespace pairlez::terminal
