#include "tests/support/classroom.hpp"

namespace pairlez::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A class whose lesson is over.
struct Homework : Classroom {
    Homework() : Classroom({"Zoé", "Ali", "=Max"}) { teacher.call("lesson.close"); }

    Json assign(Json fields = Json::object()) {
        fields.update({{"class", made["id"]}, {"set", set}});
        fields.emplace("due_at", in_days(7));
        return teacher.call("assignment.create", fields)["assignment"];
    }

    Json own_code(int pupil) const { return {{"code", made["pupils"][pupil]["code"]}}; }
    Person& at_home(int pupil) { return world.connect({"192.0.2.50"}).sign_in("auth.pupil", own_code(pupil)); }

    Json reported(const Json& assignment, const char* field) {
        return column_of(teacher.call("assignment.report", {{"assignment", assignment["id"]}})["pupils"], field);
    }

    void rewrite_set(const Json& pairs) {
        const Json revision = teacher.call("sets.get", {{"set", set}})["set"]["revision"];
        teacher.call("sets.update", {{"set", set}, {"revision", revision}, {"pairs", pairs}});
    }

    Json set = teacher.call("lesson.list")["lessons"][0]["set"];
};

TEST(Assignments, ACodeOpensThePupilsOwnWorkAndNothingElseWhileOneIsOpen) {
    Homework week;
    World& world = week.world;
    EXPECT_EQ(world.connect().outcome("auth.pupil", week.own_code(0)), "bad_credentials");
    const Json assignment = week.assign();
    EXPECT_EQ(world.connect().call("lesson.peek", {{"code", assignment["code"]}})["is_assignment"], true);
    Person& zoe = week.at_home(0);
    EXPECT_FALSE(zoe.signed_in().contains("lesson"));
    EXPECT_EQ(zoe.outcome("sets.get", {{"set", week.set}}), "ok");
    EXPECT_EQ(zoe.outcome("sets.get", {{"set", week.teacher.create_set(2, {{"private", true}})}}), "not_found");
    EXPECT_EQ(zoe.outcome("exercise.list", {{"pupil", week.made["pupils"][1]["id"]}}), "not_found");
    for (const char* type : {"sets.create", "assignment.report", "gradebook.get", "account.delete"}) {
        EXPECT_EQ(zoe.outcome(type), "forbidden") << type;
    }
    const Json strangers =
        world.guest("Stranger").call("room.create", {{"mode", "words"}, {"set", "builtin-fr-food"}})["room"];
    EXPECT_THAT(zoe.call("room.list")["rooms"], IsEmpty());
    EXPECT_EQ(zoe.outcome("room.join", {{"code", strangers["code"]}}), "forbidden");
    const Json own = zoe.call("room.create", {{"mode", "words"}, {"set", week.set}, {"listed", true}})["room"];
    EXPECT_EQ(own["listed"], false);
    Person& ali = week.at_home(1);
    EXPECT_EQ(ali.outcome("room.join", {{"code", own["code"]}}), "ok");

    const Json others =
        week.teacher.call("class.create", {{"name", "8A"}, {"pupils", {"Eve"}}})["classes"][1]["pupils"][0];
    EXPECT_EQ(world.connect().outcome("auth.pupil", {{"lesson", assignment["code"]}, {"code", others["code"]}}),
              "bad_credentials");

    week.teacher.call("pupils.update", {{"pupils", {ali.id()}}, {"new_codes", true}});
    EXPECT_TRUE(ali.was_hung_up_on());
    EXPECT_EQ(world.connect().outcome("auth.resume", {{"token", ali.token()}}), "bad_credentials");
    EXPECT_FALSE(zoe.was_hung_up_on());
    week.teacher.call("assignment.update", {{"assignment", assignment["id"]}, {"open", false}});
    EXPECT_TRUE(zoe.was_hung_up_on());
    week.assign();
    EXPECT_EQ(world.connect().outcome("auth.resume", {{"token", zoe.token()}}), "bad_credentials");
}

