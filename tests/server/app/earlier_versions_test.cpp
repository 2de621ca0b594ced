// Each folder of tests/data has a version's database, and a conversation that it had on that database. Every later
// version must open the one, and answer the other at least as fully.

#include "common/base/enum_names.hpp"
#include "common/base/version.hpp"
#include "proto/client_codec.hpp"
#include "server/store/database_file.hpp"
#include "server/store/migrations.hpp"
#include "tests/support/media_files.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/uploading.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <set>

namespace pairlez::test {
namespace {

namespace fs = std::filesystem;

class Recording {
public:
    explicit Recording(const fs::path& folder)
        : world_({.max_rate = 0}, false, folder / "pairlez.db"), stored_(read_file(folder / "pairlez.db")) {}

    /// Sends the request, and gives a line of the conversation: who sent it, and what they then heard.
    Json exchange(const std::string& who, Json request) {
        const std::size_t before = people_.contains(who) ? people_[who]->received().size() : 0;
        Person& person = people_.contains(who) ? *people_[who] : *(people_[who] = &world_.connect());
        request["id"] = 1;
        person.send_text(request.dump());
        world_.settle();
        const auto& all = person.received();
        return {
            {"who", who}, {"sent", request}, {"heard", std::vector(all.begin() + static_cast<int>(before), all.end())}};
    }

    /// Whether it has every field of the old one. Values must be the same too, unless they are bound to differ.
    bool covers(const Json& now, const Json& old, const std::string& name = "") const {
        static const std::set<std::string> varying{"version", "message", "token", "uptime_s", "visited_at"};
        static const std::set<std::string> drawn{"id", "game", "set", "user", "room", "code"};
        if (old.is_structured()) {
            return now.type() == old.type() && (old.is_object() || now.size() == old.size()) &&
                   std::ranges::all_of(keys_of(old), [&](const Json::json_pointer& key) {
                       return now.contains(key) && covers(now[key], old[key], key.back());
                   });
        }
        const bool is_new_id = drawn.contains(name) && old.is_string() && !is_error_code(old) &&
                               stored_.find(old.get<std::string>()) == std::string::npos;
        return varying.contains(name) || is_new_id ? now.type() == old.type() : now == old;
    }

private:
    static std::vector<Json::json_pointer> keys_of(const Json& structure) {
        std::vector<Json::json_pointer> keys;
        for (const auto& item : structure.items()) {
            keys.push_back(Json::json_pointer() / item.key());
        }
        return keys;
    }

    static bool is_error_code(const Json& text) { return enum_named<ErrorCode>(text.get<std::string>()).has_value(); }

    World world_;
    std::string stored_;
    std::map<std::string, Person*> people_;
};

TEST(EarlierVersions, TheirDatabasesOpenAndTheirConversationsStillWork) {
    int exchanges = 0;
    for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(PAIRLEZ_SOURCE_DIR "/tests/data"), {})) {
        Recording recording(folder);
        std::ifstream lines(folder / "conversation.jsonl");
        for (std::string line; std::getline(lines, line); ++exchanges) {
            const Json old = Json::parse(line);
            const Json heard = recording.exchange(old["who"], old["sent"])["heard"];
            for (const Json& message : old["heard"]) {
                EXPECT_TRUE(std::ranges::any_of(heard, [&](const Json& now) { return recording.covers(now, message); }))
                    << folder << ' ' << old["sent"] << "\nthen: " << message << "\nnow: " << heard;
                const auto decoded = proto::decode_server_message(message.dump(), [](auto) { return proto::Reply(); });
                EXPECT_FALSE(std::holds_alternative<proto::Garbled>(decoded)) << message;
            }
        }
    }
    EXPECT_GT(exchanges, 30);
}

