#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

using std::chrono::days;
using testing::Contains;
using testing::ElementsAre;

/// "mot 7" for "term 7", and the other way round.
std::string partner_of(const std::string& text) {
    return (text.starts_with("mot") ? "term" : "mot") + text.substr(text.find(' '));
}

/// Plays alone. In each game they look at every card, take one word for another, and then make no mistake.
struct Learner {
    explicit Learner(int set_size = 100) : set(person.create_set(set_size)) {}

    void play(bool focus = false) {
        constexpr int pairs = 12;
        person.call(
            "room.create",
            {{"mode", "words"}, {"set", set}, {"seats", 1}, {"pairs", pairs}, {"reveal_ms", 0}, {"focus", focus}});
        person.call("room.ready");
        game = person.last("game.started")["game"]["id"];
        places.clear();
        std::set<std::string> left;
        for (int card = 0; card < 2 * pairs; ++card) {
            // A first card whose partner has been shown would be a chance, so that one is taken.
            const std::string text = person.flip(card)["face"]["text"];
            places[text] = card;
            left.insert(text);
            const Json flipped = person.last("game.flipped");
            if (!flipped.contains("outcome") && places.contains(partner_of(text))) {
                person.flip(places[partner_of(text)]);
            }
            if (person.last("game.flipped").value("outcome", "") == "match") {
                left.erase(text);
                left.erase(partner_of(text));
            }
            if (missed.empty() && flipped.contains("outcome")) {
                mix_up(left);
            }
        }
        for (const std::string& text : left) {
            if (text.starts_with("term")) {
                person.flip(places[text]);
                person.flip(places[partner_of(text)]);
            }
        }
        person.call("room.leave");
    }

    void mix_up(const std::set<std::string>& left) {
        const auto known =
            std::ranges::find_if(left, [&](const auto& text) { return left.contains(partner_of(text)); });
        if (known != left.end()) {
            missed = partner_of(*known);
            taken_for = *std::ranges::find_if(left, [&](const auto& text) { return text != missed && text != *known; });
            person.flip(places[missed]);
            person.flip(places[taken_for]);
        }
    }

    Json answer(const Json& question, const std::string& text, const std::string& of_game = "") {
        Json request{{"word", question["word"]}, {"style", "typing"}, {"answer", text}};
        request.update(of_game.empty() ? Json::object() : Json{{"game", of_game}});
        return person.call("review.answer", request);
    }

    World world;
    Person& person = world.account("Learner");
    std::string set;
    std::string game;
    std::map<std::string, int> places;
    std::string missed; ///< A term.
    std::string taken_for;
};

Json without(Json answer, const char* field = "re") {
    answer.erase(field);
    return answer;
}

Json history_exported_by(Person& away, const Json& bookmark = "") {
    return without(without(away.call("history.export", {{"bookmark", bookmark}})), "type");
}

int copy_home(Person& away, Person& home, int most_parts = 100) {
    Json request{{"server", "Kitchen"}, {"visitor", away.id()}};
    Json imported = home.call("history.import", request);
    int added = 0;
    for (bool more = true; more && most_parts > 0; --most_parts) {
        request["part"] = history_exported_by(away, imported["bookmark"]);
        imported = home.call("history.import", request);
        EXPECT_EQ(imported["refused"], 0);
        added += imported["games"].get<int>() + imported["reviews"].get<int>();
        more = request["part"]["more"];
    }
    return added;
}

TEST(Learning, AMissedWordIsShownAskedFirstAndDealtAgainUntilItIsKnown) {
    Learner learner;
    learner.play();
    Person& person = learner.person;
    const Json words = person.call("history.words", {{"game", learner.game}})["words"];
    EXPECT_EQ(words[0]["term"]["text"], learner.missed);
    EXPECT_THAT(words[0]["taken_for"], ElementsAre(learner.taken_for));
    EXPECT_EQ(words[1]["chances"], words[1]["recalls"]);

    const Json questions = person.call("review.start", {{"game", learner.game}})["questions"];
    EXPECT_EQ(questions.size(), 10);
    EXPECT_EQ(questions[0]["prompt"]["text"], learner.missed);
    EXPECT_EQ(questions[0]["choices"].size(), 4);
    EXPECT_THAT(questions[0]["choices"], Contains(partner_of(learner.missed)).Times(1));

    learner.set = person.create_set(100); // History is the word's, not the set's.
    learner.play(true);
    EXPECT_TRUE(learner.places.contains(learner.missed));
    EXPECT_EQ(person.call("review.due")["languages"][0]["words"], 23);
    // That game matched it by luck, which is not knowing it.
    const Json lucky = person.call("history.words", {{"game", learner.game}})["words"][0];
    ASSERT_EQ(lucky["term"]["text"], learner.missed);
    ASSERT_EQ(lucky["chances"], 0);
    learner.play(true);
    EXPECT_TRUE(learner.places.contains(learner.missed));
    learner.play(true);
    EXPECT_FALSE(learner.places.contains(learner.missed));
}