TEST(Assignments, LearningIsDoneOnceEachWordHasBeenTypedRightAndMayBeLate) {
    Homework week;
    const Json assignment = week.assign({{"words", words_from(0, 12)}});
    Person& zoe = week.at_home(0);
    EXPECT_EQ(learn_some(zoe, assignment["id"], {"term 3"}), 10);
    EXPECT_THAT(week.reported(assignment, "state"), ElementsAre("started", "not_started", "not_started"));
    EXPECT_EQ(learn_some(zoe, assignment["id"]), 2);
    EXPECT_EQ(learn_some(zoe, assignment["id"]), 0);
    week.world.restart(days(8));
    week.teacher.reconnect();
    Person& ali = week.at_home(1);
    while (learn_some(ali, assignment["id"]) > 0) {
    }
    EXPECT_THAT(week.reported(assignment, "state"), ElementsAre("done", "late", "overdue"));
    EXPECT_THAT(week.reported(assignment, "right"), ElementsAre(11, 12, 0));
    EXPECT_EQ(
        week.teacher.call("assignment.report", {{"assignment", assignment["id"]}})["words"][0]["given"][0]["text"],
        "rien");
    EXPECT_THAT(column_of(week.teacher.call("assignment.list")["assignments"], "done"), ElementsAre(2));

    week.teacher.call("assignment.update", {{"assignment", assignment["id"]}, {"due_at", week.in_days(9)}});
    EXPECT_THAT(week.reported(assignment, "state"), ElementsAre("done", "done", "not_started"));
    week.world.wait(days(16));
    EXPECT_TRUE(ali.was_hung_up_on()) << "It closes by itself two weeks after it is due.";
    EXPECT_EQ(week.world.connect().outcome("auth.pupil", week.own_code(2)), "bad_credentials");
    week.teacher.call("assignment.update", {{"assignment", assignment["id"]}, {"open", true}});
    EXPECT_EQ(week.world.connect().outcome("auth.pupil", week.own_code(2)), "ok");
}

TEST(Assignments, SayingIWasRightOrTurningACardLearnsNothing) {
    Homework week;
    const Json assignment = week.assign({{"words", words_from(0, 1)}});
    Person& zoe = week.at_home(0);
    const Json word = zoe.call("review.start", {{"set", week.set}})["questions"][0]["word"];
    const Json answer{{"word", word}, {"set", week.set}, {"style", "typing"}, {"answer", "x"}};
    zoe.call("review.answer", answer);
    zoe.call("review.overrule", {{"word", word}, {"set", week.set}});
    EXPECT_EQ(zoe.call("review.answer", answer)["mark"], "right");
    const Json cards = zoe.call("study.start", {{"mode", "cards"}, {"set", week.set}})["sitting"];
    for (int step = 0; step < 20; ++step) {
        zoe.call("study.answer", {{"sitting", cards["id"]}, {"step", step}, {"grade", "right"}});
    }
    EXPECT_THAT(week.reported(assignment, "progress"), ElementsAre(0, 0, 0));
    zoe.call("review.suspend", {{"word", word}, {"suspended", true}});
    learn_some(zoe, assignment["id"]);
    EXPECT_THAT(week.reported(assignment, "progress"), ElementsAre(1, 0, 0));
}

TEST(Assignments, OnlyFinishedGamesOfTheSetOnARealBoardCount) {
    Homework week;
    const Json assignment = week.assign({{"goal", "games"}, {"games", 2}});
    Person& zoe = week.at_home(0);
    const auto play = [&](const Json& set, int pairs, bool to_the_end = true) {
        zoe.call("room.create", {{"mode", "words"}, {"set", set}, {"pairs", pairs}, {"seats", 1}, {"reveal_ms", 0}});
        zoe.call("room.ready");
        to_the_end ? play_out({&zoe}) : Json();
        zoe.call("room.leave");
        return week.reported(assignment, "progress")[0];
    };
    EXPECT_EQ(play(week.set, 2), 0);
    EXPECT_EQ(play(week.set, 8, false), 0);
    EXPECT_EQ(play(week.teacher.create_set(8), 8), 0);
    EXPECT_EQ(play(week.set, assignment["pairs"]), 1);
    EXPECT_EQ(play(week.set, 10), 2);
    week.world.restart(days(8));
    week.teacher.reconnect();
    zoe.reconnect();
    EXPECT_EQ(play(week.set, 8), 2);
    EXPECT_EQ(week.reported(assignment, "state")[0], "done");
}

