// Pictures and recordings, alone and inside packages.

#include "common/wordlist/writer.hpp"
#include "tests/common/wordlist/readings.hpp"
#include "tests/support/media_files.hpp"

namespace pairlez::test {
namespace {

std::string verdict_on(const std::string& bytes) {
    const Result<media::FileKind> kind = media::checked_file(bytes);
    return kind ? std::string(kind->type) : kind.error().message;
}

TEST(MediaFiles, AreToldByTheirContentAndHaveLimits) {
    EXPECT_EQ(verdict_on(png_header(5000, 5000)), "image/png");
    EXPECT_THAT(verdict_on(png_header(5000, 5001)), HasSubstr("25"));
    EXPECT_THAT(verdict_on(png_header(8) + std::string(10 << 20, 'x')), HasSubstr("10"));
    EXPECT_THAT(verdict_on(png_header(8).substr(0, 14)), HasSubstr("damaged"));
    EXPECT_EQ(verdict_on(media::as_wav(tone(440, 60))), "audio/wav");
    EXPECT_THAT(verdict_on(media::as_wav(tone(440, 61))), HasSubstr("60"));
    EXPECT_THAT(verdict_on("ID3 and then no sound"), HasSubstr("damaged"));
    for (const char* other : {"", "<svg xmlns='http://www.w3.org/2000/svg'/>", "<!doctype html><script>", "GIF89a"}) {
        EXPECT_THAT(verdict_on(other), HasSubstr("PNG")) << other;
    }
}

TEST(Recordings, LoseTheirSilenceAndComeToFullLoudness) {
    media::Sound said = tone(440, 0.5, 0.2);
    said.samples.insert(said.samples.begin(), 16'000, 0);
    said.samples.insert(said.samples.end(), 16'000, 0);
    const media::Sound tidied = media::tidied_recording(said);
    EXPECT_THAT(tidied.samples.size(), testing::AllOf(testing::Ge(3990), testing::Lt(9000)));
    EXPECT_GT(std::ranges::max(tidied.samples), 24'000);
    EXPECT_EQ(media::decode_sound(media::as_wav(tidied))->samples.size(), tidied.samples.size());
    EXPECT_THAT(media::tidied_recording(tone(440, 1, 0)).samples, IsEmpty());
}

TEST(AnkiPackage, BringsItsMediaAndDoesWithoutWhatIsDamaged) {
    const std::string picture = png_header(8);
    const std::string sound = media::as_wav(tone(440));
    const Grid notes{{"1", "bread<img src=\"a b.png\">", "il pane[sound:p.wav]"},
                     {"1", "salt<img src=\"s.png\">", "il sale[sound:gone.mp3]"}};
    const std::string svg = "<svg/>";
    const std::string old = zipped({{"collection.anki2", anki_database(AnkiSchema::old, notes)},
                                    {"media", R"({"0": "a b.png", "1": "p.wav", "2": "s.png"})"},
                                    {"0", picture},
                                    {"1", sound},
                                    {"2", svg}});
    const std::string current = zipped({{"collection.anki21b", zstd_packed(anki_database(AnkiSchema::current, notes))},
                                        {"media", zstd_packed("\n\t\n\007a b.png\n\007\n\005p.wav\n\007\n\005s.png")},
                                        {"0", zstd_packed(picture)},
                                        {"1", zstd_packed(sound)},
                                        {"2", zstd_packed(svg)}});
    for (const std::string& package : {old, current}) {
        const Reading read = reading(package, {.takes_media = true});
        EXPECT_THAT(read.pairs, ElementsAre(WordPair{.term = "bread",
                                                     .translation = "il pane",
                                                     .term_image = media::id_of(picture),
                                                     .translation_audio = media::id_of(sound)},
                                            WordPair{"salt", "il sale"}));
        EXPECT_EQ(read.media, (media::Files{{media::id_of(picture), picture}, {media::id_of(sound), sound}}));
        EXPECT_THAT(reading(package).media, IsEmpty());
    }
}

TEST(SetFile, ImportsAgainWhole) {
    const std::string picture = png_header(8);
    const std::string sound = media::as_wav(tone(440));
    const media::Files files{{media::id_of(picture), picture}, {media::id_of(sound), sound}};
    WordSet set;
    set.name = "Bêtes";
    set.from = "en";
    set.to = "fr";
    set.language = "fr";
    set.pairs = {{"=owl", "le hibou", "h aspiré", "Le hibou dort.", media::id_of(picture), {}, {}, media::id_of(sound)},
                 {.term = "cat", .translation = "le chat", .translation_image = "builtin-cat"}};
    const std::string file = wordlist::to_set_file(set, files);
    const Reading read = reading(file, {.takes_media = true});
    EXPECT_EQ(read.pairs, set.pairs);
    EXPECT_EQ(read.media, files);
    EXPECT_EQ(languages(file), "en>fr");
    EXPECT_NE(refusal(file.substr(0, file.size() / 2)), "accepted");
}

} // namespace
} // namespace pairlez::test
