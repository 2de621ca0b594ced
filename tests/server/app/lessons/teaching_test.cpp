// Today's words, teams, checks, and what goes wrong in a real room.

#include "tests/support/classroom.hpp"

#include <random>

namespace pairlez::test {
namespace {

using namespace std::chrono_literals;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;

Json lesson_of(Person& pupil) {
    return pupil.call("lesson.get")["lesson"];
}

Json terms_played_by(Person& pupil) {
    return column_of(pupil.call("history.words", {{"game", lesson_of(pupil)["last_game"]}})["words"], "term/text");
}

Json start_check(Classroom& room, const Json& plan = Json::object()) {
    room.teacher.call("lesson.check", plan);
    return room.view()["checking"]["id"];
}

/// Turns cards until the table's scores add up to one pair.
void find_one_pair(Classroom& room, Person& pupil) {
    const std::vector<Person*> seats = room.table_of(pupil);
    for (int other = 1; pupil.call("room.get")["game"]["scores"] == Json{0, 0}; ++other) {
        Person& mover = *seats.at(pupil.call("room.get")["game"]["turn"]);
        mover.flip(0);
        mover.flip(other);
    }
}

TEST(TodaysWords, EveryTablePlaysThemThroughARestartAndACorrection) {
    Classroom room({"Ada", "Ben", "Cy", "Di"}, {{"words", words_from(7, 4)}});
    const Json set = room.view()["set"];
    EXPECT_EQ(room.view()["focus"], true);
    EXPECT_THAT(column_of(room.pupils[0]->call("lesson.words")["words"], "learnt/text"),
                ElementsAre("mot 7", "mot 8", "mot 9", "mot 10"));
    room.world.restart();
    room.come_back();
    Json pairs = room.teacher.call("sets.get", {{"set", set}})["set"]["pairs"];
    pairs[8]["term"] = "terme 8";
    room.teacher.call("sets.update", {{"set", set}, {"revision", 1}, {"pairs", pairs}});
    room.teacher.call("lesson.round");
    for (Person* pupil : room.pupils) {
        play_out(room.table_of(*pupil));
        EXPECT_THAT(terms_played_by(*pupil), UnorderedElementsAre("term 7", "terme 8", "term 9", "term 10"));
    }
    EXPECT_EQ(room.teacher.outcome("lesson.configure", {{"words", words_from(19, 2)}}), "not_found");
    EXPECT_EQ(room.teacher.outcome("lesson.configure", {{"words", words_from(0, 1)}}), "bad_request");
    EXPECT_FALSE(room.teacher.call("lesson.configure", {{"words", Json::array()}})["lesson"].contains("chosen_words"));
}

TEST(TodaysWords, TheBoardHoldsThemAllUnlessTheTeacherHasChosenOne) {
    World world;
    Person& teacher = world.admin("Teacher");
    const std::string set = teacher.create_set(48);
    EXPECT_EQ(teacher.call("lesson.create", {{"set", set}, {"words", words_from(0, 15)}})["lesson"]["pairs"], 15);
    EXPECT_EQ(teacher.call("lesson.configure", {{"words", words_from(0, 30)}})["lesson"]["pairs"], 12);
    EXPECT_EQ(teacher.call("lesson.configure", {{"words", words_from(0, 9)}, {"pairs", 6}})["lesson"]["pairs"], 6);
    EXPECT_FALSE(teacher.call("lesson.configure", {{"set", "builtin-fr-food"}})["lesson"].contains("chosen_words"));
}

TEST(TodaysWords, AWaitingPupilStudiesThem) {
    Classroom room({"Ada"}, {{"words", words_from(7, 4)}});
    Person& ada = *room.pupils[0];
    const Json ids = column_of(ada.call("lesson.words")["words"], "word");
    const Json sitting =
        ada.call("study.start", {{"mode", "practice"}, {"set", room.view()["set"]}, {"words", ids}})["sitting"];
    EXPECT_EQ(sitting["words"], 4);
    EXPECT_EQ(sitting["step"]["kind"], "meet");
}

TEST(TodaysWords, WhatAClassGotWrongIsItsWeakestAndComesFirstUntilItIsRecalled) {
    Classroom room({"Ada", "Ben"});
    const Json about{{"class", room.made["id"]}, {"set", room.view()["set"]}};
    const Json check = start_check(room, {{"words", words_from(10, 3)}});
    take_exercise(*room.pupils[0], check, {{"term 10", ""}, {"term 11", ""}});
    take_exercise(*room.pupils[1], check, {{"term 11", ""}});
    EXPECT_THAT(column_of(room.teacher.call("class.weakest", about)["words"], "term"),
                ElementsAre("term 11", "term 10"));

    const auto missed = [&] {
        Json words = room.pupils[0]->call("stats.get")["words"];
        std::erase_if(words.get_ref<Json::array_t&>(), [](const Json& row) { return row["missed"] == false; });
        return column_of(words, "term");
    };
    room.teacher.call("lesson.round");
    const std::vector<Person*> seats = room.table_of(*room.pupils[0]);
    for (int card = 0; card < 8; card += 2) { // Every card is shown, but nobody has a chance that they take.
        Person& mover = *seats.at(seats[0]->call("room.get")["game"].value("turn", 0));
        mover.outcome("game.flip", {{"card", card}});
        mover.outcome("game.flip", {{"card", card + 1}});
    }
    room.teacher.call("lesson.end_round");
    EXPECT_THAT(terms_played_by(*room.pupils[0]), testing::IsSupersetOf({"term 10", "term 11"}));
    EXPECT_THAT(missed(), testing::IsSupersetOf({"term 10", "term 11"}));
    take_exercise(*room.pupils[0], start_check(room, {{"words", words_from(10, 1)}}));
    EXPECT_THAT(missed(), testing::AllOf(testing::Contains("term 11"), testing::Not(testing::Contains("term 10"))));
}

TEST(TodaysWords, APlanIsKeptUntilTheClassNextHasALesson) {
    Classroom room({"Ada"});
    const Json plan{{"set", room.view()["set"]}, {"words", words_from(3, 2)}};
    Json request = plan;
    request["class"] = room.made["id"];
    room.teacher.call("class.plan", request);
    room.world.restart();
    room.come_back();
    EXPECT_EQ(room.teacher.call("class.list")["classes"][0]["next_lesson"], plan);
    room.teacher.call("lesson.create", request);
    EXPECT_FALSE(room.teacher.call("class.list")["classes"][0].contains("next_lesson"));
}

TEST(Teams, AreEvenPlayEachOtherAndAddUpAsTheGamesGo) {
    Classroom room({"Ada", "Ben", "Cy", "Di", "Ed", "Flo"});
    EXPECT_EQ(room.teacher.outcome("lesson.configure", {{"teams", 1}}), "bad_request");
    room.teacher.call("lesson.configure", {{"teams", 2}, {"show_standings", false}});
    const Json teams = room.of_members("team");
    EXPECT_THAT(teams, UnorderedElementsAre(0, 0, 0, 1, 1, 1));
    room.world.restart();
    room.come_back();
    EXPECT_EQ(room.of_members("team"), teams);
    room.teacher.call("lesson.round");
    for (Person* pupil : room.pupils) {
        const std::vector<Person*> seats = room.table_of(*pupil);
        EXPECT_NE(lesson_of(*seats[0])["team"], lesson_of(*seats[1])["team"]);
    }
    find_one_pair(room, *room.pupils[0]);
    EXPECT_THAT(room.of_members("points"), UnorderedElementsAre(1, 0, 0, 0, 0, 0));
    const Json seen = lesson_of(*room.pupils[0]);
    EXPECT_THAT(column_of(seen["team_standings"], "points"), ElementsAre(1, 0));
    EXPECT_THAT(seen["standings"], IsEmpty());
    EXPECT_EQ(room.view()["leaders"], 0);

    room.teacher.call("lesson.set_team", {{"pupil", room.pupils[0]->id()}, {"team", 1 - teams[0].get<int>()}});
    EXPECT_EQ(room.world.guest("Late").call("lesson.join", {{"code", room.code}})["lesson"]["team"], teams[0]);
    EXPECT_EQ(room.teacher.outcome("lesson.set_team", {{"pupil", room.pupils[0]->id()}, {"team", 2}}), "bad_request");
}

TEST(Standings, NameTheUpperHalfWithoutSplittingATieOrShowingWhoIsLast) {
    Classroom room({"Ada", "Ben", "Cy", "Di", "Ed", "Flo"});
    room.teacher.call("lesson.round");
    EXPECT_EQ(room.view()["leaders"], 0);
    for (Person* pupil : room.pupils) {
        find_one_pair(room, *pupil);
    }
    EXPECT_THAT(column_of(room.view()["standings"], "rank"), ElementsAre(1, 1, 1, 4, 4, 4));
    EXPECT_THAT(column_of(lesson_of(*room.pupils[0])["standings"], "rank"), ElementsAre(1, 1, 1));
}

TEST(TeamBoard, TheTeacherTurnsTheCardsAndItOutlivesARestart) {
    Classroom room({}, {{"words", words_from(0, 4)}, {"hold", true}, {"turn_s", 5}});
    Person& teacher = room.teacher;
    EXPECT_EQ(teacher.outcome("lesson.flip", {{"card", 0}}), "no_game");
    teacher.call("lesson.board", {{"names", {"Red", "Blue"}}});
    EXPECT_EQ(teacher.outcome("lesson.board"), "too_early");
    const Json watch{{"game", room.view()["board"]}};
    teacher.call("lesson.flip", {{"card", 0}});
    room.world.wait(10min);
    room.world.restart();
    room.come_back();
    EXPECT_EQ(teacher.call("lesson.watch", watch)["game"]["cards"][0]["state"], "up");
    std::minstd_rand guesses(1); // NOLINT(cert-msc32-c, cert-msc51-cpp): the same game every time.
    for (int tries = 0; room.view()["playing"] == true && tries < 2000; ++tries) {
        teacher.outcome("lesson.flip", {{"card", guesses() % 8}});
    }
    const Json scores = teacher.last("game.over")["scores"];
    EXPECT_THAT(column_of(room.view()["team_standings"], "points"), UnorderedElementsAreArray(scores));
    EXPECT_THAT(room.view()["standings"], IsEmpty());
    const Json report = teacher.call("lesson.report", {{"code", room.code}});
    EXPECT_THAT(column_of(report["pupils"], "name"), ElementsAre("Red", "Blue"));
    EXPECT_EQ(report["words"].size(), 4);
    EXPECT_THAT(teacher.call("scores.top", {{"mode", "words"}, {"pairs", 4}})["scores"], IsEmpty());

    teacher.call("lesson.board");
    EXPECT_EQ(teacher.call("lesson.watch", {{"game", room.view()["board"]}})["game"]["turn"], 1);
    teacher.call("lesson.close");
    EXPECT_EQ(room.world.console().call("admin.status")["rooms"], 0);
}

TEST(Checks, AreTheSameForEveryoneAndKeepNearlyRightApart) {
    Classroom room({"Ada", "Ben", "Cy"});
    const Json set = room.teacher.call("sets.create", {{"name", "Food"},
                                                       {"from", "en"},
                                                       {"to", "fr"},
                                                       {"pairs",
                                                        {{{"term", "tea"}, {"translation", "thé"}},
                                                         {{"term", "car"}, {"translation", "voiture"}},
                                                         {{"term", "bread"}, {"translation", "pain"}}}}})["set"]["id"];
    room.teacher.call("lesson.configure", {{"set", set}});
    const Json check = start_check(room, {{"style", "typing"}});
    Person& ada = *room.pupils[0];
    const Json asked = ada.call("review.start", {{"exercise", check}});
    EXPECT_THAT(column_of(asked["questions"], "choices"), Each(IsEmpty()));
    EXPECT_THAT(column_of(room.pupils[1]->call("review.start")["questions"], "word"),
                UnorderedElementsAreArray(column_of(asked["questions"], "word")))
        << "A client that knows no exercises is asked the same.";
    take_exercise(ada, check, {{"tea", "the"}, {"car", "auto"}, {"bread", "pain"}});
    take_exercise(*room.pupils[1], check, {{"tea", "thé"}, {"car", "Auto "}, {"bread", ""}});
    EXPECT_EQ(ada.outcome("review.overrule", {{"word", asked["questions"][0]["word"]}}), "forbidden");
    const auto sheet = [&] { return room.teacher.call("lesson.report", {{"code", room.code}})["checks"].at(0); };
    EXPECT_THAT(column_of(sheet()["pupils"], "percent"), ElementsAre(50, 33, 0));
    EXPECT_THAT(column_of(sheet()["pupils"], "nearly"), ElementsAre(1, 0, 0));
    const Json car = sheet()["words"][0];
    EXPECT_THAT(column_of(car["given"], "times"), ElementsAre(2));

    Json accept{{"exercise", check}, {"number", car["number"]}, {"answer", "AUTO"}};
    room.teacher.call("exercise.accept", accept);
    take_exercise(*room.pupils[2], check, {{"tea", ""}, {"car", "auto"}, {"bread", ""}});
    room.world.restart();
    room.come_back();
    EXPECT_THAT(column_of(sheet()["pupils"], "right"), ElementsAre(2, 2, 1));
    EXPECT_THAT(room.of_members("right"), ElementsAre(3, 2, 1));
    EXPECT_THAT(column_of(ada.call("stats.get")["words"], "wrong_answers"), Each(0));
    EXPECT_THAT(column_of(room.teacher.call("exercise.list", {{"pupil", ada.id()}})["exercises"], "work/percent"),
                ElementsAre(83));
    EXPECT_THAT(ada.call("account.export")["text"], testing::HasSubstr(R"("type":"mark")"));

    accept["accepted"] = false;
    EXPECT_THAT(column_of(room.teacher.call("exercise.accept", accept)["pupils"], "right"), ElementsAre(1, 1, 0));
    accept["answer"] = "bagnole";
    EXPECT_EQ(room.teacher.outcome("exercise.accept", accept), "not_found");
}

TEST(Checks, CanBePausedAndEndedAndADoubleTapLeavesOneColumn) {
    Classroom room({"Ada", "Ben"});
    start_check(room);
    const Json check = start_check(room, {{"style", "choice"}, {"size", 3}});
    const auto choices = [&](Person& pupil) {
        std::map<std::string, std::set<std::string>> all;
        for (const Json& question : Json(pupil.call("review.start", {{"exercise", check}})["questions"])) {
            all[question["word"]] = question["choices"];
        }
        return all;
    };
    EXPECT_EQ(choices(*room.pupils[0]), choices(*room.pupils[1]));
    Person& ada = *room.pupils[0];
    const Json question = ada.call("review.start", {{"exercise", check}})["questions"][0];
    Json answer{{"exercise", check}, {"word", question["word"]}, {"style", "choice"}, {"answer", ""}};
    room.teacher.call("lesson.configure", {{"paused", true}});
    EXPECT_EQ(ada.outcome("review.answer", answer), "paused");
    room.teacher.call("lesson.configure", {{"paused", false}});
    ada.call("review.answer", answer);
    answer["answer"] = right_answer_to(question);
    EXPECT_EQ(ada.call("review.answer", answer)["mark"], "wrong");
    EXPECT_EQ(ada.call("review.start", {{"exercise", check}})["answered"], 1);
    EXPECT_EQ(room.teacher.outcome("exercise.delete", {{"exercise", check}}), "too_early");
    room.teacher.call("lesson.end_check");
    EXPECT_EQ(ada.outcome("review.answer", answer), "conflict");
    EXPECT_EQ(room.teacher.call("gradebook.get", {{"class", room.made["id"]}})["exercises"].size(), 1);
}

TEST(InTheRoom, AGuestWhoIsAPupilIsMergedWithTheirResultsAndTheirDevice) {
    Classroom room({"Ada", "Arthur Roberts"});
    const std::string arthur = room.pupils[1]->id();
    room.pupils[1]->call("lesson.leave");
    Person& guest = room.world.connect();
    EXPECT_EQ(guest.call("lesson.peek", {{"code", room.code}})["takes_codes"], true);
    guest.sign_in("auth.guest", {{"name", "arthur roberts"}}).call("lesson.join", {{"code", room.code}});
    EXPECT_THAT(room.of_members("namesake"), ElementsAre(nullptr, arthur, nullptr));
    room.pupils[1] = &guest;
    room.teacher.call("lesson.round");
    const Json merge{{"guest", guest.id()}, {"pupil", arthur}};
    EXPECT_EQ(room.teacher.outcome("lesson.merge", merge), "too_early");
    play_out(room.table_of(guest));
    take_exercise(guest, start_check(room, {{"size", 3}}));
    const Json points = room.of_members("points")[1];

    room.teacher.call("lesson.merge", merge);
    EXPECT_EQ(guest.last("lesson.changed")["lesson"]["departure"], "merged");
    EXPECT_EQ(room.teacher.outcome("lesson.merge", merge), "not_found");
    for (int time = 0; time < 2; ++time) {
        Person& device = room.world.resume(guest);
        EXPECT_EQ(device.id(), arthur);
        EXPECT_EQ(lesson_of(device)["last_result"]["points"], points);
        EXPECT_THAT(room.of_members("name"), ElementsAre("Ada", "Arthur Roberts"));
        EXPECT_THAT(room.of_members("right"), ElementsAre(0, 3));
        EXPECT_EQ(device.call("stats.get")["games"], 1);
        room.world.restart();
        room.teacher.reconnect();
    }
    EXPECT_THAT(
        column_of(room.teacher.call("gradebook.get", {{"class", room.made["id"]}})["pupils"][1]["cells"], "percent"),
        ElementsAre(100));
}

TEST(InTheRoom, APupilWhoWasRemovedIsToldSoAndCanBeLetBackIn) {
    Classroom room({"Ada"});
    const Json who{{"pupil", room.pupils[0]->id()}};
    room.teacher.call("lesson.remove", who);
    EXPECT_EQ(room.pupils[0]->last("lesson.changed")["lesson"]["departure"], "removed");
    EXPECT_THAT(column_of(room.view()["removed"], "name"), ElementsAre("Ada"));
    room.teacher.call("lesson.readmit", who);
    EXPECT_THAT(room.view()["removed"], IsEmpty());
    EXPECT_EQ(room.world.connect().call("auth.pupil", room.slip(room.made["pupils"][0]))["lesson"], room.code);
}

TEST(InTheRoom, AResultOutlivesARestartAndATakeOverAndNoRefusedGameIsOffered) {
    Classroom room({"Ada", "Ben", "Cy", "Di"});
    room.teacher.call("lesson.round");
    const std::vector<Person*> quick = room.table_of(*room.pupils[0]);
    const Json scores = play_out(quick)["scores"];
    Person& slow =
        **std::ranges::find_if(room.pupils, [&](Person* each) { return std::ranges::count(quick, each) == 0; });
    room.teacher.call("lesson.take_over", {{"pupil", slow.id()}});
    room.world.restart();
    room.come_back();
    const Json finished = lesson_of(*quick[0]);
    EXPECT_EQ(finished["last_result"], (Json{{"round", 1},
                                             {"points", scores[0]},
                                             {"other_points", scores[1]},
                                             {"opponent", quick[1]->signed_in()["user"]["name"]}}));
    EXPECT_EQ(finished["may_play"], false);
    EXPECT_EQ(lesson_of(slow)["last_result"], (Json{{"round", 1}, {"points", 0}}));
    EXPECT_EQ(lesson_of(slow)["may_play"], false);
}

TEST(InTheRoom, AGameAgainstTheComputerHoldsTheClassUpForAMinuteAtMost) {
    Classroom room({"Ada", "Ben", "Cy"});
    room.teacher.call("lesson.round");
    EXPECT_EQ(room.world.guest("Late").call("lesson.join", {{"code", room.code}})["lesson"]["may_play"], true);
    for (Person* pupil : room.pupils) {
        const std::vector<Person*> seats = room.table_of(*pupil);
        seats[1] == nullptr ? pupil->disconnect() : (void)play_out(seats);
    }
    EXPECT_EQ(room.view()["round_left_ms"], 60'000);
    room.world.wait(59s);
    EXPECT_EQ(room.view()["playing"], true);
    room.world.wait(1s);
    EXPECT_EQ(room.view()["playing"], false);

    Classroom alone({"Ada"});
    alone.teacher.call("lesson.round");
    alone.world.wait(10min);
    EXPECT_EQ(alone.view()["playing"], true);
}

TEST(InTheRoom, TheLessonEndsWithWhatEachPupilHasLearnt) {
    Classroom room({"Ada", "Ben"}, {{"words", words_from(0, 4)}});
    room.teacher.call("lesson.round");
    play_out(room.table_of(*room.pupils[0]));
    room.world.wait(1s);
    take_exercise(*room.pupils[0], start_check(room), {{"term 2", "non"}});
    room.teacher.call("lesson.close");
    const Json farewell = room.pupils[0]->last("lesson.changed")["lesson"];
    EXPECT_EQ(farewell["departure"], "ended");
    EXPECT_EQ(farewell["summary"]["games"], 1);
    EXPECT_THAT(column_of(farewell["summary"]["learnt"], "learnt/text"),
                UnorderedElementsAre("mot 0", "mot 1", "mot 3"));
    EXPECT_THAT(column_of(farewell["summary"]["to_practise"], "known/text"), ElementsAre("term 2"));
    EXPECT_THAT(column_of(farewell["summary"]["checks"], "work/right"), ElementsAre(3));
    EXPECT_THAT(room.pupils[1]->last("lesson.changed")["lesson"]["summary"]["checks"], IsEmpty());
}

} // namespace
} // namespace pairlez::test