TEST(Assignments, FollowCorrectionsToTheirSetAndKeepTheirMarksWhenItGoes) {
    Homework week;
    const Json test = week.assign({{"goal", "test"}, {"words", words_from(0, 4)}});
    const Json learning = week.assign();
    take_exercise(week.at_home(0), test["id"], {{"term 1", ""}});
    Json pairs = words_from(0, 20);
    pairs[0]["term"] = "terme 0";
    pairs.erase(1);
    week.rewrite_set(pairs);
    EXPECT_THAT(week.reported(test, "percent"), ElementsAre(75, 0, 0));
    Person& ali = week.at_home(1);
    EXPECT_THAT(column_of(ali.call("review.start", {{"exercise", test["id"]}})["questions"], "prompt/text"),
                testing::UnorderedElementsAre("terme 0", "term 1", "term 2", "term 3"));

    week.rewrite_set(words_from(50, 20));
    EXPECT_THAT(week.reported(test, "right"), ElementsAre(3, 0, 0));
    week.teacher.call("sets.delete", {{"set", week.set}});
    EXPECT_EQ(ali.outcome("study.start", {{"exercise", learning["id"]}}), "not_found");
    take_exercise(ali, test["id"]);
    EXPECT_THAT(week.reported(test, "right"), ElementsAre(3, 4, 0));
}

TEST(Assignments, APupilWhoIsSignedInForOneIsOfferedTheirOwnClasssLesson) {
    Homework week;
    week.assign();
    Person& zoe = week.at_home(0);
    const Json other = week.teacher.call("lesson.create", {{"set", week.set}})["lesson"]["code"];
    EXPECT_FALSE(zoe.call("exercise.list").contains("lesson"));
    EXPECT_EQ(zoe.outcome("lesson.join", {{"code", other}}), "forbidden");
    week.teacher.call("lesson.create", {{"set", week.set}, {"class", week.made["id"]}, {"guests", false}});
    zoe.call("lesson.join", {{"code", zoe.call("exercise.list")["lesson"]}});
    EXPECT_THAT(column_of(week.teacher.call("lesson.get")["lesson"]["members"], "devices"),
                testing::UnorderedElementsAre(1, 0, 0));
}

TEST(Assignments, HaveLimits) {
    Homework week;
    const auto outcome = [&](Json fields) {
        fields.emplace("class", week.made["id"]);
        fields.emplace("set", week.set);
        fields.emplace("due_at", week.in_days(1));
        return week.teacher.outcome("assignment.create", fields);
    };
    for (const Json& bad :
         {Json{{"due_at", week.in_days(400)}}, Json{{"due_at", week.in_days(1) / 1000}}, Json{{"goal", "check"}},
          Json{{"goal", "games"}, {"games", 21}}, Json{{"goal", "test"}, {"size", 51}},
          Json{{"set", week.teacher.create_set(1001)}}, Json{{"set", week.teacher.create_set(0)}}}) {
        EXPECT_EQ(outcome(bad), "bad_request") << bad;
    }
    for (int count = 0; count < 20; ++count) {
        week.assign();
    }
    EXPECT_EQ(outcome(Json::object()), "bad_request");
}

