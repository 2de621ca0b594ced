#include "common/media/media_file.hpp"
#include "tests/support/classroom.hpp"
#include "tests/support/media_files.hpp"
#include "tests/support/uploading.hpp"

namespace pairlez::test {
namespace {

/// Empty if it is not served.
std::string served_media(World& world, const std::string& id) {
    std::string bytes;
    bool has_more = true;
    for (int index = 0; std::exchange(has_more, false); ++index) {
        world.app().read_media(id, index, [&](const Result<app::MediaPart>& part) {
            bytes += part ? part->bytes : "";
            has_more = part && !part->is_last;
        });
        world.settle();
    }
    return bytes;
}

/// Numbered pairs. Each has a picture of that width, and a recording of its own.
std::string set_with_media(World& world, Person& owner, const std::vector<int>& widths) {
    Json pairs = words_from(0, static_cast<int>(widths.size()));
    for (int row = 0; const int width : widths) {
        pairs[row]["term_image"] = upload_media(world, owner, png_header(width));
        pairs[row]["translation_audio"] = upload_media(world, owner, media::as_wav(tone(300 + row)));
        ++row;
    }
    return owner.call("sets.create", {{"name", "Things"}, {"from", "en"}, {"to", "fr"}, {"pairs", pairs}})["set"]["id"];
}

TEST(Media, ALargeFileComesBackWholeAfterARestart) {
    World world;
    const std::string long_one = media::as_wav(tone(440, 50));
    const std::string id = upload_media(world, world.guest("Ada"), long_one);
    EXPECT_EQ(upload_media(world, world.guest("Bob"), long_one), id);
    world.restart();
    EXPECT_TRUE(served_media(world, id) == long_one);
}

TEST(Media, ASetCannotNameAFileThatIsNotHere) {
    World world;
    Person& ada = world.guest("Ada");
    const std::string here = upload_media(world, ada, png_header(1));
    const std::string absent = media::id_of(png_header(2));
    EXPECT_EQ(ada.call("media.missing", {{"media", {here, absent, "builtin-cat"}}})["media"], Json::array({absent}));
    for (const std::string& id : {absent, std::string("../x")}) {
        Json pairs = words_from(0, 2);
        pairs[1]["term_image"] = id;
        EXPECT_EQ(ada.outcome("sets.create", {{"name", "A"}, {"from", "en"}, {"to", "fr"}, {"pairs", pairs}}),
                  "bad_request");
    }
}

TEST(Media, StaysWhileAnySetHasItAndIsThenClearedAway) {
    World world;
    Person& ada = world.account("Ada");
    Person& bob = world.account("Bob");
    const std::string hers = set_with_media(world, ada, {1, 2});
    set_with_media(world, bob, {2, 3});
    upload_media(world, ada, png_header(4));
    ada.call("sets.delete", {{"set", hers}});
    const auto is_served = [&](int width) { return !served_media(world, media::id_of(png_header(width))).empty(); };
    world.wait(3h);
    EXPECT_TRUE(is_served(1) && is_served(4));
    for (int hour = 0; hour < 30; ++hour) {
        world.wait(1h);
    }
    EXPECT_FALSE(is_served(1) || is_served(4));
    EXPECT_TRUE(is_served(2) && is_served(3));
}

TEST(Media, IsInItsOwnersExportAndGoesWithTheAccount) {
    World world;
    Person& ada = world.account("Ada");
    set_with_media(world, ada, {1, 2});
    set_with_media(world, world.account("Bob"), {2, 3});
    std::string exported;
    for (Json page = ada.call("account.export");; page = ada.call("account.export", {{"after", page["next"]}})) {
        exported += page.dump();
        if (!page.contains("next")) {
            break;
        }
    }
    EXPECT_THAT(exported, testing::HasSubstr(media::as_base64(png_header(1))));
    EXPECT_THAT(exported, testing::Not(testing::HasSubstr(media::as_base64(png_header(3)))));
    ada.call("account.delete", {{"password", World::password}});
    EXPECT_EQ(served_media(world, media::id_of(png_header(1))), "");
    EXPECT_EQ(served_media(world, media::id_of(png_header(2))), png_header(2));
}

TEST(Media, SurvivesAnEditByAnOlderClient) {
    World world;
    Person& ada = world.account("Ada");
    const std::string set = set_with_media(world, ada, {1, 2});
    const auto pictures = [&] { return column_of(ada.call("sets.get", {{"set", set}})["set"]["pairs"], "term_image"); };
    ada.call("sets.update", {{"set", set}, {"revision", 1}, {"pairs", words_from(1, 2)}});
    EXPECT_EQ(pictures(), Json::array({media::id_of(png_header(2)), nullptr}));
    ada.call("sets.update", {{"set", set}, {"revision", 2}, {"pairs", words_from(1, 2)}, {"with_notes", true}});
    EXPECT_EQ(pictures(), Json::array({nullptr, nullptr}));
}

TEST(Showings, NeverPutOnePictureOnTwoPairsAndHaveTheirOwnHighScores) {
    World world;
    Person& ada = world.account("Ada");
    const std::string set = set_with_media(world, ada, {1, 1, 1, 2, 3});
    ada.call(
        "room.create",
        {{"mode", "words"}, {"seats", 1}, {"reveal_ms", 0}, {"set", set}, {"pairs", 3}, {"showing", "picture_sound"}});
    for (int game = 0; game < 5; ++game) {
        ada.call("room.ready");
        EXPECT_EQ(ada.last("game.started")["game"]["media"].size(), 6);
        play_out({&ada});
    }
    for (const Json& flipped : ada.all("game.flipped")) {
        const Json& face = flipped["face"];
        EXPECT_EQ(face["only"], face["side"] == "term" ? "picture" : "sound");
        EXPECT_TRUE(face.contains(face["side"] == "term" ? "image" : "audio"));
    }
    Json table{{"mode", "words"}, {"language", "fr"}, {"pairs", 3}, {"kind", "solo"}};
    EXPECT_EQ(ada.call("scores.top", table)["scores"].size(), 0);
    table["showing"] = "picture_sound";
    EXPECT_EQ(ada.call("scores.top", table)["scores"].size(), 5);
}

TEST(Showings, AGameKeepsItsPicturesThroughARestart) {
    World world;
    Person& ada = world.account("Ada");
    ada.call(
        "room.create",
        {{"mode", "words"}, {"seats", 1}, {"set", "builtin-it-pictures"}, {"pairs", 3}, {"showing", "two_pictures"}});
    ada.call("room.ready");
    const Json media = ada.last("game.started")["game"]["media"];
    world.restart(1s);
    ada.reconnect();
    ada.flip(0);
    EXPECT_THAT(media, testing::Contains(ada.last("game.flipped")["face"]["image"]));
    EXPECT_EQ(ada.call("room.get")["room"]["showing"], "two_pictures");
}

TEST(Media, APictureDoesNotTellWhatAWordMeans) {
    World world;
    Person& ada = world.account("Ada");
    const auto shows_a_picture = [&](const char* set, const char* direction) {
        const Json request{{"mode", "test"}, {"set", set}, {"direction", direction}};
        return ada.call("study.start", request)["sitting"]["step"]["prompt"].contains("image");
    };
    EXPECT_TRUE(shows_a_picture("builtin-fr-pictures", "to_learnt"));
    Json pairs = words_from(0, 4);
    for (Json& pair : pairs) {
        pair["translation_image"] = "builtin-cat";
    }
    const std::string own =
        ada.call("sets.create", {{"name", "A"}, {"from", "en"}, {"to", "fr"}, {"pairs", pairs}})["set"]["id"];
    EXPECT_FALSE(shows_a_picture(own.c_str(), "from_learnt"));
}

TEST(Media, ReachesAClassOnlyFromATeachersSet) {
    Classroom room({"Ada", "Bob"});
    Person& pupil = *room.pupils[0];
    EXPECT_FALSE(is_media_id(upload_media(room.world, pupil, png_header(9))));
    const auto what_a_round_shows = [&](Person& owner) {
        room.teacher.call("lesson.configure", {{"set", set_with_media(room.world, owner, {1, 2, 3, 4})}});
        room.teacher.call("lesson.round");
        const auto before = std::ssize(pupil.received());
        play_out(room.table_of(pupil));
        pupil.call("lesson.words");
        pupil.call("sets.get", {{"set", pupil.call("room.get")["room"]["set"]}});
        return Json(std::vector(pupil.received().begin() + before, pupil.received().end())).dump();
    };
    const auto has_a_picture = testing::HasSubstr(media::id_of(png_header(1)));
    EXPECT_THAT(what_a_round_shows(room.world.guest("Joker")), testing::Not(has_a_picture));
    EXPECT_THAT(what_a_round_shows(room.teacher), has_a_picture);
}

} // namespace
} // namespace pairlez::test
