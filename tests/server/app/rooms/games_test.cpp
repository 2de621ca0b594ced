#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

using namespace std::chrono_literals;

TEST(Games, BothPlayersHearTheSameWholeGameInSequence) {
    Duel duel(26);
    const Json over = duel.play_out();
    EXPECT_EQ(over["reason"], "finished");
    EXPECT_EQ(over["scores"][0].get<int>() + over["scores"][1].get<int>(), 26);
    for (const char* type : {"game.started", "game.flipped", "game.settled", "game.over"}) {
        EXPECT_EQ(duel.north.all(type), duel.south.all(type));
    }
    int seq = 0;
    for (const Json& message : duel.south.received()) {
        if (message.contains("seq")) {
            EXPECT_EQ(message["seq"], ++seq);
        }
    }
    EXPECT_EQ(seq, (3 * over["turns"].get<int>()) + 1);
}

TEST(Games, ARefusedFlipCostsNothing) {
    Duel duel;
    duel.north.flip(0);
    const Json before = duel.north.call("room.get")["game"];
    EXPECT_EQ(duel.north.outcome("game.flip", {{"card", 0}}), "card_not_down");
    EXPECT_EQ(duel.north.outcome("game.flip", {{"card", 1}, {"seq", 0}}), "stale");
    EXPECT_EQ(duel.north.outcome("game.flip", {{"card", "1"}}), "bad_request");
    EXPECT_EQ(duel.south.outcome("game.flip", {{"card", "1"}}), "not_your_turn");
    EXPECT_EQ(duel.south.outcome("room.ready"), "bad_request");
    EXPECT_EQ(duel.south.outcome("room.configure", {{"pairs", 2}}), "bad_request");
    EXPECT_EQ(duel.world.guest("Outsider").outcome("game.flip", {{"card", 1}}), "no_game");
    EXPECT_EQ(duel.north.call("room.get")["game"], before);
}

TEST(Games, TheSameFlipFromTwoWindowsAtOnceCountsOnce) {
    Duel duel;
    Person& other_window = duel.world.resume(duel.north);
    other_window.begin("game.flip", {{"card", 0}});
    EXPECT_EQ(duel.north.outcome("game.flip", {{"card", 0}}), "card_not_down");
    EXPECT_EQ(other_window.all("game.flipped").size(), 1);
    EXPECT_EQ(duel.north.all("game.flipped").size(), 1);
}

TEST(Games, TheServerHoldsThePause) {
    Duel duel(4, {{"reveal_ms", 2000}});
    duel.north.flip(0);
    duel.north.flip(1);
    duel.world.wait(1999ms);
    EXPECT_EQ(duel.north.outcome("game.flip", {{"card", 2}}), "revealing");
    EXPECT_EQ(duel.north.outcome("game.continue"), "revealing");
    duel.world.wait(1ms);
    EXPECT_EQ(duel.south.last("game.settled")["cards"], Json({0, 1}));
}

TEST(Games, TheTurnClockPassesTheTurn) {
    Duel duel(4, {{"turn_s", 10}});
    duel.north.flip(3);
    duel.world.wait(10s);
    const Json settled = duel.south.last("game.settled");
    EXPECT_EQ(Json({settled["outcome"], settled["cards"][0], settled["turn"]}), Json({"timeout", 3, 1}));
}

TEST(Games, ARematchChangesTheStarter) {
    Duel duel;
    for (const int starter : {0, 1, 0}) {
        EXPECT_EQ(duel.north.last("game.started")["game"]["turn"], starter);
        duel.play_out();
        duel.rematch();
    }
}

TEST(Games, LeavingResignsAndTheRoomStays) {
    Duel duel;
    duel.north.call("room.leave");
    const Json over = duel.south.last("game.over");
    EXPECT_EQ(over["reason"], "resigned");
    EXPECT_EQ(over["winners"], Json::array({1}));
    const Json now = duel.south.call("room.get");
    EXPECT_EQ(now["room"]["players"].size(), 1);
    EXPECT_EQ(now["game"], nullptr);
}

TEST(Games, TheOneWhoStayedCanClaimAfterTheGraceTime) {
    Duel duel;
    duel.world.wait(5min);
    EXPECT_EQ(duel.north.outcome("game.claim"), "too_early");
    duel.south.disconnect();
    duel.world.wait(119s);
    EXPECT_EQ(duel.north.outcome("game.claim"), "too_early");
    duel.world.wait(1s);
    duel.north.call("game.claim");
    EXPECT_EQ(duel.north.last("game.over")["reason"], "abandoned");
    EXPECT_EQ(duel.north.last("game.over")["winners"], Json::array({0}));
}

TEST(Games, NoWordThatNobodyTurnedIsSentDuringAGame) {
    Duel duel(26);
    const std::size_t start = duel.south.received().size() - 2;
    const std::string shown = duel.north.flip(0)["face"]["text"];
    duel.south.call("room.get");
    duel.south.call("stats.get");
    duel.south.call("scores.top", {{"mode", "words"}});
    std::string told =
        Json(std::vector(duel.south.received().begin() + static_cast<int>(start), duel.south.received().end())).dump();
    for (std::size_t at = 0; (at = told.find('"' + shown + '"')) != std::string::npos;) {
        told.erase(at, shown.size() + 2);
    }
    EXPECT_THAT(told, testing::AllOf(testing::HasSubstr("game.started"), testing::Not(testing::HasSubstr("term ")),
                                     testing::Not(testing::HasSubstr("mot "))));
}

} // namespace
} // namespace pairlez::test
