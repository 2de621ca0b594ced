#include "server/runtime/data_folder.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/event_loop.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <thread>

namespace pairlez::bench {
namespace {

namespace fs = std::filesystem;

/// Repeats every game, with the same players, until there are ten times as many. Playing them would take hours.
int multiply_by_ten(const fs::path& file) {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    database.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000");
    const int last = database.execAndGet("SELECT max(number) FROM games").getInt();
    for (int copy = 1; copy < 10; ++copy) {
        for (const std::string table : {"games", "seats", "deals", "replays", "high_scores"}) {
            const std::string key = table == "games" ? "number" : "game";
            SQLite::Statement columns(database, fmt::format(R"(
                SELECT group_concat(CASE name WHEN '{1}' THEN '{1} + {2}' WHEN 'id' THEN 'lower(hex(randomblob(12)))'
                                              ELSE name END) FROM pragma_table_info('{0}'))",
                                                            table, key, copy * last));
            columns.executeStep();
            database.exec(fmt::format("INSERT INTO {0} SELECT {1} FROM {0} WHERE {2} <= {3}", table,
                                      columns.getColumn(0).getString(), key, last));
        }
    }
    database.exec("UPDATE totals SET games = games * 10, duration_ms = duration_ms * 10, contests = contests * 10, "
                  "wins = wins * 10, score = score * 10; PRAGMA journal_mode = WAL");
    return database.execAndGet("SELECT count(*) FROM games").getInt();
}

void play_real_games(const fs::path& folder) {
    constexpr int games = 10'000;
    {
        const test::ServerProcess server(folder);
        std::atomic<int> ended = 0;
        const auto count = [&](const proto::Event& event) { ended += std::holds_alternative<GameOver>(event) ? 1 : 0; };
        test::Crowd crowd({.address = server.address(), .games = 100}, {.event = count});
        crowd.wait_until([&](const auto&) { return ended >= 2 * games; }, std::chrono::minutes(10));
    }
    SQLite::Database((folder / "pairlez.db").string(), SQLite::OPEN_READWRITE)
        .exec("PRAGMA foreign_keys = ON; DELETE FROM games WHERE ended_at IS NULL");
}

class Console {
public:
    Console(const test::ServerProcess& server, const fs::path& folder)
        : client_(loop_.network(), server.address(), {[] {}, [] {}, [] {}, [](client::LinkFailure) {}}) {
        loop_.run_until([this] { return client_.is_connected(); });
        call(proto::AuthKey{runtime::read_contact(folder).value().owner_key});
    }

    template <class Request>
    typename Request::Reply call(const Request& request) {
        std::optional<Result<typename Request::Reply>> answer;
        client_.call(request, [&](auto given) { answer.emplace(std::move(given)); });
        for (int half_minutes = 0; half_minutes < 20 && !loop_.run_until([&] { return answer.has_value(); });) {
            ++half_minutes;
        }
        return answer.value() ? **answer : throw std::runtime_error(answer->error().message);
    }

private:
    test::EventLoop loop_;
    client::Client client_;
};

void time_reports(const fs::path& folder) {
    test::ServerProcess server(folder);
    report("Start-up, after kill -9", [&] {
        server.kill();
        server.start();
    });
    Console console(server, folder);
    const proto::ScoreRow best = console.call(proto::ScoresTop{}).scores.at(0);
    report("High scores", [&] { console.call(proto::ScoresTop{}); });
    report("  of the usual language", [&] { console.call(proto::ScoresTop{.language = "fr"}); });
    report("  of a language that nobody plays", [&] { console.call(proto::ScoresTop{.language = "it"}); });
    report("  of one set", [&] { console.call(proto::ScoresTop{.set = best.set}); });
    proto::AdminStats statistics;
    statistics.user = best.user;
    report("A player's statistics", [&] { console.call(statistics); });
    fmt::print("  (that player has {} games)\n", console.call(statistics).games);

    TimedCrowd players({.address = server.address(), .games = 250, .between_flips = std::chrono::seconds(1)});
    players.take_times();
    std::this_thread::sleep_for(std::chrono::seconds(8));
    fmt::print("  Left alone:      {}\n", summary_of(players.take_times()));
    for (int round = 0; round < 300; ++round) {
        console.call(proto::ScoresTop{.limit = 1000});
        console.call(statistics);
    }
    fmt::print("  During reports:  {}\n", summary_of(players.take_times()));
    std::string backup;
    const double took = milliseconds_of([&] { backup = console.call(proto::AdminBackup{"bench.db"}).file; });
    std::this_thread::sleep_for(std::chrono::seconds(1));
    fmt::print("  During a backup: {} (it took {:.1f} s)\n", summary_of(players.take_times()), took / 1000);
    fs::remove(backup);
}

} // namespace

void measure_history() {
    const test::TempFolder folder;
    const fs::path file = folder / "data/pairlez.db";
    play_real_games(folder / "data");
    for (int step = 0; step < 2; ++step) {
        const int games = multiply_by_ten(file);
        sync();
        fmt::print("{} games, {} bytes each\n", games, fs::file_size(file) / games);
        time_reports(folder / "data");
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
            .exec("PRAGMA foreign_keys = ON; DELETE FROM games WHERE ended_at IS NULL");
    }
}

} // namespace pairlez::bench
