#include "tests/server/rules/table.hpp"

#include <gmock/gmock.h>

namespace pairlez::rules {
namespace {

using namespace std::chrono_literals;
using test::Table;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(Card, EqualsItsPartnerWhereverItLies) {
    const Card hot({0, 0}, 7, WordFace{"hot", "en", Side::term});
    EXPECT_EQ(hot, Card({3, 5}, 7, WordFace{"chaud", "fr", Side::translation}));
    EXPECT_NE(hot, Card({0, 0}, 8, hot.face()));
}

TEST(Rules, AMatchScoresKeepsTheTurnAndRemovesThePair) {
    const Table table = Table("a b A B").turn(0, 2);
    EXPECT_THAT(table->scores(), ElementsAre(1, 0));
    EXPECT_EQ(table->turn(), 0);
    EXPECT_EQ(table.state_of(2), CardState::removed);
}

TEST(Rules, AMissTurnsBackAndPassesTheTurn) {
    const Table table = Table("a b A B").turn(0, 1);
    EXPECT_THAT(table->scores(), ElementsAre(0, 0));
    EXPECT_EQ(table->turn(), 1);
    EXPECT_EQ(table.state_of(1), CardState::down);
}

TEST(Rules, TheHigherScoreWins) {
    const GameOver over = *Table("a b A B").turn(0, 1).turn(0, 2).turn(1, 3)->result();
    EXPECT_THAT(over.winners, ElementsAre(1));
    EXPECT_EQ(std::tuple(over.reason, over.turns, over.clicks, over.duration_ms),
              std::tuple(EndReason::finished, 3, 6, 6s));
}

TEST(Rules, EqualScoresDraw) {
    Table table("a b c d A B C D");
    EXPECT_THAT(table.turn(0, 4).turn(1, 5).turn(2, 3).turn(2, 6).turn(3, 7)->result()->winners, ElementsAre(0, 1));
}

TEST(Rules, ASoloPlayerKeepsTheTurnAfterAMiss) {
    EXPECT_EQ(Table("a b A B", {.seats = 1}).turn(0, 1)->turn(), 0);
}

TEST(Rules, FlipsAreRefusedInTheProtocolsOrder) {
    Table table("a b A B");
    table.flip(0);
    EXPECT_EQ(table.refusal(Flip{1, 99, 0}), ErrorCode::stale);
    EXPECT_EQ(table.refusal(Flip{1, 99, 1}), ErrorCode::not_your_turn);
    EXPECT_EQ(table.refusal(Flip{0, 4}), ErrorCode::bad_request);
    EXPECT_EQ(table.refusal(Flip{0, -1}), ErrorCode::bad_request);
    EXPECT_EQ(table.refusal(Flip{0, 0}), ErrorCode::card_not_down);
    table.flip(2);
    EXPECT_EQ(table.refusal(Flip{1, 99, 0}), ErrorCode::stale);
    EXPECT_EQ(table.refusal(Flip{1, 99}), ErrorCode::revealing);
    EXPECT_EQ(table.time_up().refusal(Flip{0, 2}), ErrorCode::card_not_down);
    EXPECT_EQ(table.turn(1, 3).refusal(Flip{1, 99, 0}), ErrorCode::no_game);
}

TEST(Rules, NothingShortensThePause) {
    Table table("a b A B");
    table.at(500ms).flip(0).flip(1).at(2499ms);
    EXPECT_EQ(table->deadline(), 2500ms);
    EXPECT_EQ(table.refusal(TimeUp{}), ErrorCode::too_early);
    EXPECT_EQ(table.refusal(Continue{0}), ErrorCode::revealing);
}

TEST(Rules, AHeldMissWaitsForItsPlayerButAMatchDoesNot) {
    Table table("a b A B", {.hold = true});
    EXPECT_EQ(table.flip(0).flip(1)->deadline(), std::nullopt);
    EXPECT_EQ(table.refusal(Continue{1}), ErrorCode::not_your_turn);
    EXPECT_EQ(table.apply(Continue{0})->turn(), 1);
    EXPECT_EQ(table.flip(0).flip(2)->deadline(), 0ms);
}

TEST(Rules, TheTurnClockTurnsALoneCardBack) {
    Table table("a b A B", {.turn_limit = 10s});
    EXPECT_EQ(table.at(9s).flip(0)->deadline(), 10s);
    EXPECT_EQ(table.time_up().state_of(0), CardState::down);
    EXPECT_EQ(table->turn(), 1);
    EXPECT_EQ(table->deadline(), 20s);
}

TEST(Rules, ResigningGivesTheOtherPlayerTheWinWhateverTheScore) {
    const GameOver over = *Table("a b A B").turn(0, 2).apply(Resign{0})->result();
    EXPECT_EQ(over.reason, EndReason::resigned);
    EXPECT_THAT(over.winners, ElementsAre(1));
    EXPECT_THAT(Table("a b A B", {.seats = 1}).apply(Resign{0})->result()->winners, IsEmpty());
}

TEST(Rules, LeavingWhileTheLastPairShowsStillFinishesTheGame) {
    const GameOver over = *Table("a b A B").turn(0, 2).flip(1).flip(3).apply(Resign{0})->result();
    EXPECT_EQ(over.reason, EndReason::finished);
    EXPECT_THAT(over.winners, ElementsAre(0));
}

TEST(Rules, AGameStallsAt2000Turns) {
    Table table("a b A B");
    for (int turn = 0; turn < 2000; ++turn) {
        table.turn(0, 1);
    }
    EXPECT_EQ(table->result()->reason, EndReason::stalled);
}

TEST(Knowing, ALuckyMatchIsNoChance) {
    EXPECT_EQ(Table("a b A B").turn(0, 2)->tally(0, 0), (Tally{.matches = 1}));
}

TEST(Knowing, AChanceNeedsTheFirstCardsPartnerToHaveBeenShown) {
    Table table("a b c A B C", {.seats = 1});
    table.turn(0, 1).turn(0, 2); // Only "a" itself has been seen, so the second turn is no chance.
    EXPECT_EQ(table->tally(0, 0), Tally{});
    table.turn(3, 1).turn(3, 0);
    EXPECT_EQ(table->tally(0, 0), (Tally{.matches = 1, .chances = 2, .recalls = 1}));
    EXPECT_EQ(table->tally(0, 1), Tally{});
}

TEST(Knowing, CardsThatTheOtherPlayerShowedCount) {
    EXPECT_EQ(Table("a b A B").turn(0, 1).turn(2, 0)->tally(1, 0), (Tally{1, 1, 1}));
}

} // namespace
} // namespace pairlez::rules