TEST(Learning, AMissedWordIsDueWithoutACheckAndALongCheckGoesOn) {
    Learner learner;
    learner.play();
    Person& person = learner.person;
    EXPECT_EQ(person.call("study.today")["due"], 1);
    const Json due = person.call("review.start")["questions"];
    ASSERT_EQ(due.size(), 1);
    EXPECT_EQ(due[0]["prompt"]["text"], learner.missed);
    learner.answer(due[0], "");
    EXPECT_EQ(person.call("study.today")["due"], 0);

    EXPECT_EQ(person.call("review.start", {{"game", learner.game}})["more"], 2);
    const Json rest = person.call("review.start", {{"game", learner.game}, {"skip", 10}});
    EXPECT_EQ(rest["questions"].size(), 2);
    EXPECT_FALSE(rest.contains("more"));
}

TEST(Learning, AnswersFeedTheScheduleOnceADayAndAllAreKept) {
    Learner learner;
    learner.play();
    Person& person = learner.person;
    const Json questions = person.call("review.start", {{"game", learner.game}})["questions"];
    const std::string right = partner_of(learner.missed);
    EXPECT_EQ(without(learner.answer(questions[0], "no idea", learner.game)), Json({{"type", "ok"},
                                                                                    {"mark", "wrong"},
                                                                                    {"expected", right},
                                                                                    {"counted", true},
                                                                                    {"due_in_days", 1},
                                                                                    {"can_overrule", true}}));
    EXPECT_EQ(without(learner.answer(questions[0], right)),
              Json({{"type", "ok"}, {"mark", "right"}, {"expected", right}, {"counted", false}, {"due_in_days", 1}}));
    EXPECT_EQ(learner.answer(questions[1], partner_of(questions[1]["prompt"]["text"]), learner.game)["due_in_days"], 2);
    const Json today = person.call("review.due")["languages"][0];
    EXPECT_EQ(today["due"], 0);
    EXPECT_EQ(Json({today["coming"][0], today["coming"][1], today["coming"][2]}), Json({1, 1, 0}));
    EXPECT_EQ(person.call("review.start")["questions"].size(), 0);

    learner.world.wait(days(1));
    EXPECT_EQ(person.call("review.start", {{"language", "it"}})["questions"].size(), 0);
    const Json due = person.call("review.start", {{"language", "fr"}})["questions"];
    ASSERT_EQ(due.size(), 1);
    EXPECT_EQ(due[0]["choices"].size(), 4);
    EXPECT_EQ(learner.answer(due[0], right)["counted"], true);
    EXPECT_EQ(person.call("review.due")["languages"][0]["due"], 0);
    EXPECT_EQ(person.call("history.export")["reviews"].size(), 4);
    EXPECT_THAT(person.call("account.export")["text"].get<std::string>(), testing::HasSubstr(R"("answer":"no idea")"));
}

TEST(Learning, AnyTranslationInTheSetIsRightAndNoneIsAWrongChoice) {
    Learner learner(12);
    learner.play();
    Person& person = learner.person;
    Json pairs = person.call("sets.get", {{"set", learner.set}})["set"]["pairs"];
    for (const Json& pair : Json(pairs)) {
        pairs.push_back({{"term", learner.missed}, {"translation", pair["translation"]}});
    }
    pairs.push_back({{"term", learner.missed}, {"translation", "l’été"}});
    person.call("sets.update", {{"set", learner.set}, {"revision", 1}, {"pairs", pairs}});
    const Json question = person.call("review.start", {{"game", learner.game}})["questions"][0];
    EXPECT_EQ(question["choices"].size(), 1);
    const Json marked = learner.answer(question, "ete", learner.game);
    EXPECT_EQ(marked["mark"], "nearly");
    EXPECT_EQ(marked["expected"], "l’été");
    EXPECT_EQ(person.outcome("review.answer", {{"word", question["word"]}, {"style", "typing"}, {"answer", "a\nb"}}),
              "bad_request");
    EXPECT_EQ(person.outcome("review.answer", {{"word", "no"}, {"style", "typing"}, {"answer", ""}}), "not_found");
}

