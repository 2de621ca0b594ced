#include "tests/support/temp_folder.hpp"
#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

using namespace std::chrono_literals;

Json credentials(const std::string& name, const std::string& password = World::password) {
    return {{"name", name}, {"password", password}};
}

TEST(Accounts, EveryRequestButSigningInNeedsASignIn) {
    World world;
    Person& stranger = world.connect();
    int tried = 0;
    for (const auto& [name, definition] : protocol_schema()["definitions"].items()) {
        if (name.ends_with(".ok") && !name.starts_with("auth.") && name != "lesson.peek.ok") {
            EXPECT_EQ(stranger.outcome(name.substr(0, name.size() - 3)), "unauthenticated") << name;
            ++tried;
        }
    }
    EXPECT_GT(tried, 15);
}

TEST(Accounts, NamesAreUniqueIgnoringCaseAndUnicodeForm) {
    World world;
    world.account("Élève");
    EXPECT_EQ(world.connect().outcome("auth.signup", credentials("e\u0301LÈVE")), "name_taken");
    EXPECT_EQ(world.connect().outcome("auth.guest", {{"name", "élève"}}), "name_taken");
    const Json user = world.connect().call("auth.login", credentials(" élève "))["user"];
    EXPECT_EQ(user["name"], "Élève");
    EXPECT_EQ(user["role"], "player");
}

TEST(Accounts, OfTwoSignUpsForOneNameAtOnceOneWins) {
    World world;
    Person& one = world.connect();
    const int first = one.begin("auth.signup", credentials("Ada"));
    EXPECT_EQ(world.connect().outcome("auth.signup", credentials("ada")), "name_taken");
    EXPECT_EQ(one.answer_to(first)["type"], "ok");
}

TEST(Accounts, GuestsMayShareANameOrGiveNone) {
    World world;
    world.account("Guest");
    EXPECT_NE(world.guest("Sam").signed_in()["user"]["id"], world.guest("Sam").signed_in()["user"]["id"]);
    EXPECT_EQ(world.connect().call("auth.guest")["user"]["role"], "guest");
}

TEST(Accounts, AnUnknownNameLooksLikeAWrongPassword) {
    World world;
    world.account("Ada");
    Person& one = world.connect();
    Person& other = world.connect();
    EXPECT_EQ(one.outcome("auth.login", credentials("Ada", "not the one")), "bad_credentials");
    other.outcome("auth.login", credentials("Nobody"));
    EXPECT_EQ(one.last("error"), other.last("error"));
}

TEST(Accounts, TenWrongPasswordsLockThatNameAndAddressForAMinute) {
    World world;
    world.account("Ada");
    world.account("Ben");
    Person& guesser = world.connect();
    for (int guess = 0; guess < 10; ++guess) {
        EXPECT_EQ(guesser.outcome("auth.login", credentials("ADA", "not the one")), "bad_credentials");
    }
    EXPECT_EQ(world.connect().outcome("auth.login", credentials("Ada")), "rate_limited");
    EXPECT_EQ(world.connect().outcome("auth.login", credentials("Ben")), "ok");
    EXPECT_EQ(world.connect({"::1", true}).outcome("auth.login", credentials("Ada")), "ok");
    world.wait(1min);
    EXPECT_EQ(guesser.outcome("auth.login", credentials("Ada")), "ok");
}

TEST(Accounts, OnlyHashesAreStored) {
    World world;
    const std::string token = world.account("Ada").token();
    const std::string stored = read_file(world.database_file()) + read_file(world.database_file().string() + "-wal");
    EXPECT_TRUE(stored.find("$argon2id$") != std::string::npos);
    EXPECT_TRUE(stored.find(World::password) == std::string::npos);
    EXPECT_TRUE(stored.find(token) == std::string::npos);
}

TEST(Accounts, ATokenOutlivesARestartButNotALogout) {
    World world;
    const Person& ada = world.account("Ada");
    world.restart();
    Person& again = world.resume(ada);
    Person& other_window = world.resume(ada);
    EXPECT_EQ(again.signed_in()["user"], ada.signed_in()["user"]);
    again.call("auth.logout");
    EXPECT_EQ(other_window.outcome("stats.get"), "unauthenticated");
    EXPECT_EQ(again.outcome("auth.resume", {{"token", ada.token()}}), "bad_credentials");
}

