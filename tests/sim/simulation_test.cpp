// Plays the real app and store through faults that a seed chooses, and holds every step against the promises.

#include "tests/sim/player.hpp"
#include "tests/support/environment.hpp"

#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include <list>

namespace pairlez::sim {
namespace {

struct Totals {
    std::int64_t steps = 0;
    std::int64_t flips = 0;
    std::int64_t results = 0;
    std::int64_t lesson_games = 0;
    std::int64_t marked_papers = 0;
    std::int64_t restarts = 0;
    std::int64_t failed_commits = 0;
    std::int64_t lost_links = 0;
};

class Simulation {
public:
    Simulation(std::uint64_t seed, Totals& totals) : scene_(seed), totals_(totals) {
        spdlog::set_level(spdlog::level::off);
        const bool has_lesson = seed % 3 == 0;
        if (has_lesson) {
            players_.emplace_back(scene_, true);
            for (std::size_t slip = 0; slip < 3; ++slip) {
                players_.emplace_back(scene_, false, slip);
            }
        }
        for (int count = has_lesson ? scene_.roll(3) : 2 + scene_.roll(7); count > 0; --count) {
            players_.emplace_back(scene_);
        }
    }
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation() { std::ranges::for_each(players_, &Player::lose_server); }

    /// Gives a hash of everything that was sent.
    std::size_t run() {
        // Runs differ in kind, not just in detail: some are nearly free of a fault that others are full of.
        const auto rarity = [this](int least) { return least << scene_.roll(4); };
        odds_ = {rarity(25), rarity(150), rarity(5), 1 + scene_.roll(6)};
        for (int step = 0; step < 1500; ++step) {
            take_step();
        }
        scene_.is_calm = true;
        for (int round = 0; !has_ended(); ++round) {
            test::require(round < 1000, "without faults, every game ends and every request is answered");
            for (int step = 0; step < 100; ++step) {
                take_step();
            }
        }
        check_everything();
        totals_.flips += std::ssize(scene_.accepted_flips);
        totals_.marked_papers += std::ssize(scene_.answered);
        totals_.results += scene_.ledger.results();
        scene_.machine.inspect([this](app::Tables& tables) {
            totals_.lesson_games += std::ssize(tables.lessons.games(scene_.lesson_code));
        });
        return scene_.transcript;
    }

private:
    /// Each is one in so many.
    struct Odds {
        int lost_link = 0;
        int restart = 0;
        int failed_commit = 0;
        int commit = 0;
    };

    bool strikes(int odds) { return !scene_.is_calm && scene_.one_in(odds); }

    void take_step() {
        Machine& machine = scene_.machine;
        Player& someone = players_[scene_.roll(players_.size())];
        if (strikes(odds_.restart)) {
            ++totals_.restarts;
            std::ranges::for_each(players_, &Player::lose_server);
            machine.restart(Millis{scene_.roll(20'000)});
            check_everything();
        } else if (strikes(odds_.lost_link)) {
            ++totals_.lost_links;
            someone.lose_link();
        } else if (machine.has_jobs() && scene_.one_in(odds_.commit)) {
            const bool fails = strikes(odds_.failed_commit);
            totals_.failed_commits += fails ? 1 : 0;
            machine.commit(1 + scene_.roll(5), static_cast<Machine::Commit>(fails ? 1 + scene_.roll(2) : 0));
        } else if (scene_.one_in(12)) {
            const Millis until = machine.scheduler().now() + Millis{scene_.roll(strikes(12) ? 8000 : 400)};
            while (machine.scheduler().ring_one(until)) {
            }
        } else if (scene_.one_in(2) || !machine.scheduler().run_one()) {
            someone.step();
        }
        if (scene_.fault) {
            std::rethrow_exception(scene_.fault);
        }
        ++totals_.steps;
        std::ranges::for_each(players_, &Player::note_time);
        if (std::exchange(scene_.has_news, false)) {
            machine.inspect([this](app::Tables& tables) { scene_.ledger.check_new_events(tables); });
        }
    }

    bool has_ended() {
        bool is_playing = false;
        scene_.machine.inspect([&](app::Tables& tables) { is_playing = !tables.games.in_progress().empty(); });
        return !is_playing && std::ranges::none_of(players_, &Player::is_waiting);
    }

    void check_everything() {
        scene_.machine.inspect([this](app::Tables& tables) {
            scene_.ledger.check_all_events(tables);
            scene_.ledger.check_records(tables);
            check_marks(tables);
        });
    }

    void check_marks(app::Tables& tables) const {
        for (const auto& [whose, words] : scene_.answered) {
            const auto& [id, user] = whose;
            if (scene_.merged.contains(user)) {
                continue;
            }
            const std::optional<app::ExerciseRecord> exercise = tables.exercises.find(id, {});
            test::require(exercise.has_value(), "a check or a test that has marks is kept");
            const auto answers = tables.marks.answers(exercise.value().key, user);
            test::require(answers.size() >= words.size(), "an acknowledged answer has its mark");
            const app::WorkDone sums = tables.marks.work(exercise.value().key, user).value();
            const auto is_right = [](const auto& entry) { return entry.second.mark == Mark::right; };
            test::require(sums.answered == std::ssize(answers) &&
                              sums.right == std::ranges::count_if(answers, is_right),
                          "the gradebook's sums are those of the marks");
        }
    }

    Scene scene_;
    Totals& totals_;
    std::deque<Player> players_;
    Odds odds_;
};

TEST(Simulation, ThePromisesHoldForEverySeed) {
    const int first = test::number_from_environment("PAIRLEZ_FIRST_SEED", 0);
    const int seeds = test::number_from_environment("PAIRLEZ_SEEDS", 300);
    Totals totals;
    for (int seed = first; seed < first + seeds; ++seed) {
        try {
            Simulation(seed, totals).run();
        } catch (const std::exception& failure) {
            FAIL() << "Seed " << seed << ": " << failure.what() << "\nRepeat it with: ./run simulate 1 " << seed;
        }
    }
    std::cout << seeds << " seeds: " << totals.steps << " steps, " << totals.flips << " flips, " << totals.results
              << " results, " << totals.lesson_games << " games in last lessons, " << totals.marked_papers
              << " marked papers, " << totals.restarts << " restarts, " << totals.failed_commits << " failed commits, "
              << totals.lost_links << " lost links\n";
    EXPECT_GE(totals.results, seeds / 2) << "The players hardly get to play, so the runs prove little.";
    EXPECT_GE(totals.lesson_games, seeds / 30);
    EXPECT_GE(totals.marked_papers, seeds / 60);
}

TEST(Simulation, ASeedDecidesEveryByte) {
    Totals totals;
    const std::size_t transcript = Simulation(7, totals).run();
    EXPECT_EQ(Simulation(7, totals).run(), transcript);
    EXPECT_NE(Simulation(8, totals).run(), transcript);
}

} // namespace
} // namespace pairlez::sim
