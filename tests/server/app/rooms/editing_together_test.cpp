#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

struct EditingTogether : testing::Test {
    EditingTogether() { ben.call("room.join", {{"code", code}}); }

    std::string edit_by(
        Person& person,
        Json change = {
            {"pairs", Json::parse(R"([{"term": "a", "translation": "un"}, {"term": "b", "translation": "deux"}])")}}) {
        change.update({{"set", set}, {"revision", ada.call("sets.get", {{"set", set}})["set"]["revision"]}});
        return person.outcome("sets.update", change);
    }

    static void say(Person& person, bool on) { person.call("room.edit_together", {{"on", on}}); }

    World world;
    Person& ada = world.guest("Ada");
    Person& ben = world.guest("Ben");
    std::string set = ada.create_set(3);
    std::string code = ada.call("room.create", {{"mode", "words"}, {"set", set}})["room"]["code"];
};

TEST_F(EditingTogether, NeedsTheOwnersConsentAndCoversOnlyTheWords) {
    say(ben, true);
    EXPECT_EQ(ada.last("room.changed")["room"]["players"][1]["edits_together"], true);
    EXPECT_EQ(edit_by(ben), "forbidden");
    say(ada, true);
    EXPECT_EQ(edit_by(ben), "ok");
    EXPECT_EQ(ada.last("room.changed")["room"]["set_summary"]["size"], 2);
    EXPECT_EQ(ada.last("room.changed")["room"]["set_summary"]["owner"], ada.id());
    EXPECT_EQ(edit_by(ben, {{"name", "Mine now"}}), "forbidden");
    EXPECT_EQ(edit_by(ben, {{"private", true}}), "forbidden");
    EXPECT_EQ(ben.outcome("sets.delete", {{"set", set}}), "forbidden");
    EXPECT_EQ(edit_by(world.guest("Cleo")), "forbidden");
}

TEST_F(EditingTogether, EndsWithANoAnotherSetAnotherPlayerOrAGame) {
    const std::vector<std::function<void()>> endings{[&] { say(ada, false); },
                                                     [&] {
                                                         ben.call("room.configure", {{"set", ada.create_set(4)}});
                                                         ben.call("room.configure", {{"set", set}});
                                                     },
                                                     [&] {
                                                         ben.call("room.leave");
                                                         ben.call("room.join", {{"code", code}});
                                                     },
                                                     [&] {
                                                         ada.call("room.ready");
                                                         ben.call("room.ready");
                                                     }};
    for (const auto& end : endings) {
        say(ada, true);
        ASSERT_EQ(edit_by(ben), "ok");
        end();
        EXPECT_EQ(edit_by(ben), "forbidden");
    }
}

TEST_F(EditingTogether, CannotBeOfferedToWhoeverComesNext) {
    ben.call("room.leave");
    EXPECT_EQ(ada.outcome("room.edit_together", {{"on", true}}), "bad_request");
}

} // namespace
} // namespace pairlez::test
