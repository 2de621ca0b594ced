#include "tests/support/classroom.hpp"

namespace pairlez::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Lessons, ACodeOpensOnePupilsPlayAndOnlyWhileTheLessonIsOpen) {
    Classroom room({"Sam", "sam", "Zoé"});
    World& world = room.world;
    Person& sam = *room.pupils[0];
    EXPECT_THAT(room.of_members("name"), ElementsAre("Sam", "sam 2", "Zoé"));
    EXPECT_EQ(world.guest("Sam").call("lesson.join", {{"code", room.code}})["lesson"]["pupil_name"], "Sam 3");
    EXPECT_EQ(sam.outcome("sets.get", {{"set", room.view()["set"]}}), "ok");
    EXPECT_EQ(sam.outcome("room.create", {{"mode", "numbers"}}), "already_seated");
    for (const char* type : {"account.delete", "sets.delete", "history.import", "class.list", "lesson.round"}) {
        EXPECT_EQ(sam.outcome(type), "forbidden") << type;
    }
    EXPECT_THAT(sam.call("lesson.get").dump(), Not(HasSubstr("Zoé")));

    const Json slip = room.slip(room.made["pupils"][0]);
    Person& stranger = world.connect();
    EXPECT_EQ(stranger.outcome("auth.pupil", {{"lesson", room.code}, {"code", "3333333333"}}), "bad_credentials");
    std::string typed = slip["code"].get<std::string>().insert(5, " - ");
    std::ranges::transform(typed, typed.begin(), [](char c) { return static_cast<char>(std::tolower(c)); });
    EXPECT_EQ(stranger.call("auth.pupil", {{"lesson", room.code}, {"code", typed}})["user"]["id"], sam.id());
    EXPECT_THAT(sam.last("server.notice").dump(), HasSubstr("another device"));
    EXPECT_EQ(room.of_members("devices")[0], 2);

    room.teacher.call("pupils.update", {{"pupils", {sam.id()}}, {"new_codes", true}});
    EXPECT_TRUE(sam.was_hung_up_on());
    EXPECT_EQ(world.connect().outcome("auth.pupil", slip), "bad_credentials");
    EXPECT_EQ(world.connect().outcome("auth.resume", {{"token", sam.token()}}), "bad_credentials");

    Person& zoe = *room.pupils[2];
    world.wait(9h);
    EXPECT_EQ(zoe.last("lesson.changed")["lesson"]["attending"], false);
    EXPECT_EQ(zoe.outcome("stats.get"), "unauthenticated");
    EXPECT_EQ(world.connect().outcome("auth.resume", {{"token", zoe.token()}}), "bad_credentials");
    EXPECT_EQ(world.connect().outcome("auth.pupil", room.slip(room.made["pupils"][2])), "bad_credentials");
    EXPECT_EQ(room.teacher.call("lesson.list")["lessons"][0]["open"], false);
}

TEST(Lessons, GuessingCodesIsSlowedDown) {
    World world({.max_rate = 50});
    Person& guesser = world.connect();
    for (int guess = 0; guess < 20; ++guess) {
        EXPECT_EQ(guesser.outcome("auth.pupil", {{"lesson", "33333"}, {"code", "3"}}), "bad_credentials");
    }
    EXPECT_EQ(guesser.outcome("auth.pupil", {{"lesson", "33333"}, {"code", "3"}}), "rate_limited");
    world.wait(1s);
    EXPECT_EQ(world.connect().outcome("auth.pupil", {{"lesson", "33333"}, {"code", "3"}}), "bad_credentials");
}

TEST(Lessons, TheTeacherRenamesRemovesAndKeepsGuestsOut) {
    Classroom room({"Ada"});
    Person& guest = room.world.guest("Rude");
    guest.call("lesson.join", {{"code", room.code}});
    room.teacher.call("lesson.round");
    EXPECT_EQ(room.teacher.outcome("lesson.rename", {{"pupil", guest.id()}, {"name", "ADA"}}), "name_taken");
    room.teacher.call("lesson.rename", {{"pupil", guest.id()}, {"name", "Ben"}});
    EXPECT_EQ(room.world.resume(guest).signed_in()["user"]["name"], "Ben");
    EXPECT_THAT(room.pupils[0]->call("room.get").dump(), Not(HasSubstr("Rude")));
    room.teacher.call("lesson.remove", {{"pupil", guest.id()}});
    EXPECT_EQ(guest.last("lesson.changed")["lesson"]["attending"], false);
    EXPECT_EQ(guest.outcome("lesson.join", {{"code", room.code}}), "forbidden");
    EXPECT_THAT(room.of_members("activity"), ElementsAre("playing"));
    room.teacher.call("lesson.configure", {{"guests", false}});
    EXPECT_EQ(room.world.guest("New").outcome("lesson.join", {{"code", room.code}}), "forbidden");
}

