#include "server/rules/pairing.hpp"

#include "tests/support/seeded_random.hpp"

#include <gmock/gmock.h>

namespace pairlez::rules {
namespace {

/// Notes a round, as a lesson does, and gives how many of its games were rematches.
int note_round(std::vector<Entrant>& pupils, const std::vector<Couple>& couples) {
    int rematches = 0;
    std::multiset<int> seated;
    for (const auto& [first, second] : couples) {
        EXPECT_TRUE(second || !pupils[first].had_computer_last);
        pupils[first].had_computer_last = !second;
        pupils[first].times_with_computer += second ? 0 : 1;
        seated.insert(first);
        if (second) {
            seated.insert(*second);
            pupils[*second].had_computer_last = false;
            rematches += pupils[first].times_met[*second]++ > 0 ? 1 : 0;
            ++pupils[*second].times_met[first];
        }
    }
    EXPECT_EQ(seated.size(), pupils.size());
    EXPECT_EQ(std::set(seated.begin(), seated.end()).size(), pupils.size());
    return rematches;
}

TEST(Pairing, EveryoneIsSeatedOnceWithNoRematchAndTheComputerGoesRound) {
    test::SeededRandom random(1);
    for (int size = 3; size <= 31; ++size) {
        std::vector<Entrant> pupils(size);
        for (int round = 0; round < 3; ++round) {
            EXPECT_EQ(note_round(pupils, pair_up(pupils, false, random)), 0) << size << " pupils, round " << round;
        }
        EXPECT_LE(std::ranges::max(pupils, {}, &Entrant::times_with_computer).times_with_computer, 1);
    }
}

TEST(Pairing, ByResultsLikeMeetsLike) {
    test::SeededRandom random(1);
    std::vector<Entrant> pupils;
    for (const int points : {20, 1, 9, 2, 21, 10}) {
        pupils.push_back({points});
    }
    for (const auto& [first, second] : pair_up(pupils, true, random)) {
        EXPECT_EQ(std::abs(pupils[first].points - pupils[second.value()].points), 1);
    }
}

TEST(Pairing, ThoseKeptApartNeverMeetEvenIfNobodyElseIsThere) {
    test::SeededRandom random(1);
    std::vector<Entrant> pupils(4);
    pupils[0].kept_apart_from = {1, 2};
    for (int round = 0; round < 5; ++round) {
        note_round(pupils, pair_up(pupils, false, random));
    }
    EXPECT_EQ(pupils[0].times_met, (std::map<int, int>{{3, 5}}));
    const std::array<Entrant, 2> two{{{.kept_apart_from = {1}}, {}}};
    EXPECT_EQ(pair_up(two, false, random).size(), 2);
}

} // namespace
} // namespace pairlez::rules
