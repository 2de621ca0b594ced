#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

std::vector<int> cards_with_back(const Json& game, const char* side) {
    std::vector<int> cards;
    for (int card = 0; card < std::ssize(game["cards"]); ++card) {
        if (game["backs"]["sides"][card] == side && game["cards"][card]["state"] == "down") {
            cards.push_back(card);
        }
    }
    return cards;
}

TEST(KinderBoard, RefusesTwoCardsOfOneLanguageAlsoAfterARestart) {
    Duel duel(4, {{"two_backs", true}});
    const Json game = duel.north.call("room.get")["game"];
    EXPECT_EQ(game["backs"]["term"], "en");
    EXPECT_EQ(game["backs"]["translation"], "fr");
    const std::vector<int> french = cards_with_back(game, "translation");
    ASSERT_EQ(french.size(), 4);
    EXPECT_EQ(duel.north.flip(french[0])["face"]["lang"], "fr");

    duel.world.restart(std::chrono::seconds(1));
    duel.north.reconnect();
    EXPECT_EQ(duel.north.call("room.get")["room"]["two_backs"], true);
    EXPECT_EQ(duel.north.outcome("game.flip", {{"card", french[1]}}), "bad_request");
    EXPECT_EQ(duel.north.call("room.get")["game"]["clicks"], 1);
    EXPECT_EQ(duel.north.flip(cards_with_back(game, "term")[0])["face"]["lang"], "en");
}

TEST(KinderBoard, IsOnlyForWordsAndOnlyOnRequest) {
    Duel duel;
    EXPECT_FALSE(duel.north.call("room.get")["game"].contains("backs"));
    Person& ada = duel.world.guest("Ada");
    EXPECT_EQ(ada.call("room.create", {{"mode", "pictures"}, {"two_backs", true}})["room"]["two_backs"], false);
}

TEST(KinderBoard, IsFinishedByTheComputerAtEveryLevelAndHasItsOwnHighScores) {
    for (const char* level : {"easy", "perfect"}) {
        World world;
        Person& ada = world.guest("Ada");
        ada.call("room.create",
                 {{"mode", "words"}, {"set", ada.create_set(26)}, {"reveal_ms", 0}, {"two_backs", true}});
        ada.call("room.add_computer", {{"level", level}});
        ada.call("room.ready");
        for (Json game = ada.call("room.get")["game"]; !game.is_null(); game = ada.call("room.get")["game"]) {
            ASSERT_EQ(game["turn"], 0) << "The computer is stuck.";
            ada.flip(cards_with_back(game, "term").front());
            ada.flip(cards_with_back(game, "translation").front());
            world.wait(Millis(1));
        }
        EXPECT_EQ(ada.last("game.over")["reason"], "finished");
        Json table{{"mode", "words"}, {"kind", "computer"}};
        EXPECT_EQ(ada.call("scores.top", table)["scores"].size(), 0);
        table["two_backs"] = true;
        EXPECT_EQ(ada.call("scores.top", table)["scores"].size(), 1);
        EXPECT_EQ(ada.call("history.export")["games"][0]["two_backs"], true);
    }
}

} // namespace
} // namespace pairlez::test