TEST(EarlierVersions, AnUpgradeCutsOnlyTheTiesThatACopiedGameMadeToSomeoneElsesSet) {
    const auto words_with_a_set_after = [](const std::string& change) {
        const TempFolder folder;
        fs::copy_file(PAIRLEZ_SOURCE_DIR "/tests/data/0.1.0/pairlez.db", folder / "old.db");
        SQLite::Database stored((folder / "old.db").string(), SQLite::OPEN_READWRITE);
        stored.exec(change);
        store::migrate(stored, migration_files());
        return stored.execAndGet("SELECT count(set_id) FROM word_stats").getInt();
    };
    const std::string as_copies = "UPDATE games SET copied_from = 'Elsewhere';";
    const std::string of_another = "UPDATE sets SET owner = (SELECT id FROM users WHERE name = 'Ada');";
    EXPECT_EQ(words_with_a_set_after(of_another), 4);
    EXPECT_EQ(words_with_a_set_after(as_copies), 4);
    EXPECT_EQ(words_with_a_set_after(as_copies + of_another), 0);
}

/// A class with a marked assignment and a finished lesson, and a learner in the middle of a sitting.
Json add_school(World& world, Person& teacher, Person& learner) {
    const std::string picture = upload_media(world, teacher, png_header(2));
    const Json pairs{{{"term", "owl 0"}, {"translation", "hibou 0"}, {"term_image", picture}, {"note", "At night"}},
                     {{"term", "egg 1"}, {"translation", "œuf 1"}, {"example", "Un œuf dur."}}};
    const std::string set = teacher.create_set(0, {{"name", "Birds"}, {"pairs", pairs}});
    const Json made = teacher.call("class.create", {{"name", "7B"}, {"pupils", {"Zoé", "Ali"}}})["classes"][0];
    const Json lesson =
        teacher.call("lesson.create", {{"set", set}, {"class", made["id"]}, {"reveal_ms", 0}})["lesson"]["code"];
    Person& zoe = world.connect().sign_in("auth.pupil", {{"code", made["pupils"][0]["code"]}});
    Person& ali = world.connect().sign_in("auth.pupil", {{"code", made["pupils"][1]["code"]}});
    const std::int64_t now = teacher.call("lesson.list")["lessons"][0]["created_at"];
    constexpr std::int64_t week = std::int64_t{7} * 24 * 3600 * 1000;
    const Json work = teacher.call("assignment.create", {{"class", made["id"]},
                                                         {"set", set},
                                                         {"goal", "test"},
                                                         {"size", 2},
                                                         {"due_at", now + week}})["assignment"]["id"];
    const Json asked = zoe.call("review.start", {{"exercise", work}})["questions"][0]["word"];
    zoe.call("review.answer", {{"exercise", work}, {"word", asked}, {"style", "typing"}, {"answer", "hibou 0"}});
    teacher.call("lesson.round");
    const bool zoe_is_first = zoe.call("room.get")["room"]["players"][0]["id"] == zoe.id();
    play_out({zoe_is_first ? &zoe : &ali, zoe_is_first ? &ali : &zoe});
    teacher.call("lesson.close");

    learner.call("account.avatar", {{"avatar", "frog"}});
    const Json sitting = learner.call("study.start", {{"mode", "test"}, {"set", set}})["sitting"]["id"];
    learner.call("study.answer", {{"sitting", sitting}, {"step", 0}, {"answer", "no"}});
    return {{"set", set},   {"class", made["id"]}, {"lesson", lesson},
            {"work", work}, {"picture", picture},  {"slip", made["pupils"][0]["code"]}};
}

/// Something of everything, with a game left in progress. Gives what the conversation needs to know.
Json fill_database(const fs::path& file) {
    Duel duel;
    const Json result = duel.play_out();
    duel.north.create_set(
        0,
        {{"name", "Größen"}, {"to", "de"}, {"private", true}, {"pairs", {{{"term", "big"}, {"translation", "groß"}}}}});
    duel.rematch();
    duel.south.flip(0);
    Person& sam = duel.world.guest("Sam");
    sam.call("room.create", {{"mode", "numbers"}});
    sam.call("room.ready");
    sam.call("scores.sign", {{"game", play_out({&sam})["game"]}, {"name", "Samuel"}});
    const Json school = add_school(duel.world, duel.world.admin("Ada"), sam);
    store::copy_database(duel.world.database_file(), file);
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
        .exec("PRAGMA foreign_keys = ON; DELETE FROM sets WHERE builtin; PRAGMA page_size = 512; VACUUM");
    return {{"south", duel.south.token()},
            {"sam", sam.token()},
            {"sams_id", sam.id()},
            {"school", school},
            {"set", duel.set},
            {"game", result["game"]}};
}

