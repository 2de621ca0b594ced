#include "client/admin/commands.hpp"
#include "client/admin/lookup.hpp"
#include "client/admin/output.hpp"

#include <fmt/format.h>

namespace pairlez::admin {

void show_scores(Console& console, const Arguments& arguments) {
    const Mode mode = arguments.enumerator<Mode>("MODE").value_or(Mode::words);
    const ModeDefaults usual = defaults_of(mode);
    const proto::ScoresTop request{
        .mode = mode,
        .language = arguments.find("--language"),
        .pairs = arguments.number("--pairs").value_or(usual.pairs),
        .kind = arguments.enumerator<proto::GameKind>("--kind").value_or(usual.seats == 1 ? proto::GameKind::solo
                                                                                          : proto::GameKind::duel),
        .limit = arguments.number("--limit"),
        .showing = arguments.enumerator<Showing>("--showing"),
        .two_backs = arguments.find("--two-backs").has_value(),
    };
    const auto rows = console.server().need(request).scores;
    const auto cells = [](const proto::ScoreRow& row) {
        return Cells{std::to_string(row.rank),
                     row.name,
                     std::to_string(row.score),
                     std::to_string(row.clicks),
                     clock_time(row.duration_ms),
                     date_and_time(row.at),
                     row.game.text()};
    };
    console.report(fmt::format("High scores for {}, {} pairs, {}:", name_of(mode), request.pairs.value(),
                               name_of(request.kind.value())));
    print_rows(console, rows, {"#", "NAME", "SCORE", "CLICKS", "TIME", "WHEN", "GAME"}, cells,
               "None yet. --pairs and --kind choose other tables.");
}

void void_score(Console& console, const Arguments& arguments) {
    ServerLink& server = console.server();
    proto::AdminVoidScore request{GameId(arguments["GAME_ID"])};
    std::string whose = "every";
    if (const auto name = arguments.find("NAME")) {
        const proto::UserRow user = user_called(server, *name);
        request.user = user.id;
        whose = user.name + "'s";
    }
    console.confirm(fmt::format("Take {} result of game {} off the high scores for good?", whose, request.game.text()));
    server.need(request);
    console.report("Voided.");
}

void show_stats(Console& console, const Arguments& arguments) {
    const proto::UserRow user = user_called(console.server(), arguments["NAME"]);
    proto::AdminStats request;
    request.user = user.id;
    request.language = arguments.find("--language");
    const proto::Statistics stats = console.server().whole(request, &proto::Statistics::words);
    if (console.settings.json) {
        print_json(json_of(stats));
        return;
    }
    print_table({
        {"User", user.name},
        {"Word games", fmt::format("{} finished, {} won", stats.games, stats.wins)},
        {"Average score", stats.average_score ? fmt::format("{:.1f}", *stats.average_score) : "-"},
        {"Average time", stats.average_ms ? clock_time(*stats.average_ms) : "-"},
    });
    console.report("");
    const auto cells = [](const proto::WordRow& word) {
        return Cells{word.term, word.translation, word.language, std::to_string(word.matches),
                     word.chances > 0 ? fmt::format("{} of {}", word.recalls, word.chances) : "-"};
    };
    print_rows(console, stats.words, {"TERM", "TRANSLATION", "LANGUAGE", "MATCHES", "RECALLED"}, cells,
               "No words yet.");
}

} // namespace pairlez::admin