TEST(History, AReplayIsWhatThePlayersWereToldAndOnlyAfterTheEnd) {
    Duel duel;
    const Json dealt = duel.north.last("game.started")["game"];
    for (const char* type : {"history.replay", "history.words", "review.start"}) {
        EXPECT_EQ(duel.north.outcome(type, {{"game", dealt["id"]}}), "not_found");
    }
    EXPECT_EQ(duel.north.call("history.list")["games"].size(), 0);
    EXPECT_EQ(duel.north.call("history.export")["games"].size(), 0);
    const Json over = duel.play_out();
    const Json replay = duel.south.call("history.replay", {{"game", dealt["id"]}});
    std::vector<Json> flips;
    for (const Json& step : replay["steps"]) {
        if (step.contains("flipped")) {
            flips.push_back(step["flipped"]);
        }
    }
    EXPECT_EQ(replay["game"], dealt);
    EXPECT_EQ(flips, duel.south.all("game.flipped"));
    EXPECT_EQ(replay["result"], over);
    const Json listed = duel.south.call("history.list", {{"language", "fr"}})["games"][0];
    EXPECT_EQ(listed["opponent"], "North");
    EXPECT_EQ(Json({listed["opponent_score"], listed["score"]}), over["scores"]);
}

TEST(Copying, ProgressIsWholeAtHomeHoweverOftenTheCopyIsCutOrRepeated) {
    Duel duel;
    for (int game = 0; game < 6; ++game) {
        const Json id = duel.play_out()["game"];
        const Json word = duel.south.call("review.start", {{"game", id}})["questions"][0]["word"];
        duel.south.call("review.answer", {{"word", word}, {"game", id}, {"style", "choice"}, {"answer", "mot 1"}});
        duel.rematch();
    }
    World world;
    Person& home = world.account("South");
    EXPECT_EQ(copy_home(duel.south, home, 1), 5 + 6);
    EXPECT_EQ(copy_home(duel.south, home), 1);
    EXPECT_EQ(copy_home(duel.south, home), 0);
    const Json again{{"server", "Kitchen"}, {"visitor", "another"}, {"part", history_exported_by(duel.south)}};
    for (Person* person : {&home, &duel.south}) {
        const Json imported = person->call("history.import", again);
        EXPECT_EQ(Json({imported["games"], imported["reviews"]}), Json({0, 0}));
    }
    const auto progress_of = [](Person& person) {
        Json statistics = without(person.call("stats.get"));
        std::ranges::sort(statistics["words"].get_ref<Json::array_t&>());
        return Json{statistics, person.call("review.due")["languages"]};
    };
    EXPECT_EQ(progress_of(home), progress_of(duel.south));
    const Json latest = home.call("history.list")["games"][0];
    EXPECT_EQ(latest["copied_from"], "Kitchen");
    EXPECT_EQ(without(without(latest, "id"), "copied_from"),
              without(duel.south.call("history.list")["games"][0], "id"));
    EXPECT_THAT(home.call("history.replay", {{"game", latest["id"]}})["players"], ElementsAre("North", "South"));
    EXPECT_EQ(home.call("scores.top", {{"mode", "words"}, {"pairs", 4}})["scores"].size(), 0);
    EXPECT_EQ(copy_home(duel.north, world.account("North")), 6);
    home.call("account.delete", {{"password", World::password}});
    EXPECT_EQ(world.console().call("admin.check")["problems"].size(), 0);
}

TEST(Copying, WhatTheRulesWouldNotHaveMadeIsLeftOut) {
    Learner learner;
    learner.play();
    learner.answer(learner.person.call("review.start", {{"game", learner.game}})["questions"][0], "", learner.game);
    const Json part = history_exported_by(learner.person);
    World world;
    const std::vector<std::pair<std::string, Json>> faults{
        {"/games/0/seat", 1},
        {"/games/0/starter", -1},
        {"/games/0/mode", "numbers"},
        {"/games/0/rules_version", 99},
        {"/games/0/players", Json::array()},
        {"/games/0/language", ""},
        {"/games/0/cards/0/pair", 200},
        {"/games/0/cards/0/face/text", "a\nb"},
        {"/games/0/cards/0/face/lang", "f r"},
        {"/games/0/moves/0/card", 99},
        {"/games/0/moves/0/played_ms", std::numeric_limits<std::int64_t>::max()},
        {"/games/0/moves", Json::array()},
        {"/reviews/0/term/text", ""},
        {"/reviews/0/utc_offset_min", 100'000},
    };
    for (const auto& [where, value] : faults) {
        Json spoilt = part;
        spoilt[Json::json_pointer(where)] = value;
        const Json imported =
            world.guest("Sam").call("history.import", {{"server", "X"}, {"visitor", "v"}, {"part", spoilt}});
        EXPECT_EQ(imported["refused"], 1) << where;
        EXPECT_EQ(imported["games"].get<int>() + imported["reviews"].get<int>(), 1) << where;
    }
}

} // namespace
} // namespace pairlez::test