// For a release: run it with --gtest_also_run_disabled_tests, and commit the new folder. A released one never changes.
TEST(EarlierVersions, DISABLED_RecordThisOne) {
    const fs::path folder = fs::path(PAIRLEZ_SOURCE_DIR "/tests/data") / version();
    ASSERT_TRUE(fs::create_directories(folder));
    const Json known = fill_database(folder / "pairlez.db");
    Recording recording(folder);
    std::ofstream lines(folder / "conversation.jsonl");
    const auto say = [&](const char* who, const char* type, Json request = Json::object()) {
        request["type"] = type;
        Json line = recording.exchange(who, request);
        lines << line.dump() << '\n';
        return line["heard"].back();
    };
    say("north", "stats.get");
    say("north", "auth.login", {{"name", "North"}, {"password", World::password}});
    say("south", "auth.resume", {{"token", known["south"]}});
    say("sam", "auth.resume", {{"token", known["sam"]}});
    say("ada", "auth.login", {{"name", "Ada"}, {"password", World::password}});
    for (const char* type : {"admin.status", "admin.users", "admin.who", "admin.games", "admin.audit", "admin.check"}) {
        say("ada", type);
    }
    say("north", "sets.get", {{"set", say("north", "sets.list", {{"language", "de"}})["sets"][0]["id"]}});
    say("north", "stats.get");
    const Json& school = known["school"];
    say("ada", "class.list");
    say("ada", "lesson.list");
    say("ada", "lesson.report", {{"code", school["lesson"]}});
    say("ada", "assignment.report", {{"assignment", school["work"]}});
    say("ada", "gradebook.get", {{"class", school["class"]}});
    say("ada", "sets.get", {{"set", school["set"]}});
    say("ada", "media.missing", {{"media", {school["picture"]}}});
    say("zoe", "auth.pupil", {{"code", school["slip"]}});
    say("zoe", "exercise.list");
    say("sam", "study.get");
    say("sam", "study.progress");
    say("north", "history.list");
    say("north", "history.replay", {{"game", known["game"]}});
    say("north", "scores.own", {{"game", known["game"]}});
    say("sam", "scores.top", {{"mode", "numbers"}});
    say("sam", "scores.top", {{"mode", "words"}, {"pairs", 4}, {"language", "fr"}});
    say("south", "room.get");
    say("north", "game.flip", {{"card", 1}});
    say("south", "game.flip", {{"card", 1}, {"seq", 0}});
    say("south", "game.flip", {{"card", 1}, {"seq", 1}});
    say("south", "game.claim");
    say("north", "game.resign");
    say("south", "stats.get", {{"language", "fr"}, {"limit", 1}});
    say("south", "room.configure", {{"pairs", 2}, {"turn_s", 30}});
    say("south", "room.leave");
    say("sam", "room.leave");
    say("sam", "room.join", {{"code", say("sam", "room.list")["rooms"][0]["code"]}});
    say("north", "room.remove", {{"player", known["sams_id"]}});
    say("north", "room.add_computer", {{"level", "hard"}});
    say("north", "room.ready");
    say("north", "sets.update", {{"set", known["set"]}, {"revision", 1}, {"name", "Renamed"}});
    say("sam", "sets.delete", {{"set", known["set"]}});
    say("sam", "room.create", {{"mode", "pictures"}});
    say("ada", "admin.void_score", {{"game", known["game"]}});
    say("ada", "admin.ban", {{"user", known["sams_id"]}});
    say("new", "auth.guest", {{"name", "Zoé"}});
    say("new", "sets.create", {{"name", "Mine"}, {"from", "en"}, {"to", "it"}, {"pairs", Json::array()}});
    say("new", "auth.signup", {{"name", "Zoé"}, {"password", World::password}});
    say("new", "auth.logout");
}

} // namespace
} // namespace pairlez::test
