// Avatars, personal bests, and the time to read a long phrase.

#include "server/rules/stars.hpp"
#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

TEST(Avatars, ShowInTheRoomAndOutliveASignUpAndARestart) {
    World world;
    Person& ada = world.guest("Ada");
    Person& ben = world.guest("Ben");
    ben.call("room.join", {{"code", ada.call("room.create", {{"mode", "numbers"}, {"seats", 2}})["room"]["code"]}});
    EXPECT_EQ(ada.call("account.avatar", {{"avatar", "frog"}})["user"]["avatar"], "frog");
    EXPECT_EQ(ben.last("room.changed")["room"]["players"][0]["avatar"], "frog");
    EXPECT_EQ(ada.outcome("account.avatar", {{"avatar", "../icon"}}), "bad_request");

    ada.sign_in("auth.signup", {{"name", "Ada"}, {"password", World::password}});
    EXPECT_EQ(ada.signed_in()["user"]["avatar"], "frog");
    world.restart(std::chrono::seconds(1));
    ada.reconnect();
    EXPECT_EQ(ada.call("room.get")["room"]["players"][0]["avatar"], "frog");
    ada.call("account.avatar");
    EXPECT_FALSE(ada.call("room.get")["room"]["players"][0].contains("avatar"));
}

TEST(PersonalBests, BeatAllOfOnesOwnEarlierGamesOnThatBoard) {
    World world;
    Person& ada = world.guest("Ada");
    Person& ben = world.guest("Ben");
    const auto play = [](Person& person, int pairs, int wasted_turns) {
        person.call("room.leave");
        person.call("room.create", {{"mode", "numbers"}, {"pairs", pairs}, {"hold", false}});
        person.call("room.ready");
        for (int first = 0, wasted = 0; wasted < wasted_turns;) {
            person.flip(first);
            person.flip(first + 1)["outcome"] == "match" ? first += 2 : ++wasted;
        }
        return play_out({&person});
    };
    const auto own = [](Person& person, const Json& over) {
        return person.call("scores.own", {{"game", over["game"]}});
    };
    play(ben, 8, 0);
    const Json slow = play(ada, 8, 40);
    EXPECT_EQ(own(ada, slow)["is_best"], false);
    EXPECT_FALSE(own(ada, slow).contains("best_before"));
    EXPECT_EQ(own(ada, slow)["stars"], 1);

    const Json quick = play(ada, 8, 0);
    EXPECT_EQ(own(ada, quick)["is_best"], true);
    EXPECT_EQ(own(ada, quick)["best_before"], slow["clicks"]);
    EXPECT_EQ(own(ada, quick)["stars"], 3);
    const Json middling = own(ada, play(ada, 8, 20));
    EXPECT_EQ(middling["is_best"], false);
    EXPECT_EQ(middling["best_before"], quick["clicks"]);
    EXPECT_FALSE(own(ada, play(ada, 18, 0)).contains("best_before"));
    EXPECT_EQ(ben.outcome("scores.own", {{"game", quick["game"]}}), "not_found");
}

TEST(Stars, FollowTheTurnsThatAPerfectMemoryNeeds) {
    EXPECT_EQ(rules::stars_for(24, 10), 3); // It needs 15.6.
    EXPECT_EQ(rules::stars_for(26, 10), 2);
    EXPECT_EQ(rules::stars_for(40, 10), 1);
}

TEST(LongPhrases, StayUpInProportionToTheirLength) {
    for (const auto& [length, pause_ms] : {std::pair{30, 2000}, {90, 6000}, {200, 10'000}}) {
        World world;
        Person& ada = world.guest("Ada");
        Json pairs = Json::array();
        for (const char letter : {'a', 'b'}) {
            pairs.push_back(
                {{"term", std::string(length, letter)}, {"translation", std::string(length - 1, letter) + "é"}});
        }
        ada.call("room.create", {{"mode", "words"}, {"seats", 1}, {"set", ada.create_set(2, {{"pairs", pairs}})}});
        ada.call("room.ready");
        ada.flip(0);
        ada.flip(1);
        world.wait(Millis(pause_ms - 1));
        EXPECT_EQ(ada.all("game.settled").size(), 0) << length;
        world.wait(Millis(1));
        EXPECT_EQ(ada.all("game.settled").size(), 1) << length;
    }
}

} // namespace
} // namespace pairlez::test
