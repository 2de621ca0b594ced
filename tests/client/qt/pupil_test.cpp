// Pupils' windows, in a lesson on the teacher's own computer.

#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QAbstractItemView>

namespace pairlez::test {
namespace {

struct Pupils : testing::Test {
    void SetUp() override {
        teacher.sign_up("Ms Rossi").click("tab_lesson");
        teacher.make_class("7B", {"Ada", "Ben"});
        slips = teacher.rows_of("pupils");
        teacher.choose("board_size", "8 cards");
        teacher.choose("pause", "0.5");
        lesson = teacher.start_lesson();
    }

    void join_by_code(Player& pupil, const QString& code) const {
        pupil.click("as_pupil");
        pupil.type("dialog/lesson", lesson);
        pupil.type("pupil_code", code);
        pupil.click("join_with_code");
    }

    void join_as_guest(Player& pupil, const QString& name) const {
        pupil.play_as_guest(name).join(lesson);
        pupil.click("join_as_guest");
    }

    /// From the live view.
    void act_on(const QString& name, const char* entry) const {
        const auto rows = teacher.rows_of("members");
        const auto row = std::ranges::find(rows, name, [](const QStringList& cells) { return cells.first(); });
        const auto& view = teacher.find<QAbstractItemView>("members");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(static_cast<int>(row - rows.begin()), 0)).center());
        Player::choose_in_open_menu(entry);
    }

    TempFolder folder;
    Player teacher{folder / "teacher"};
    Player ada{folder / "ada"};
    Player other{folder / "other"};
    QList<QStringList> slips;
    QString lesson;
};

TEST_F(Pupils, JoinPlayArePausedAndCheckedAndGoHomeAtTheEnd) {
    join_by_code(ada, "33333-33333");
    ada.wait_for_text("dialog/problem", "no pupil's code");
    ada.screenshot("pupil_code");
    ada.type("pupil_code", slips[0][1].toLower());
    ada.click("join_with_code");
    ada.wait_for_text("pupil_headline", "Ada");
    EXPECT_EQ(ada.showing("tab_sets"), nullptr);
    join_as_guest(other, "Ada");
    other.wait_for_text("pupil_headline", "Ada 2");
    other.screenshot("pupil_waiting");
    teacher.wait_for_text("arrived", "2 of 3 here");

    teacher.click("tab_prepare");
    teacher.choose("round_clock", "5 minutes");
    teacher.click("start_round");
    ada.wait_for_text("details", "round ends in");
    other.find("board");
    teacher.click("mute_all");
    teacher.click("pause_all");
    ada.find("paused");
    EXPECT_TRUE(ada.cards().isEmpty());
    EXPECT_FALSE(ada.find("sound").isEnabled());
    ada.screenshot("pupil_paused");
    teacher.wait_for_text("pause_all", "Resume");
    teacher.click("pause_all");

    const client::RoomState& state = ada.window().session().active()->state();
    for (int clicks = 0; clicks < 2; ++clicks) {
        wait_until([&] { return ada.can_flip() || other.can_flip(); }, "a turn");
        QTest::mouseClick((ada.can_flip() ? ada : other).cards()[clicks], Qt::LeftButton);
        wait_until([&] { return state.game().value().view.clicks > clicks; }, "the card to turn");
    }
    teacher.click("end_round");
    teacher.click("confirm");
    ada.wait_for_text("pupil_headline", "You found");
    ada.find("standings");
    ada.screenshot("pupil_between");
    teacher.click("tab_prepare");
    teacher.click("standings");
    wait_until([&] { return ada.showing("standings") == nullptr; }, "the standings to be hidden");

    teacher.click("check_all");
    ada.click("dont_know");
    other.find("dont_know");
    teacher.wait_for_text("round_status", "0 of 1 answers");
    ada.click("tab_progress");
    ada.wait_for_text("progress_title", "Ada");

    teacher.click("end_lesson");
    teacher.click("confirm");
    ada.find("as_pupil");
    other.find("host");
    EXPECT_FALSE(other.window().session().is_visiting());
    EXPECT_TRUE(other.find("sound").isEnabled());
}

TEST_F(Pupils, ALatecomerPlaysAtOnceAndTheTeacherRenamesAndRemoves) {
    join_by_code(ada, slips[0][1]);
    teacher.click("start_round");
    ada.find("board");
    join_as_guest(other, "Rude");
    other.click("play_now");
    other.find("board");
    wait_until([&] { return teacher.rows_of("members").size() == 3 && teacher.showing("table_1") != nullptr; },
               "both tables");

    act_on("Rude", "rename");
    teacher.type("dialog/name", "Ada");
    teacher.click("dialog/submit");
    teacher.wait_for_text("dialog/problem", "has that name");
    teacher.type("dialog/name", "Cy");
    teacher.click("dialog/submit");
    wait_until([&] { return teacher.rows_of("members").last().first() == "Cy"; }, "the new name");
    act_on("Cy", "remove");
    teacher.click("confirm");
    other.join(lesson);
    other.click("join_as_guest");
    other.wait_for_text("dialog/problem", "removed you");
}

TEST_F(Pupils, TheComputerTakesOverAndASecondDeviceSharesTheSeat) {
    join_by_code(ada, slips[0][1]);
    join_by_code(other, slips[1][1]);
    wait_until([&] { return teacher.text_of("arrived") == "2 here"; }, "both pupils");
    teacher.click("start_round");
    other.find("board");
    Player second(folder / "second");
    join_by_code(second, slips[0][1]);
    second.find("board");
    ada.wait_for_text("toast", "another device");

    act_on("Ben", "take_over");
    other.find("pupil_headline");
    const client::RoomState& state = ada.window().session().active()->state();
    wait_until([&] { return client::level_among(state.game().value().players).has_value(); },
               "the computer to sit down");
    ada.find("board");
}

} // namespace
} // namespace pairlez::test
