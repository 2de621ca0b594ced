// Pupils' windows, in a lesson on the teacher's own computer.

#include "client/qt/base/wording.hpp"
#include "common/game/room_code.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QDateTime>

namespace pairlez::test {
namespace {

struct Pupils : testing::Test {
    void SetUp() override {
        teacher.sign_up("Ms Rossi").click("tab_lesson");
        teacher.find("open_desk");
        const proto::SchoolClass made = teacher.call(proto::ClassCreate{"7B", {"Ada", "Ben"}}).classes.front();
        for (const proto::Pupil& pupil : made.pupils) {
            codes << qt::qs(shown_pupil_code(pupil.code));
        }
        of_class = made.id;
        lesson = teacher.start_lesson(of_class);
    }

    void join_by_code(Player& pupil, const QString& code) const {
        pupil.click("as_pupil");
        pupil.type("dialog/lesson", lesson);
        pupil.type("pupil_code", code);
        pupil.click("enter_lesson");
    }

    void join_as_guest(Player& pupil, const QString& name) const {
        pupil.click("as_pupil");
        pupil.type("dialog/lesson", lesson);
        pupil.type("pupil_name", name);
        pupil.click("enter_lesson");
    }

    void end_lesson() { teacher.call(proto::LessonClose{}); }
    void start_round() { teacher.call(proto::LessonRound{}); }
    void configure(const proto::LessonChange& change) { teacher.call(proto::LessonConfigure{change, {}}); }

    /// What the window of that folder has written down.
    QString remembered_in(const char* data_dir) const {
        const QSettings file((folder / data_dir / "window-1.ini").c_str(), QSettings::IniFormat);
        QStringList lines;
        for (const QString& key : file.allKeys()) {
            lines << key + '=' + file.value(key).toString();
        }
        return lines.join('\n');
    }

    void expect_no_trace_in(const char* data_dir, const std::string& name, const std::string& token) const {
        using testing::HasSubstr;
        EXPECT_THAT(remembered_in(data_dir).toStdString(),
                    testing::Not(testing::AnyOf(HasSubstr(name), HasSubstr(token), HasSubstr("lesson/"))));
    }

    static client::Client& client_of(Player& pupil) { return pupil.window().session().active()->client(); }

    std::vector<proto::Member> members() { return teacher.call(proto::LessonGet{}).lesson.members; }

    UserId id_of(const std::string& name) {
        const std::vector<proto::Member> all = members();
        return std::ranges::find(all, name, &proto::Member::name)->id;
    }

    void wait_for_arrivals(int count) {
        const auto is_here = [](const proto::Member& member) { return member.devices > 0; };
        wait_until([&] { return std::ranges::count_if(members(), is_here) == count; }, "the pupils to arrive");
    }

