#pragma once

#include "client/terminal/connection.hpp"
#include "client/terminal/options.hpp"

/// What a player is asked before a game.
namespace pairlez::terminal {

/// As the number of pairs.
int ask_numbers_size(Console& console);

/// Nothing for a player who wants to join a room.
std::optional<Opponent> ask_opponent(Console& console);

/// A guest or an account. `who` starts the question.
Identity ask_identity(Console& console, std::string_view who);

/// A language, and then one of its sets.
SetSummary ask_set(Console& console, Connection& player);

} // namespace pairlez::terminal
