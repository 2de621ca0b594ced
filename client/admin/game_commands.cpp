#include "client/admin/commands.hpp"
#include "client/admin/lookup.hpp"
#include "client/admin/output.hpp"

#include <fmt/format.h>

namespace pairlez::admin {

void list_games(Console& console, const Arguments& /*arguments*/) {
    const auto cells = [](const proto::GameRow& game) {
        return Cells{game.room,
                     name_of(game.mode),
                     fmt::to_string(fmt::join(game.players, ", ")),
                     fmt::format("{} of {}", fmt::join(game.scores, "–"), game.pairs),
                     clock_time(game.played_ms),
                     game.id.text()};
    };
    print_rows(console, console.server().need(proto::AdminGames{}).games,
               {"ROOM", "MODE", "PLAYERS", "PAIRS", "TIME", "ID"}, cells, "No game is in progress.");
}

void stop_game(Console& console, const Arguments& arguments) {
    const proto::GameRow game = game_called(console.server(), arguments["GAME"]);
    console.confirm(fmt::format("Stop the game of {} in room {}?", fmt::join(game.players, " and "), game.room));
    console.server().need(proto::AdminStopGame{game.id});
    console.report("Stopped the game in room " + game.room + ".");
}

} // namespace pairlez::admin