    TempFolder folder;
    Player teacher{folder / "teacher"};
    Player ada{folder / "ada"};
    Player other{folder / "other"};
    QStringList codes;
    ClassId of_class;
    QString lesson;
};

TEST_F(Pupils, JoinPlayArePausedAndCheckedAndGoHomeAtTheEnd) {
    join_by_code(ada, "33333-33333");
    ada.wait_for_text("dialog/problem", "no pupil's code");
    ada.screenshot("pupil_code");
    ada.type("pupil_code", codes[0].toLower());
    ada.click("enter_lesson");
    ada.wait_for_text("pupil_headline", "Ada");
    EXPECT_EQ(ada.showing("tab_sets"), nullptr);
    join_as_guest(other, "Ada");
    other.wait_for_text("pupil_headline", "Ada 2");
    other.screenshot("pupil_waiting");
    wait_for_arrivals(2);

    configure({.round_s = 300});
    start_round();
    ada.wait_for_text("details", "round ends in");
    other.find("board");
    configure({.muted = true, .paused = true});
    ada.find("paused");
    EXPECT_TRUE(ada.cards().isEmpty());
    EXPECT_FALSE(ada.find("sound").isEnabled());
    ada.screenshot("pupil_paused");
    configure({.paused = false});

    const client::RoomState& state = ada.window().session().active()->state();
    for (int clicks = 0; clicks < 2; ++clicks) {
        wait_until([&] { return ada.can_flip() || other.can_flip(); }, "a turn");
        QTest::mouseClick((ada.can_flip() ? ada : other).cards()[clicks], Qt::LeftButton);
        wait_until([&] { return state.game().value().view.clicks > clicks; }, "the card to turn");
    }
    teacher.call(proto::LessonEndRound{});
    ada.wait_for_text("pupil_headline", "You found");
    ada.find("standings");
    ada.screenshot("pupil_between");
    configure({.show_standings = false});
    wait_until([&] { return ada.showing("standings") == nullptr; }, "the standings to be hidden");

    teacher.call(proto::LessonCheck{});
    ada.click("dont_know");
    other.find("dont_know");
    wait_until([&] { return members().front().answered == 1; }, "her answer to count");
    ada.click("tab_progress");
    ada.wait_for_text("progress_title", "Ada");

    end_lesson();
    ada.wait_for_text("summary_facts", "Check: 0 of");
    ada.screenshot("pupil_summary");
    ada.click("close_summary");
    other.click("close_summary");
    ada.find("as_pupil");
    other.play_as_guest("Cy");
    EXPECT_FALSE(other.window().session().is_visiting());
    EXPECT_TRUE(other.find("sound").isEnabled());
}

TEST_F(Pupils, StudyTodaysWordsAndAGuestBecomesThePupilInAPausedCheck) {
    const SetId set = teacher.call(proto::LessonGet{}).lesson.set.value();
    std::vector<WordPair> words = teacher.call(proto::SetsGet{set}).set.pairs;
    words.resize(4);
    configure({.teams = 2, .words = words});
    join_as_guest(ada, "Ada");
    ada.find("todays_words");
    ada.screenshot("pupil_today");
    teacher.call(proto::LessonMerge{{}, id_of("Ada 2"), id_of("Ada")});
    wait_until([&] { return client_of(ada).user().value_or(User()).role == Role::pupil; }, "the guest to be Ada");
    ada.click("study_today");
    wait_until([&] { return ada.showing("todays_words") == nullptr; }, "the sitting to begin");

    teacher.call(proto::LessonCheck{{}, {.style = proto::AnswerStyle::typing}});
    ada.find("dont_know");
    configure({.paused = true});
    wait_until([&] { return ada.showing("dont_know") == nullptr; }, "the question to be hidden");
    ada.screenshot("pupil_check_paused");
    configure({.paused = false});
    ada.click("dont_know");
    wait_until([&] { return members().front().answered == 1; }, "her answer to count");
}

TEST_F(Pupils, DoTheirAssignmentsWithNoLessonRunning) {
    const SetId set = teacher.call(proto::LessonGet{}).lesson.set.value();
    end_lesson();
    const Millis due = Millis(QDateTime::currentMSecsSinceEpoch()) + std::chrono::days(7);
    teacher.call(proto::AssignmentCreate{{}, of_class, set, due, proto::Goal::games, 2});
    teacher.call(proto::AssignmentCreate{{}, of_class, set, due, proto::Goal::learn});
    const proto::Exercise test =
        teacher.call(proto::AssignmentCreate{{.size = 1}, of_class, set, due, proto::Goal::test}).assignment;
    lesson = lesson.section(' ', 0, 0); // The address alone.
    join_by_code(ada, codes[0]);
    ada.wait_for_text("pupil_headline", "Hello");
    ada.find("start_learn");
    ada.screenshot("pupil_assignments");
    ada.click("start_test");
    ada.click("dont_know");
    const auto state = [&] { return teacher.call(proto::AssignmentReport{test.id}).pupils.front().state; };
    wait_until([&] { return state() == proto::WorkState::done; }, "her test to be done");

    teacher.call(proto::PupilsUpdate{.pupils = {client_of(ada).user().value().id}, .new_codes = true});
    ada.find("as_pupil");
}

TEST_F(Pupils, ALatecomerPlaysAtOnceAndARemovedPupilIsToldWhy) {
    join_by_code(ada, codes[0]);
    wait_for_arrivals(1);
    start_round();
    ada.find("board");
    join_as_guest(other, "Rude");
    other.click("play_now");
    other.find("board");

    teacher.call(proto::LessonRemove{{}, id_of("Rude")});
    other.wait_for_text("toast", "removed you");
    teacher.call(proto::LessonRemove{{}, id_of("Ada")});
    join_by_code(ada, codes[0]);
    ada.wait_for_text("dialog/problem", "removed you");
}

TEST_F(Pupils, TheComputerTakesOverAndASecondDeviceSharesTheSeat) {
    join_by_code(ada, codes[0]);
    join_by_code(other, codes[1]);
    wait_for_arrivals(2);
    start_round();
    other.find("board");
    Player second(folder / "second");
    join_by_code(second, codes[0]);
    second.find("board");
    ada.wait_for_text("toast", "another device");

    teacher.call(proto::LessonTakeOver{{}, id_of("Ben")});
    other.find("pupil_headline");
    const client::RoomState& state = ada.window().session().active()->state();
    wait_until([&] { return client::level_among(state.game().value().players).has_value(); },
               "the computer to sit down");
    ada.find("board");
}

TEST_F(Pupils, TheNextPupilAtAComputerIsAskedWhoTheyAreAndGetsNothingOfTheLast) {
    other.play_as_guest("Cyrus").join(lesson);
    other.find("enter_lesson");
    EXPECT_EQ(other.text_of("pupil_name") + other.text_of("pupil_code"), "");
    other.click("enter_lesson");
    other.wait_for_text("dialog/problem", "or your name");
    other.screenshot("pupil_who");
    other.type("pupil_name", "Cyrus");
    other.click("enter_lesson");
    other.wait_for_text("pupil_headline", "Cyrus");
    const UserId first = client_of(other).user().value().id;
    const std::string token = client_of(other).token();
    start_round();
    other.find("board");
    end_lesson();
    other.click("close_summary");
    other.wait_for_text("account", "this computer");
    expect_no_trace_in("other", "Cyrus", token);

    other.join(teacher.start_lesson(of_class));
    other.find("enter_lesson");
    EXPECT_EQ(other.text_of("pupil_name") + other.text_of("pupil_code"), "");
    other.type("pupil_name", "Cyrus");
    other.click("enter_lesson");
    other.find("pupil_headline");
    EXPECT_NE(client_of(other).user().value().id, first);
    other.click("leave");
    other.click("confirm");
    other.click("tab_progress");
    other.find("progress_heading"); // It has no games to show.
}

TEST_F(Pupils, AnAccountJoinsAsItselfOnlyByItsOwnNameAndKeepsItsResults) {
    other.sign_up("Dana").join(lesson);
    other.type("pupil_name", "dana");
    other.click("enter_lesson");
    other.wait_for_text("pupil_headline", "Dana");
    start_round();
    other.find("board");
    end_lesson();
    other.click("close_summary");
    other.wait_for_text("account", "this computer");
    other.click("tab_progress");
    other.click("tab_games");
    EXPECT_EQ(other.rows_of("history").size(), 1);
}

TEST_F(Pupils, AWindowThatCrashedReturnsToItsGameUnlessTheLessonHasEnded) {
    std::optional<Player> by_code(folder / "by_code");
    std::optional<Player> by_name(folder / "by_name");
    join_by_code(*by_code, codes[0]);
    join_as_guest(*by_name, "Cyrus");
    wait_for_arrivals(2);
    start_round();
    by_code->find("board");
    by_name->find("board");
    const GameId game = client_of(*by_code).state().game().value().view.id;
    const std::string token_by_code = client_of(*by_code).token();
    const std::string token_by_name = client_of(*by_name).token();
    by_code.emplace(folder / "by_code").find("board");
    by_name.emplace(folder / "by_name").find("board");
    EXPECT_EQ(client_of(*by_code).state().game().value().view.id, game);
    EXPECT_EQ(client_of(*by_name).state().game().value().view.id, game);

    by_code.reset();
    by_name.reset();
    end_lesson();
    lesson = teacher.start_lesson(of_class);
    by_code.emplace(folder / "by_code").find("as_pupil");
    by_name.emplace(folder / "by_name").find("as_pupil");
    expect_no_trace_in("by_code", "Ada", token_by_code);
    expect_no_trace_in("by_name", "Cyrus", token_by_name);
    join_by_code(*by_code, codes[1]);
    by_code->wait_for_text("pupil_headline", "Ben");
}

TEST_F(Pupils, APupilIsForgottenTenMinutesAfterTheTeachersComputerWasLastHeard) {
    std::optional<Player> leaving(folder / "leaving");
    leaving->sign_up("Mr Bianchi").click("tab_lesson");
    lesson = leaving->start_lesson();
    join_as_guest(other, "Cyrus");
    other.wait_for_text("pupil_headline", "Cyrus");
    const std::string token = client_of(other).token();
    leaving.reset();
    other.find("reconnecting");
    EXPECT_TRUE(other.window().session().is_in_lesson());

    QSettings((folder / "other" / "window-1.ini").c_str(), QSettings::IniFormat)
        .setValue("lesson/minute", (QDateTime::currentSecsSinceEpoch() / 60) - 11);
    Q_EMIT other.window().session().changed(); // Instead of waiting for its next look at the clock.
    other.find("as_pupil");
    expect_no_trace_in("other", "Cyrus", token);
}

TEST_F(Pupils, ClosingTheWindowSignsThePupilOutAndAGuestIsAskedFirst) {
    join_by_code(ada, codes[0]);
    join_as_guest(other, "Cyrus");
    ada.wait_for_text("pupil_headline", "Ada");
    other.find("pupil_headline");
    const std::string adas_token = client_of(ada).token();
    const std::string guests_token = client_of(other).token();
    EXPECT_TRUE(ada.window().close());
    expect_no_trace_in("ada", "Ada", adas_token);

    wait_until([&] { return members().size() == 3; }, "the guest to be listed");
    EXPECT_FALSE(other.window().close());
    other.screenshot("pupil_leaving");
    other.click("confirm");
    EXPECT_FALSE(other.window().isVisible());
    expect_no_trace_in("other", "Cyrus", guests_token);
    wait_until([&] { return members().size() == 2; }, "the guest to have left");
}

TEST_F(Pupils, ACodeInANameBoxIsUsedAsACode) {
    join_as_guest(ada, codes[0].toLower());
    ada.wait_for_text("pupil_headline", "Ada");

    other.type("name", codes[1]);
    other.click("guest");
    other.type("dialog/lesson", lesson);
    EXPECT_EQ(other.text_of("name"), "");
    other.click("enter_lesson");
    other.wait_for_text("pupil_headline", "Ben");
    other.click("leave");
    other.click("confirm");

    other.play_as_guest("Ben").join(codes[1]);
    other.wait_for_text("pupil_code", codes[1]);
}

} // namespace
} // namespace pairlez::test
