// What one client can make everyone else wait for. Work is counted here; its time belongs to the benchmarks.

#include "common/base/limits.hpp"
#include "tests/support/scene.hpp"
#include "tests/work/work_meter.hpp"

namespace pairlez::test {
namespace {

using enum World::Thread;
using namespace std::chrono_literals;

constexpr std::int64_t mib = limits::mib;

const SceneFile& largest_scene() {
    static const SceneFile file({.pairs = limits::set_pairs, .words = 25'000, .pupils = limits::pupils_in_a_class - 1});
    return file;
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

std::string quoted(const std::string& text) {
    return '"' + text + '"';
}

std::string list_of(const std::string& item, std::size_t times) {
    return '[' + repeated(item + ',', times - 1) + item + ']';
}

/// In the order that is slowest to normalise.
std::string pile_of_marks(std::size_t bytes) {
    return 'a' + repeated("\u0301", (bytes / 4) - 1) + repeated("\u0316", bytes / 4);
}

std::string largest_list_of_pairs() {
    std::string list = "[";
    for (std::size_t row = 0; row < limits::set_pairs; ++row) {
        const std::string word = quoted(std::to_string(row) + pile_of_marks(56));
        list.append(R"({"term":)").append(word).append(R"(,"translation":)").append(word).append("},");
    }
    list.back() = ']';
    return list;
}

/// The request with each field in turn made hostile, and then as it is.
std::vector<std::string> variants_of(const RequestText& usual) {
    static const std::vector<std::string> texts{quoted(repeated("\u200b", 31)),
                                                quoted(pile_of_marks(60)),
                                                quoted(pile_of_marks(limits::bytes_in_a_field)),
                                                quoted(repeated("\uFDFA", limits::bytes_in_a_field / 3)),
                                                quoted(pile_of_marks(limits::message - 1000)),
                                                R"("\u0000\u001b[2J'; DROP TABLE users; --%s{}<b>")"};
    static const std::vector<std::string> lists{list_of(quoted(pile_of_marks(60)), limits::pupils_in_a_class),
                                                list_of(quoted(repeated("я", 32)), limits::pupils_in_a_class),
                                                list_of(R"("a")", limits::rows_in_a_field), list_of(R"("")", 1'000'000),
                                                largest_list_of_pairs()};
    std::vector<std::string> variants;
    for (const auto& [fields, values] : {std::pair{&usual.text_fields, &texts}, {&usual.list_fields, &lists}}) {
        for (const std::string& field : *fields) {
            for (const std::string& value : *values) {
                RequestText hostile = usual;
                hostile.fields[field] = value;
                variants.push_back(hostile.json());
            }
        }
    }
    variants.push_back(usual.json());
    return variants;
}

/// Reading a whole set of 20,000 pairs takes 4 MiB, and one pass over 25,000 words about 200,000 steps.
void expect_to_be_brief(WorkMeter& meter, const std::string& request) {
    const auto size = static_cast<std::int64_t>(request.size());
    const Work on_io = meter.longest(io);
    const Work on_storage = meter.longest(storage);
    EXPECT_LT(on_io.bytes, (1 * mib) + size); // A large message is copied once, for a worker.
    EXPECT_LT(on_storage.bytes, (2 * mib) + (3 * size));
    EXPECT_LT(on_storage.sql_steps, 150'000);
}

TEST(Work, NoRequestHoldsUpTheGamesWhateverItsFieldsHold) {
    std::set<std::string> never_done;
    for (RequestText usual : usual_requests()) {
        never_done.insert(usual.type);
        Scene scene(largest_scene());
        for (auto& [name, value] : usual.fields) {
            value = scene.filled(value);
        }
        for (const std::string& request : variants_of(usual)) {
            // The pupil goes before the guest and the teacher, who can end her game.
            for (const std::size_t who : {1, 0, 2}) {
                if (who != 2 && request.size() > 3'500'000) { // Nobody's gets further than the decoder.
                    continue;
                }
                SCOPED_TRACE(testing::Message() << "actor " << who << ": " << request.substr(0, 150));
                Wire& actor = scene.actor(who);
                WorkMeter meter(scene.world);
                actor.begin(request);
                scene.world.settle();
                expect_to_be_brief(meter, request);
                ASSERT_FALSE(actor.is_waiting());
                EXPECT_THAT(actor.outcome(), testing::Not(testing::AnyOf("storage_failed", "busy")));
                if (actor.outcome() == "ok" || (usual.type == "auth.login" && actor.outcome() == "bad_credentials")) {
                    never_done.erase(usual.type);
                }
            }
        }
    }
    // The scene has no place for these. Every other request did its real work for somebody.
    EXPECT_THAT(never_done, testing::UnorderedElementsAre(
                                "room.join", "room.edit_together", "room.add_computer", "room.remove", "game.continue",
                                "game.claim", "auth.ticket", "auth.setup", "lesson.round", "lesson.check",
                                "lesson.play", "lesson.board", "lesson.flip", "lesson.merge", "admin.archive_year",
                                "admin.restore_year", "admin.delete_year"));
}

TEST(Work, QuestionsAndAnswersReadAFewWordsOfALongHistory) {
    Scene scene(largest_scene());
    scene.actor(0).begin(R"({"type":"study.today"})"); // The first looks for where the set's new words begin.
    scene.world.settle();
    for (const char* request : {R"({"type":"review.start"})", R"({"type":"review.start","language":"fr"})",
                                R"({"type":"review.start","game":"$ENDED"})", R"({"type":"study.today"})",
                                R"({"type":"study.answer","sitting":"$SITTING","step":1,"answer":"mot"})",
                                R"({"type":"review.answer","word":"$WORD","style":"typing","answer":"mot"})"}) {
        const std::string filled = scene.filled(request);
        WorkMeter meter(scene.world);
        scene.actor(0).begin(filled);
        scene.world.settle();
        EXPECT_LT(meter.total(reports).sql_steps, 50'000) << request;
        EXPECT_LT(meter.total(reports).bytes + meter.total(worker).bytes, mib) << request;
        EXPECT_EQ(scene.actor(0).outcome(), "ok");
    }
}

TEST(Work, ARoundQueuesBehindSlowRequestsTwiceAndNotOnceForEachTable) {
    World world;
    Person& teacher = world.admin("Teacher");
    const Json lesson{
        {"code", teacher.call("lesson.create", {{"set", "builtin-fr-food"}, {"focus", true}})["lesson"]["code"]}};
    for (int pupil = 0; pupil < 28; ++pupil) {
        world.guest("Pupil").call("lesson.join", lesson);
    }
    WorkMeter meter(world);
    teacher.call("lesson.round");
    EXPECT_LE(meter.jobs(reports), 2);
}

TEST(Work, AnswersCopiedForOneWordCostNoMoreAsTheyPileUp) {
    World world;
    Person& guest = world.guest("Sam");
    const auto copy = [&](int batch) {
        const Json request{{"server", "s"}, {"visitor", "v"}, {"part", answers_to(std::vector(100, 7), batch)}};
        WorkMeter meter(world);
        EXPECT_EQ(guest.call("history.import", request)["reviews"], 100);
        return std::pair{meter.total(storage).sql_steps, meter.total(reports).sql_steps};
    };
    std::vector<std::pair<std::int64_t, std::int64_t>> steps;
    steps.reserve(60);
    for (int batch = 0; batch < 60; ++batch) {
        steps.push_back(copy(batch));
    }
    EXPECT_LT(steps.back().first, steps[1].first + 100);
    EXPECT_LT(steps.back().second, steps[25].second + 100);
}

TEST(Work, GamesAgainstTheComputerKeepNoOldCopyOfTheirSet) {
    World world;
    Person& owner = world.guest("Owner");
    const std::string set = owner.create_set(limits::set_pairs);
    Wire renamer(world);
    renamer.begin(Json{{"type", "auth.resume"}, {"token", owner.token()}}.dump());
    world.settle();
    std::int64_t after_the_first = 0;
    for (int revision = 1; revision <= 6; ++revision) {
        Person& player = world.guest("Player");
        player.call("room.create", {{"mode", "words"}, {"set", set}});
        player.call("room.add_computer", {{"level", "perfect"}});
        player.call("room.ready");
        renamer.begin(Json{{"type", "sets.update"}, {"set", set}, {"revision", revision}, {"name", "New"}}.dump());
        world.settle();
        ASSERT_EQ(player.call("room.get")["room"]["set_summary"]["revision"], revision + 1);
        after_the_first = revision == 1 ? WorkMeter::bytes_in_use() : after_the_first;
    }
    EXPECT_LT(WorkMeter::bytes_in_use() - after_the_first, 2 * mib);
}

TEST(Work, RoomsWithManyLargeSetsShareAFixedAmountOfMemory) {
    World world;
    const std::string create =
        R"({"type":"sets.create","name":"Large","from":"en","to":"fr","pairs":)" + largest_list_of_pairs() + '}';
    const std::int64_t before = WorkMeter::bytes_in_use();
    for (int room = 0; room < 12; ++room) {
        Person& player = world.guest("Player");
        player.send_text(create);
        world.settle();
        player.call("room.create",
                    {{"mode", "words"}, {"seats", 1}, {"set", player.call("sets.list")["sets"].back()["id"]}});
        player.call("room.ready");
    }
    EXPECT_LT(WorkMeter::bytes_in_use() - before, limits::bytes_of_decks + (10 * mib));
}

} // namespace
} // namespace pairlez::test
