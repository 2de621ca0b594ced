#include "client/core/room_state.hpp"

#include <gtest/gtest.h>

namespace pairlez::client {
namespace {

struct RoomStateTest : testing::Test {
    RoomStateTest() {
        room.players = {{UserId("other"), "Other"}, {me, "Me"}};
        state.replace({room, GameView{.id = game, .cards = {{0, 0}, {0, 1}}, .scores = {0, 0}}}, me);
    }

    GameFlipped flip(int seq, int card) const { return {game, seq, 0, card, NumberFace{1}, {0, 0}}; }

    UserId me{"me"};
    GameId game{"game"};
    proto::RoomView room;
    RoomState state;
};

TEST_F(RoomStateTest, AGapOrAnImpossibleEventAsksForTheWholeState) {
    EXPECT_FALSE(state.apply(flip(2, 0), me));
    EXPECT_FALSE(state.apply(flip(1, 2), me));
    EXPECT_FALSE(state.apply(GameSettled{game, 1, {0}}, me));
    EXPECT_TRUE(state.apply(flip(1, 0), me));
}

TEST_F(RoomStateTest, AnUnknownGameEventTakesItsPlaceInTheSequence) {
    EXPECT_TRUE(state.skip(1));
    EXPECT_TRUE(state.apply(flip(2, 0), me));
    EXPECT_FALSE(state.skip(4));
}

TEST_F(RoomStateTest, AResultKeepsItsSeatsAfterTheOtherPlayerLeaves) {
    state.apply(GameOver{game, 1, EndReason::resigned, {0, 0}, {1}}, me);
    room.players.erase(room.players.begin());
    state.apply(proto::RoomChanged{room}, me);
    EXPECT_EQ(state.game()->my_seat, 1);
    EXPECT_EQ(state.game()->players.front().name, "Other");
}

TEST_F(RoomStateTest, ARoomWithoutMeIsNoLongerMine) {
    room.players.pop_back();
    state.apply(proto::RoomChanged{room}, me);
    EXPECT_FALSE(state.room() || state.game());
}

} // namespace
} // namespace pairlez::client
