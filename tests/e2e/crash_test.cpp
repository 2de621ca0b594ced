// Real processes that die, freeze or run out of disk, under players on the clients' own core.

#include "server/store/database.hpp"
#include "server/store/database_file.hpp"
#include "tests/support/crowd.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/ledger.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/temp_folder.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace pairlez::test {
namespace {

struct Crash : testing::Test {
    static constexpr int games = 20;

    void start_crowd(Millis reveal) {
        crowd.emplace(
            Crowd::Plan{.address = server.address(), .games = games, .pairs = 6, .reveal = reveal},
            Crowd::Listener{.event = [this](const proto::Event& event) { EXPECT_NO_THROW(ledger.note(event)); },
                            .signed_in = [this](const UserId& user) { ledger.note_user(user); },
                            .made_set = [this](const SetId& set) { ledger.note_set(set); }});
        crowd->wait_until([](const Crowd::Counts& counts) { return counts.tables_playing == games; });
    }

    void play(std::int64_t flips) {
        flips += crowd->counts().flips;
        crowd->wait_until([&](const Crowd::Counts& counts) { return counts.flips >= flips; });
    }

    /// On a copy, so that it is the server that has to recover the real one.
    void kill_and_compare() {
        server.kill();
        const TempFolder copy;
        for (const char* name : {"pairlez.db", "pairlez.db-wal"}) {
            std::filesystem::copy_file(folder / "data" / name, copy / name);
        }
        EXPECT_THAT(store::problems_in(copy / "pairlez.db"), testing::IsEmpty());
        crowd->in_step([&] {
            store::Database(copy / "pairlez.db").run_now([&](app::Tables& tables) {
                ledger.check_new_events(tables);
                ledger.check_records(tables);
            });
            last_compared = ledger.results();
        });
    }

    TempFolder folder;
    ServerProcess server{folder / "data"};
    Ledger ledger;
    int last_compared = 0;
    std::optional<Crowd> crowd;
};

TEST_F(Crash, NothingThatWasToldIsLostToKill9) {
    const int rounds = number_from_environment("PAIRLEZ_ROUNDS", 5);
    start_crowd(Millis{3});
    std::random_device random;
    for (int round = 0; round < rounds; ++round) {
        play(300 + (random() % 600));
        kill_and_compare();
        server.start();
    }
    play(1000);
    kill_and_compare();
    const std::int64_t flips = crowd->counts().flips;
    crowd.reset();
    store::Database(folder / "data/pairlez.db").run_now([&](app::Tables& tables) { ledger.check_all_events(tables); });
    EXPECT_GT(last_compared, rounds);
    std::cout << rounds << " kills, " << flips << " flips and " << ledger.results() << " results compared\n";
}

TEST_F(Crash, AFullDiskPausesPlayUntilThereIsRoomAgain) {
    const auto limit_files_to = [this](rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        ASSERT_EQ(prlimit(server.id(), RLIMIT_FSIZE, &limit, nullptr), 0);
    };
    start_crowd(Millis{0});
    limit_files_to(1);
    crowd->wait_until([](const Crowd::Counts& counts) { return counts.errors > 200; });
    const Crowd::Counts stuck = crowd->counts();
    crowd->wait_until([&](const Crowd::Counts& counts) { return counts.errors > stuck.errors + 200; });
    EXPECT_EQ(crowd->counts().flips, stuck.flips);
    limit_files_to(RLIM_INFINITY);
    play(500);
    kill_and_compare();
}

TEST_F(Crash, ClientsNoticeALinkThatJustGoesQuietAndComeBack) {
    start_crowd(Millis{0});
    server.signal(SIGSTOP);
    crowd->wait_until([](const Crowd::Counts& counts) { return counts.errors >= std::int64_t{2} * games; });
    server.signal(SIGCONT);
    play(500);
    kill_and_compare();
}

} // namespace
} // namespace pairlez::test
