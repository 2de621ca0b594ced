#pragma once

#include "client/terminal/session.hpp"

/// Each seats the players, and plays games until they have had enough.
namespace pairlez::terminal {

/// Offers a game that an earlier run left at home, and says whether it was played.
bool carry_on(Session& session);

/// The opponent is the one in the options. Without one the game is solo, unless it `asks_opponent`.
void play_numbers(Session& session, bool asks_opponent);

void play_words(Session& session);

/// Asks where to go, unless that is given.
void join_room(Session& session, const std::optional<client::Destination>& given);

/// In a room where they are all seated. The lobby is for words to read, or another player to wait for.
void play_rounds(Console& console, const std::vector<Connection*>& players, bool has_lobby);

} // namespace pairlez::terminal
