#include "client/qt/account/preferences.hpp"
#include "client/qt/widgets/read_only_table.hpp"
#include "client/qt/widgets/toast.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QTextBrowser>

namespace pairlez::test {
namespace {

struct TheLook : testing::Test {
    TheLook() { ada.play_as_guest("Ada"); }
    void TearDown() override { qt::Preferences{.language = "en", .colours = qt::ColourScheme::light}.apply(); }

    const GameView& view() { return ada.window().session().active()->state().game().value().view; }

    TempFolder folder;
    Player ada{folder / "ada"};
};

TEST_F(TheLook, AnAvatarGoesOnAVisitAndTheBacksAreRemembered) {
    Player ben(folder / "ben");
    ben.play_as_guest("Ben").click("pick_avatar");
    ben.click("dialog/frog");
    ben.click("dialog/sea");
    ben.screenshot("look");
    ben.click("done");
    wait_until([&] { return ben.showing("pick_avatar") == nullptr; }, "the invitation to go");
    EXPECT_EQ(qt::Preferences::load(folder / "ben").card_back, qt::theme::CardBack::sea);
    ben.join(ada.host());
    wait_until([&] { return ada.find("seat_1/avatar").property("avatar") == "frog"; }, "Ben’s avatar");
    EXPECT_FALSE(ada.find("seat_1/avatar").isEnabled());

    start_game(ada, ben);
    EXPECT_EQ(ben.cards().first()->back(), &qt::Image::asset("backs/sea"));
}

TEST_F(TheLook, AKinderBoardOffersOnlyTheOtherLanguageAndTakesClicksDuringTheDeal) {
    ada.click("two_backs");
    ada.click("look_first");
    ada.screenshot("play-kinder");
    wait_until([&] { return ada.find("solo").isEnabled(); }, "the sets");
    ada.click("sample");
    ada.find("board");
    wait_until([&] { return ada.can_flip(); }, "the turn");
    wait_until([&] { return ada.window().findChild<QWidget*>("flying_card") != nullptr; }, "the deal");
    QTest::mouseClick(ada.cards().last(), Qt::LeftButton);
    wait_until([&] { return view().clicks == 1; }, "the flip");
    const std::vector<Side> sides = view().backs.value().sides;
    for (int card = 0; card < 51; ++card) {
        EXPECT_EQ(ada.cards()[card]->isEnabled(), sides[card] != sides.back());
        EXPECT_TRUE(ada.cards()[card]->accessibleName().endsWith(sides[card] == Side::term ? "English" : "French"));
    }
    ada.screenshot("board-kinder");
}

TEST_F(TheLook, TheSampleFollowsTheLanguage) {
    const auto sample = [&] { return ada.find("sample").accessibleName(); };
    wait_until([&] { return sample().contains(" = le "); }, "a French pair");
    ada.choose("language", "English – Italian");
    wait_until([&] { return sample().contains(QRegularExpression(" = (il|la|lo) ")); }, "an Italian pair");
}

TEST_F(TheLook, HelpLeadsIntoTheManual) {
    ada.click("help");
    auto& manual = ada.find<QTextBrowser>("manual");
    ada.screenshot("help");
    EXPECT_TRUE(manual.toPlainText().contains("Your first lesson"));
    Q_EMIT manual.anchorClicked(QUrl("rules.md#the-kinder-board"));
    EXPECT_TRUE(manual.toPlainText().contains("different backs"));
    ada.click("manual_back");
    EXPECT_FALSE(manual.toPlainText().contains("different backs"));
}

TEST_F(TheLook, AToastCoversNoButton) {
    ada.window().resize(1024, 640);
    for (const char* tab : {"tab_play", "tab_sets", "tab_study"}) {
        ada.click(tab);
        QTest::qWait(50);
        Q_EMIT ada.window().session().noticed("This computer has no voice for Japanese, so its words are not spoken.");
        QTest::qWait(10);
        const QRect toast = ada.find("toast").geometry();
        for (const QAbstractButton* button : ada.window().findChildren<QAbstractButton*>()) {
            const QRect place(button->mapTo(&ada.window(), QPoint()), button->size());
            EXPECT_FALSE(button->isVisible() && place.intersects(toast)) << button->objectName().toStdString();
        }
    }
}

TEST_F(TheLook, ANewSizeAppliesWithoutARestart) {
    ada.choose_in_menu("account", "settings");
    ada.choose("size", "125%");
    ada.click("save");
    wait_until([&] { return ada.window().devicePixelRatio() == 1.25 && ada.showing("solo") != nullptr; },
               "the new size");
}

TEST_F(TheLook, HighScoresSayWhereAGameOnAVisitIs) {
    Player ben(folder / "ben");
    ben.play_as_guest("Ben").join(ada.host());
    start_game(ada, ben);
    bool is_copied = false;
    QObject::connect(&ben.window().session(), &qt::WindowSession::history_copied, &ada.window(),
                     [&] { is_copied = true; });
    ada.click("resign");
    ada.click("confirm");
    wait_until([&] { return is_copied; }, "the game to go home");
    ben.window().session().go_home();
    ben.click("tab_scores");
    ben.wait_for_text("played_elsewhere", "so it is in the high scores there");
}

TEST(Columns, GiveSpareRoomToTextThatWouldBeCutOff) {
    qt::ReadOnlyTable table("words");
    const QString phrase = "I should like a table for four by the window, if you have one";
    table.set_columns({{"Word"}, {"Translation"}});
    table.add_row({"yes", phrase});
    table.resize(640, 200);
    table.show();
    wait_until([&] { return table.columnWidth(1) > table.fontMetrics().horizontalAdvance(phrase); },
               "the phrase to fit");
    EXPECT_EQ(table.columnWidth(0) + table.columnWidth(1), table.viewport()->width());
}

} // namespace
} // namespace pairlez::test