TEST(Lessons, APauseStopsEveryClockAndTheRoundClockKeepsTheScores) {
    Classroom room({"Ada", "Ben"}, {{"round_s", 100}, {"turn_s", 40}});
    room.teacher.call("lesson.round");
    Person& first = *room.table_of(*room.pupils[0])[0];
    room.world.wait(35s);
    EXPECT_THAT(room.of_members("activity"), testing::UnorderedElementsAre("stuck", "playing"));
    EXPECT_THAT(room.teacher.last("lesson.changed").dump(), HasSubstr("stuck"));
    first.flip(0);
    room.teacher.call("lesson.configure", {{"paused", true}, {"muted", true}});
    EXPECT_EQ(first.last("lesson.changed")["lesson"]["muted"], true);
    room.world.wait(10min);
    EXPECT_EQ(first.outcome("game.flip", {{"card", 1}}), "paused");
    EXPECT_EQ(first.outcome("game.resign"), "paused");
    EXPECT_EQ(first.outcome("room.leave"), "paused");
    EXPECT_EQ(first.call("room.get")["game"]["played_ms"], 35'000);

    room.world.restart();
    Person& teacher = room.world.resume(room.teacher);
    Person& back = room.world.resume(first);
    EXPECT_EQ(back.signed_in()["lesson"], room.code);
    EXPECT_EQ(back.outcome("game.flip", {{"card", 1}}), "paused");
    EXPECT_EQ(teacher.call("lesson.configure", {{"paused", false}})["lesson"]["round_left_ms"], 65'000);
    EXPECT_EQ(teacher.outcome("lesson.check"), "too_early");
    room.world.wait(66s);
    EXPECT_EQ(back.last("game.over")["reason"], "stopped");
    EXPECT_EQ(back.outcome("room.ready"), "forbidden");

    teacher.call("lesson.check");
    const Json game = back.last("lesson.changed")["lesson"]["last_game"];
    const Json word = back.call("review.start", {{"game", game}})["questions"][0]["word"];
    back.call("review.answer", {{"word", word}, {"game", game}, {"style", "typing"}, {"answer", "?"}});
    EXPECT_THAT(teacher.call("lesson.get").dump(), HasSubstr(R"("answered":1)"));
}

TEST(Lessons, WhatTheComputerDoesInALeaversSeatIsNotPutDownToThem) {
    Classroom room({"Ada", "Ben"}, {{"level", "perfect"}});
    room.teacher.call("lesson.round");
    const std::vector<Person*> seats = room.table_of(*room.pupils[0]);
    const Json game = room.view()["tables"][0]["game"];
    EXPECT_EQ(room.teacher.call("lesson.watch", {{"game", game}})["game"], seats[0]->call("room.get")["game"]);
    const Json flipped = seats[0]->flip(0);
    EXPECT_EQ(room.teacher.last("game.flipped"), flipped);
    seats[0]->disconnect();
    EXPECT_THAT(room.of_members("activity"), testing::Contains("away"));
    room.teacher.call("lesson.take_over", {{"pupil", seats[0]->id()}});
    room.world.wait(0ms);
    EXPECT_GE(seats[1]->last("game.flipped")["seq"], 2) << "It finishes the turn that was begun.";

    room.world.restart();
    Person& stayer = room.world.resume(*seats[1]);
    EXPECT_EQ(stayer.call("room.get")["room"]["players"][0]["level"], "perfect");
    for (int card = 0; card < 200 && stayer.last("game.over").is_null(); ++card) {
        room.world.wait(1ms);
        stayer.outcome("game.flip", {{"card", card % 8}});
    }
    EXPECT_EQ(stayer.last("game.over")["reason"], "finished");
    EXPECT_THAT(stayer.call("history.replay", {{"game", game}})["players"],
                ElementsAre("Computer", stayer.signed_in()["user"]["name"]));
    Person& leaver = room.world.resume(*seats[0]);
    EXPECT_EQ(leaver.call("stats.get")["words"].size(), 0);
    EXPECT_EQ(leaver.call("history.list")["games"][0]["reason"], "stopped");
    EXPECT_EQ(leaver.call("scores.top", {{"mode", "words"}, {"pairs", 4}, {"kind", "computer"}})["scores"].size(), 1);
}

TEST(Lessons, ARoundStartsWholeOrNotAtAll) {
    Classroom room({"Ada", "Ben", "Cy"});
    room.teacher.call("pupils.apart",
                      {{"one", room.pupils[0]->id()}, {"other", room.pupils[1]->id()}, {"apart", true}});
    room.world.set_disk(World::Disk::failing);
    EXPECT_EQ(room.teacher.outcome("lesson.round"), "storage_failed");
    room.world.set_disk(World::Disk::working);
    EXPECT_EQ(room.world.console().call("admin.status")["rooms"], 0);
    for (int round = 1; round <= 4; ++round) {
        room.teacher.call("lesson.round");
        EXPECT_EQ(room.view()["round"], round);
        EXPECT_THAT(room.table_of(*room.pupils[round % 2]), Not(testing::Contains(room.pupils[1 - (round % 2)])));
        EXPECT_THAT(room.table_of(*room.pupils[2]), Not(testing::Contains(nullptr)));
        room.teacher.call("lesson.end_round");
    }
    EXPECT_THAT(room.of_members("games"), ElementsAre(4, 4, 4));
    EXPECT_THAT(room.pupils[0]->last("lesson.changed").dump(), HasSubstr("rank"));
    room.teacher.call("lesson.configure", {{"show_standings", false}});
    EXPECT_THAT(room.pupils[0]->last("lesson.changed").dump(), Not(HasSubstr("rank")));
}

TEST(Classes, PupilsAreChangedInBulkAndDeletingRemovesTheirData) {
    Classroom room({"Ada", "Ben", "Cy", "Di"});
    Person& teacher = room.teacher;
    teacher.call("lesson.round");
    play_out(room.table_of(*room.pupils[0]));
    const Json ids{room.pupils[0]->id(), room.pupils[1]->id()};
    EXPECT_EQ(teacher.call("pupils.stats", {{"pupil", ids[0]}})["games"], 1);
    EXPECT_EQ(teacher.outcome("class.create", {{"name", "8A"}, {"pupils", {"Eve", "a\tb"}}}), "bad_request");
    const Json other = teacher.call("class.create", {{"name", "8A"}, {"pupils", {"Eve"}}})["classes"][1]["id"];
    const Json moved = teacher.call("pupils.update", {{"pupils", ids}, {"names", {"Ben", "Eve"}}, {"class", other}});
    EXPECT_EQ(moved["classes"][1]["pupils"].size(), 3);
    EXPECT_THAT(room.of_members("name"), ElementsAre("Ben", "Eve 2", "Cy", "Di"));

    teacher.call("pupils.delete", {{"pupils", {ids[0], room.pupils[2]->id()}}});
    EXPECT_EQ(teacher.call("lesson.report", {{"code", room.code}})["pupils"].size(), 2);
    EXPECT_THAT(room.view().dump(), Not(HasSubstr("Cy")));
    teacher.call("class.delete", {{"class", room.made["id"]}});
    EXPECT_EQ(teacher.call("lesson.list")["lessons"].size(), 0);
    teacher.call("account.delete", {{"password", World::password}});
    Person& console = room.world.console();
    EXPECT_EQ(console.call("admin.users")["users"].size(), 0);
    EXPECT_EQ(console.call("admin.check")["problems"].size(), 0);
}

TEST(Lessons, TheRoundClockStandsStillWhileNoMoveCanBeStored) {
    for (const World::Disk trouble : {World::Disk::failing, World::Disk::stalled}) {
        Classroom room({"Ada", "Bob"}, {{"round_s", 60}});
        room.teacher.call("lesson.round");
        room.world.wait(20s);
        room.world.set_disk(trouble);
        room.world.wait(10min);
        room.world.set_disk(World::Disk::working);
        EXPECT_EQ(room.view()["round_left_ms"], 40'000);
        room.world.wait(39s);
        EXPECT_EQ(room.view()["playing"], true);
        room.world.wait(1s);
        EXPECT_EQ(room.view()["playing"], false);
    }
}

TEST(Lessons, ARecallCheckCountsEachWordsFirstAnswerAndOutlivesARestart) {
    Classroom room({"Ada", "Bob"});
    Person& ada = *room.pupils[0];
    room.teacher.call("lesson.round");
    const Json game = play_out(room.table_of(ada))["game"];
    room.teacher.call("lesson.check");
    Json questions = ada.call("review.start", {{"game", game}})["questions"];
    const auto answer = [&](int index, bool rightly) {
        const std::string prompt = questions[index]["prompt"]["text"];
        const std::string typed = rightly ? "mot" + prompt.substr(prompt.find(' ')) : "";
        ada.call("review.answer",
                 {{"word", questions[index]["word"]}, {"game", game}, {"style", "typing"}, {"answer", typed}});
    };
    answer(0, true);
    answer(0, true);
    answer(1, false);
    room.world.restart();
    room.come_back();
    answer(1, true);
    EXPECT_THAT(room.of_members("answered"), ElementsAre(2, 0));
    EXPECT_THAT(room.of_members("right"), ElementsAre(1, 0));

    room.teacher.call("lesson.check");
    questions = ada.call("review.start", {{"game", game}})["questions"];
    answer(1, true);
    room.world.restart();
    room.come_back();
    EXPECT_THAT(room.of_members("answered"), ElementsAre(1, 0));
    EXPECT_THAT(room.of_members("right"), ElementsAre(1, 0));
}

} // namespace
} // namespace pairlez::test