TEST(Accounts, AGuestWhoSignsUpKeepsTheirSeatAndStatisticsAndLosesTheOldToken) {
    World world;
    Person& sam = world.guest("Sam");
    const std::string old_token = sam.token();
    Person& other_window = world.resume(sam);
    sam.call("room.create", {{"mode", "words"}, {"set", sam.create_set(2)}, {"seats", 1}, {"reveal_ms", 0}});
    sam.call("room.ready");
    play_out({&sam});
    sam.sign_in("auth.signup", credentials("Samuel"));
    EXPECT_EQ(sam.call("stats.get")["games"], 1);
    EXPECT_EQ(sam.call("room.get")["room"]["players"][0]["name"], "Samuel");
    EXPECT_EQ(other_window.outcome("stats.get"), "unauthenticated");
    EXPECT_EQ(other_window.outcome("auth.resume", {{"token", old_token}}), "bad_credentials");
}

TEST(Accounts, OtherMachinesMayOnlyBeGuestsOverAPlainConnection) {
    const app::Origin far{"192.0.2.7", false};
    World world;
    const Person& ada = world.account("Ada");
    Person& visitor = world.connect(far);
    EXPECT_EQ(visitor.outcome("auth.login", credentials("Ada")), "tls_required");
    EXPECT_EQ(visitor.outcome("auth.signup", credentials("Ben")), "tls_required");
    EXPECT_EQ(visitor.outcome("auth.resume", {{"token", ada.token()}}), "tls_required");
    EXPECT_EQ(world.connect(far).outcome("auth.resume", {{"token", visitor.call("auth.guest")["token"]}}), "ok");
    EXPECT_EQ(World({.allow_plain_logins = true}).connect(far).outcome("auth.signup", credentials("Ben")), "ok");
}

TEST(Accounts, AnAdminCanTurnGuestsAndSignUpsAway) {
    EXPECT_EQ(World({.no_guests = true}).connect().outcome("auth.guest"), "forbidden");
    EXPECT_EQ(World({.no_signup = true}).connect().outcome("auth.signup", credentials("Ada")), "forbidden");
}

TEST(Accounts, AUserHasAtMost8Connections) {
    World world;
    Person& sam = world.guest("Sam");
    for (int extra = 0; extra < 7; ++extra) {
        world.resume(sam);
    }
    EXPECT_EQ(world.connect().outcome("auth.resume", {{"token", sam.token()}}), "busy");
    sam.disconnect();
    EXPECT_EQ(world.connect().outcome("auth.resume", {{"token", sam.token()}}), "ok");
}

TEST(Requests, ABurstOf200PassesAndThen50ASecond) {
    World world(app::Policy{});
    Person& sam = world.guest("Sam");
    const auto accepted_of = [&](int requests) {
        int accepted = 0;
        for (int request = 0; request < requests; ++request) {
            accepted += sam.outcome("room.list") == "ok" ? 1 : 0;
        }
        return accepted;
    };
    EXPECT_EQ(accepted_of(210), 199);
    world.wait(1s);
    EXPECT_EQ(accepted_of(60), 50);
}

TEST(Requests, WithoutAnIdGetOnlyErrors) {
    World world;
    Person& sam = world.guest("Sam");
    const std::size_t before = sam.received().size();
    sam.send_text(R"({"type": "room.list"})");
    sam.send_text(R"({"type": "room.get"})");
    ASSERT_EQ(sam.received().size(), before + 1);
    EXPECT_EQ(sam.received().back()["code"], "not_found");
    EXPECT_FALSE(sam.received().back().contains("re"));
}

TEST(Hosting, TheLanIsOpenWhileAnyWindowWithTheKeyHosts) {
    World world;
    Person& one = world.guest("One");
    Person& other = world.guest("Other");
    EXPECT_EQ(one.outcome("server.host", {{"key", "a guess"}}), "forbidden");
    EXPECT_FALSE(world.lan_is_open());
    EXPECT_EQ(one.call("server.host", {{"key", World::owner_key}})["port"], 7247);
    other.call("server.host", {{"key", World::owner_key}});
    one.call("server.unhost");
    EXPECT_TRUE(world.lan_is_open());
    other.disconnect();
    EXPECT_FALSE(world.lan_is_open());
}

} // namespace
} // namespace pairlez::test
