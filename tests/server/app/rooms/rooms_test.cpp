#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

using namespace std::chrono_literals;

struct Rooms : testing::Test {
    Json open(Json settings = Json::object()) {
        settings.emplace("mode", "words");
        settings.emplace("set", "builtin-fr-food");
        return host.call("room.create", settings)["room"];
    }

    Json open_and_join() { return visitor.call("room.join", {{"code", open()["code"]}})["room"]; }

    World world;
    Person& host = world.guest("Host");
    Person& visitor = world.guest("Visitor");
};

TEST_F(Rooms, HaveTheirModesDefaults) {
    const auto defaults = [&](const char* mode) {
        const Json room = open({{"mode", mode}});
        host.call("room.leave");
        return Json{room["seats"], room["pairs"], room["reveal_ms"], room["hold"]};
    };
    EXPECT_EQ(defaults("words"), Json({2, 26, 2000, false}));
    EXPECT_EQ(defaults("pictures"), Json({1, 10, 3000, false}));
    EXPECT_EQ(defaults("numbers"), Json({1, 8, 0, true}));
}

TEST_F(Rooms, AreJoinedByAShortCodeInAnyCase) {
    std::string code = open()["code"];
    EXPECT_THAT(code,
                testing::AllOf(testing::SizeIs(4),
                               testing::Each(testing::Not(testing::AnyOfArray(std::string("01258AEIOUYBLSVZ"))))));
    std::ranges::transform(code, code.begin(), [](char letter) { return std::tolower(letter); });
    visitor.call("room.join", {{"code", code}});
    EXPECT_EQ(host.last("room.changed")["room"]["players"][1]["name"], "Visitor");
}

TEST_F(Rooms, RefuseAWrongCodeAThirdPlayerAndASecondSeat) {
    const Json code = open_and_join()["code"];
    Person& third = world.guest("Third");
    EXPECT_EQ(third.outcome("room.join", {{"code", "OOOO"}}), "not_found");
    EXPECT_EQ(third.outcome("room.join", {{"code", code}}), "room_full");
    EXPECT_EQ(visitor.outcome("room.join", {{"code", code}}), "already_seated");
    EXPECT_EQ(visitor.outcome("room.create", {{"mode", "numbers"}}), "already_seated");
}

TEST_F(Rooms, TwoWindowsOfOneUserCannotOpenTwoRooms) {
    const Json request{{"mode", "words"}, {"set", "builtin-it-food"}};
    world.resume(host).begin("room.create", request);
    EXPECT_EQ(host.outcome("room.create", request), "already_seated");
}

TEST_F(Rooms, RefuseBadSettingsAndChangeNothing) {
    const Json before = open_and_join();
    for (Json change : {Json{{"pairs", 1}}, Json{{"pairs", 27}}, Json{{"reveal_ms", 10'001}}, Json{{"reveal_ms", -1}},
                        Json{{"seats", 1}}, Json{{"seats", 3}}, Json{{"turn_s", -1}}}) {
        change["hold"] = true;
        EXPECT_EQ(visitor.outcome("room.configure", change), "bad_request") << change;
    }
    EXPECT_EQ(visitor.outcome("room.configure", {{"set", "nothing"}}), "not_found");
    EXPECT_EQ(host.call("room.get")["room"], before);
    EXPECT_EQ(world.guest("Third").outcome("room.create", {{"mode", "words"}}), "bad_request");
}

TEST_F(Rooms, EitherPlayersChangeReachesBothAndClearsReady) {
    open_and_join();
    host.call("room.ready");
    visitor.call("room.configure", {{"set", "builtin-it-home"}});
    const Json room = host.last("room.changed")["room"];
    EXPECT_EQ(room["set_summary"]["language"], "it");
    EXPECT_EQ(room["players"][0]["ready"], false);
}

TEST_F(Rooms, TheBoardFollowsTheSetUnlessItsSizeWasAskedFor) {
    const std::string small = host.create_set(12);
    EXPECT_EQ(host.outcome("room.create", {{"mode", "words"}, {"set", small}, {"pairs", 13}}), "set_too_small");
    EXPECT_EQ(host.outcome("room.create", {{"mode", "words"}, {"set", host.create_set(1)}}), "set_too_small");
    EXPECT_EQ(open({{"set", small}})["pairs"], 12);
    EXPECT_EQ(host.call("room.configure", {{"set", "builtin-fr-food"}})["room"]["pairs"], 26);
    host.call("room.configure", {{"pairs", 8}});
    EXPECT_EQ(host.call("room.configure", {{"set", small}})["room"]["pairs"], 8);
    EXPECT_EQ(host.call("room.configure", {{"set", host.create_set(5)}})["room"]["pairs"], 5);
}

TEST_F(Rooms, AreListedOnlyWhileSomeoneWaitsInThem) {
    const auto listed = [&] { return visitor.call("room.list", {{"watch", true}})["rooms"].size(); };
    EXPECT_EQ(listed(), 0);
    const Json code = open()["code"];
    EXPECT_EQ(visitor.all("room.list_changed").size(), 1);
    EXPECT_EQ(listed(), 1);
    host.call("room.configure", {{"listed", false}});
    EXPECT_EQ(listed(), 0);
    host.call("room.configure", {{"listed", true}});
    host.disconnect();
    EXPECT_EQ(listed(), 0);
    world.resume(host);
    EXPECT_EQ(listed(), 1);
    visitor.call("room.join", {{"code", code}});
    EXPECT_EQ(listed(), 0);
}

TEST_F(Rooms, NoGameStartsAgainstSomeoneWhoHasDisconnected) {
    open_and_join();
    visitor.call("room.ready");
    visitor.disconnect();
    host.call("room.ready");
    EXPECT_EQ(host.last("game.started"), Json());
    EXPECT_EQ(host.last("room.changed")["room"]["players"][1]["connected"], false);
}

TEST_F(Rooms, CloseWithTheirLastPlayerOrAfterTenMinutesDeserted) {
    const Json left = open()["code"];
    host.call("room.leave");
    EXPECT_EQ(visitor.outcome("room.join", {{"code", left}}), "not_found");

    const Json deserted = open()["code"];
    host.disconnect();
    world.wait(9min);
    Person& back = world.resume(host);
    EXPECT_EQ(back.signed_in()["room"], deserted);
    back.disconnect();
    world.wait(10min);
    EXPECT_EQ(world.resume(host).signed_in()["room"], nullptr);
}

TEST(FullRooms, APlayerLearnsThatAnotherRoomIsFullBeforeLeavingTheirOwn) {
    Duel duel;
    const Json full{{"code", duel.north.call("room.get")["room"]["code"]}};
    Person& third = duel.world.guest("Third");
    third.call("room.create", {{"mode", "numbers"}});
    EXPECT_EQ(third.outcome("room.join", full), "room_full");
    EXPECT_EQ(duel.south.outcome("room.join", full), "already_seated");
}

} // namespace
} // namespace pairlez::test
