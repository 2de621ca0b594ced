// The load generator. It starts a server of its own on loopback, and every run is bounded in players and in time.

#include "common/platform/process.hpp"
#include "tests/bench/measure.hpp"

#include <CLI/CLI.hpp>

#include <thread>

namespace pairlez::bench {
namespace {

using namespace std::chrono_literals;

struct Load {
    int players = 15'000;
    int seconds = 60;
    bool is_tls = false;
};

bool measure_load(const Load& load) {
    const test::TempFolder folder;
    const test::ServerProcess server(folder / "data");
    const double empty = resident_mib(server.id());
    client::Address address = server.address();
    address.is_secure = load.is_tls;
    TimedCrowd players({.address = address, .games = load.players / 2, .between_flips = 1s, .is_staggered = true});
    std::this_thread::sleep_for(3s);
    players.take_times();

    std::vector<std::chrono::microseconds> all;
    const double cpu_before = cpu_seconds(server.id());
    const double elapsed = milliseconds_of([&] {
        for (int second = 0; second < load.seconds;) {
            const int stretch = std::min(60, load.seconds - second);
            std::this_thread::sleep_for(std::chrono::seconds(stretch));
            const auto times = players.take_times();
            all.insert(all.end(), times.begin(), times.end());
            fmt::print("{:4} s  {:.1f} MiB  {}\n", second += stretch, resident_mib(server.id()), summary_of(times));
            std::fflush(stdout);
        }
    });
    const double cpu = cpu_seconds(server.id()) - cpu_before;
    const std::int64_t errors = players.crowd.counts().errors;
    std::ranges::sort(all);
    const auto flips = static_cast<double>(all.size());
    fmt::print("{} players, {}: {}\n{:.0f} flips a second, {:.0f} µs of CPU each, {:.1f} KiB a player, {} errors\n",
               load.players, load.is_tls ? "TLS" : "plain", summary_of(all), flips * 1000 / elapsed, cpu * 1e6 / flips,
               (resident_mib(server.id()) - empty) * 1024 / load.players, errors);
    return errors == 0;
}

void measure_restart() {
    constexpr int games = 5000;
    const test::TempFolder folder;
    test::ServerProcess server(folder / "data");
    {
        TimedCrowd players({.address = server.address(), .games = games, .between_flips = 500ms});
        players.crowd.wait_until([](const auto& counts) { return counts.flips > std::int64_t{50} * games; }, 5min);
        server.kill();
    }
    for (int run = 0; run < 3; ++run) {
        fmt::print("Ready {:.0f} ms after kill -9, with {} games about 50 flips in\n",
                   milliseconds_of([&] { server.start(); }), games);
        server.kill();
    }
}

} // namespace
} // namespace pairlez::bench

int main(int argc, char** argv) try {
    namespace bench = pairlez::bench;
    bench::Load load;
    CLI::App command("Measures a server of its own, on loopback.", "./run bench");
    command.add_option("--players", load.players, "Two to a game, with a flip a second in each")
        ->check(CLI::Range(2, 30'000))
        ->capture_default_str();
    command.add_option("--seconds", load.seconds)->check(CLI::Range(1, 3600))->capture_default_str();
    command.add_flag("--tls", load.is_tls);
    const CLI::App* restart = command.add_subcommand("restart", "Instead, time a restart with 5,000 games in progress");
    const CLI::App* history = command.add_subcommand("history", "Instead, time reports on a million games; needs 6 GB");
    const CLI::App* dealing = command.add_subcommand("dealing", "Instead, time a deal with focus from 20,000 words");
    const CLI::App* lesson = command.add_subcommand("lesson", "Instead, time the start of a round for 200 pupils");
    const CLI::App* study = command.add_subcommand("study", "Instead, time Today for 20,000 words, and for 2,000");
    const CLI::App* gradebook =
        command.add_subcommand("gradebook", "Instead, time a gradebook of 300 pupils and 40 weeks");
    const CLI::App* media = command.add_subcommand("media", "Instead, time flips while a class fetches pictures");
    CLI11_PARSE(command, argc, argv);

    if (const auto most = pairlez::platform::make_room_for_connections(); std::cmp_greater(load.players, most)) {
        throw std::runtime_error(fmt::format("The open-file limit leaves room for {} players.", most));
    }
    if (restart->parsed()) {
        bench::measure_restart();
    } else if (dealing->parsed()) {
        bench::measure_dealing();
    } else if (lesson->parsed()) {
        bench::measure_lesson();
    } else if (gradebook->parsed()) {
        bench::measure_gradebook();
    } else if (media->parsed()) {
        bench::measure_media();
    } else if (study->parsed()) {
        bench::measure_study();
    } else if (history->parsed()) {
        bench::measure_history();
    } else if (!bench::measure_load(load)) {
        return 1;
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
