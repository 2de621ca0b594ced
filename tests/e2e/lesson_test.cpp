// A whole lesson, through sockets, on a real server that is killed in the middle of it.

#include "tests/support/school.hpp"
#include "tests/support/temp_folder.hpp"

#include <gtest/gtest.h>

namespace pairlez::test {
namespace {

/// Counts chances and recalls by the rule in the manual, from nothing but what the players were sent.
class OwnCount {
public:
    using Counts = std::map<std::pair<std::string, std::string>, std::pair<int, int>>; ///< By pupil and term.

    void note(const client::CurrentGame& game, const GameFlipped& flip) {
        const proto::Player& player = game.players.at(flip.seat);
        flips_[flip.game].emplace(flip.seq, Flip{player.level ? "" : player.name, std::get<WordFace>(flip.face).text});
    }

    Counts counts() const {
        Counts counts;
        for (const auto& [game, flips] : flips_) {
            std::set<std::string> shown;
            const Flip* first = nullptr;
            for (const auto& [seq, flip] : flips) {
                if (first == nullptr) {
                    first = &flip;
                    continue;
                }
                const std::string number = first->text.substr(first->text.find(' '));
                const std::string partner = (first->text.starts_with("term") ? "mot" : "term") + number;
                if (!flip.pupil.empty() && shown.contains(partner)) {
                    auto& [chances, recalls] = counts[{flip.pupil, "term" + number}];
                    ++chances;
                    recalls += flip.text == partner ? 1 : 0;
                }
                shown.insert({flip.text, std::exchange(first, nullptr)->text});
            }
        }
        return counts;
    }

private:
    struct Flip {
        std::string pupil;
        std::string text;
    };
    std::map<GameId, std::map<int, Flip>> flips_;
};

TEST(ALesson, Of29PupilsGetsThroughThreeRoundsWithALatecomerADropoutAndACrash) {
    const TempFolder folder;
    ServerProcess server(folder / "data");
    OwnCount own;
    School school(server, folder / "data", 29, 6);
    school.on_flip = std::bind_front(&OwnCount::note, &own);
    const auto play_for = [&](int flips) {
        school.flips_left = flips;
        school.play_until([&] { return school.flips_left == 0; });
    };
    const auto finish_round = [&] {
        school.flips_left = std::numeric_limits<int>::max();
        school.play_until([&] { return !school.lesson.playing && school.nobody_is_playing(); });
    };

    for (int pupil = 0; pupil < 28; ++pupil) {
        school.arrive(pupil);
    }
    school.start_round();
    play_for(60);
    school.arrive(28).call(proto::LessonPlay{});
    finish_round();

    school.start_round();
    play_for(60);
    const UserId dropout = school.call(proto::LessonGet{}).lesson.tables.front().players.front().id;
    school.unplug(dropout);
    school.call(proto::LessonTakeOver{{}, dropout});
    finish_round();

    school.start_round();
    play_for(100);
    school.play_until([&] { return school.is_at_rest(); });
    server.kill();
    server.start();
    school.reconnect(server.address());
    finish_round();

    const proto::Report report = school.call(proto::LessonReport{school.lesson.code});
    OwnCount::Counts reported;
    std::map<std::string, std::pair<int, int>> by_word;
    ASSERT_EQ(report.pupils.size(), 29);
    for (const proto::ReportPupil& pupil : report.pupils) {
        EXPECT_EQ(pupil.games, pupil.id == dropout ? 2 : 3) << pupil.name;
        for (const proto::ReportCell& cell : pupil.words) {
            reported[{pupil.name, report.words.at(cell.word).term}] = {cell.chances, cell.recalls};
        }
    }
    EXPECT_GT(reported.size(), 100);
    EXPECT_EQ(reported, own.counts());
    for (const auto& [whose, count] : own.counts()) {
        by_word[whose.second].first += count.first;
        by_word[whose.second].second += count.second;
    }
    for (const proto::ReportWord& word : report.words) {
        EXPECT_EQ(std::pair(word.chances, word.recalls), by_word[word.term]) << word.term;
    }
}

} // namespace
} // namespace pairlez::test
