pairlez_library(app
  SOURCES accounts.cpp admin_games.cpp admin_server.cpp admin_users.cpp allowances.cpp app.cpp audit.cpp backups.cpp
          computer_seat.cpp copied_records.cpp copying.cpp decks.cpp fair_gate.cpp game_records.cpp game_start.cpp
          games.cpp games_by_themselves.cpp gate.cpp hosting.cpp housekeeping.cpp lobby.cpp login_guard.cpp metrics.cpp
          moderation.cpp own_account.cpp own_games.cpp paging.cpp passwords.cpp presence.cpp questions.cpp responder.cpp
          reviews.cpp room.cpp room_directory.cpp scores.cpp secrets.cpp sets.cpp
  PUBLIC pairlez_computer pairlez_proto pairlez_rules
  PRIVATE fmt::fmt spdlog::spdlog
  PRECOMPILE <algorithm> <chrono> <coroutine> <functional> <map> <memory> <string> <variant> <vector>
             <boost/describe.hpp> <fmt/core.h>)