TEST(Assignments, APupilInAGameAtHomeCanJoinALessonAndGoesWithTheirTeacher) {
    Homework week;
    week.assign();
    const auto start_a_game = [&](Person& pupil) {
        pupil.call("room.create", {{"mode", "numbers"}});
        pupil.call("room.ready");
    };
    start_a_game(week.at_home(0));
    Person& ali = week.at_home(1);
    start_a_game(ali);
    const Json code =
        week.teacher.call("lesson.create", {{"set", week.set}, {"class", week.made["id"]}})["lesson"]["code"];
    EXPECT_EQ(week.at_home(0).signed_in()["lesson"], code);
    week.teacher.call("account.delete", {{"password", World::password}});
    EXPECT_EQ(ali.outcome("room.get"), "unauthenticated");
    Person& console = week.world.console();
    EXPECT_EQ(console.call("admin.status")["rooms"], 0);
    EXPECT_THAT(console.call("admin.check")["problems"], IsEmpty());
}

TEST(Gradebook, IsInRegisterOrderAndSafeInASpreadsheet) {
    Homework week;
    const Json test = week.assign({{"goal", "test"}, {"words", words_from(0, 4)}});
    week.assign({{"goal", "games"}});
    take_exercise(week.at_home(2), test["id"], {{"term 1", ""}});
    Json request{{"class", week.made["id"]}, {"locale", "fr-FR"}};
    const std::string csv = week.teacher.call("gradebook.export", request)["text"];
    EXPECT_THAT(csv, testing::ContainsRegex(R"x("Pupil";"20..-..-.. Test: Numbered \(%\)";"20..-..-.. Games: )x"));
    EXPECT_THAT(csv, testing::HasSubstr("\"Zoé\";;\r\n\"Ali\";;\r\n\"'=Max\";75;\r\n"));
    request["detailed"] = true;
    EXPECT_THAT(week.teacher.call("gradebook.export", request)["text"], HasSubstr("Max\";75;3;0;0;;;;\r\n"));

    const Json newest = week.teacher.call("gradebook.get", {{"class", week.made["id"]}, {"limit", 1}});
    const Json earlier = week.teacher.call("gradebook.get", {{"class", week.made["id"]}, {"after", newest["next"]}});
    EXPECT_THAT(column_of(earlier["pupils"], "cells/0/percent"), ElementsAre(nullptr, nullptr, 75));
}

TEST(SchoolYear, IsArchivedRestoredAndDeletedWhole) {
    Homework week;
    Person& console = week.world.console();
    const Json test = week.assign({{"goal", "test"}, {"size", 2}});
    Person& zoe = week.at_home(0);
    take_exercise(zoe, test["id"]);
    week.teacher.call("lesson.create", {{"set", week.set}});
    const Json year{{"year", "2026-27"}};
    EXPECT_EQ(console.outcome("admin.archive_year", year), "too_early");
    week.teacher.call("lesson.close");
    EXPECT_EQ(console.call("admin.archive_year", year)["pupils"], 3);
    EXPECT_TRUE(zoe.was_hung_up_on());
    EXPECT_THAT(week.teacher.call("class.list")["classes"], IsEmpty());
    EXPECT_EQ(week.teacher.call("gradebook.get", {{"class", week.made["id"]}})["pupils"][0]["cells"][0]["percent"],
              100);
    EXPECT_EQ(week.teacher.outcome("assignment.update", {{"assignment", test["id"]}, {"open", true}}), "not_found");

    console.call("admin.restore_year", year);
    week.assign();
    EXPECT_EQ(week.at_home(0).call("exercise.list")["exercises"].size(), 2);
    console.call("admin.archive_year", year);
    console.call("admin.import_class", {{"user", week.teacher.id()}, {"name", "7B"}, {"pupils", {"New"}}});
    EXPECT_EQ(console.call("admin.delete_year", year)["lessons"], 2);
    EXPECT_THAT(column_of(console.call("admin.users")["users"], "class_name"), ElementsAre(nullptr, "7B"));
    EXPECT_THAT(console.call("admin.lessons")["lessons"], IsEmpty());
    EXPECT_THAT(console.call("admin.assignments")["assignments"], IsEmpty());
    EXPECT_THAT(console.call("admin.check")["problems"], IsEmpty());
}

} // namespace
} // namespace pairlez::test
