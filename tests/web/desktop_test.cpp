// The real window against the real page. desktop_opponent.js and desk_visitor.js are the browser's side.

#include "client/qt/base/wording.hpp"
#include "client/qt/session/addresses.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/temp_folder.hpp"

#include <QLineEdit>
#include <QProcess>

namespace pairlez::test {
namespace {

QString next_line_from(QProcess& process) {
    wait_until([&] { return process.canReadLine() || process.state() == QProcess::NotRunning; }, "the browser");
    return QString::fromUtf8(process.readLine()).trimmed();
}

TEST(Browser, AnInvitationAlwaysNamesThePort) {
    EXPECT_EQ(qt::invitation_link("192.0.2.10", "K7QM"), "http://192.0.2.10:7247/#K7QM");
    EXPECT_EQ(qt::invitation_link("kitchen.local:7300", "XW4DH"), "http://kitchen.local:7300/#XW4DH");
    EXPECT_EQ(qt::invitation_link("2001:db8::1", "K7QM"), "http://[2001:db8::1]:7247/#K7QM");
    EXPECT_EQ(qt::invitation_link("words.example:443", "K7QM"), "https://words.example:443/#K7QM");
}

/// The parameter is what the cards show.
struct PhoneAndWindow : testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Browser, PhoneAndWindow, testing::Values("Word and translation", "Picture and sound"),
                         [](const auto& each) { return each.index == 0 ? "Words" : "PicturesAndSounds"; });

TEST_P(PhoneAndWindow, PlayAWholeGameAfterAScan) {
    const bool has_pictures = QString(GetParam()).startsWith("Picture");
    const TempFolder folder;
    const RunningServer server(folder / "server");
    Player ada(folder / "ada", server.address());
    ada.sign_up("Ada").click("host");
    const QString link = QString("http://127.0.0.1:%1/#%2").arg(server.address().port).arg(ada.room_code());
    ada.choose("set", has_pictures ? "Pictures" : "Food and drink");
    wait_until([&] { return ada.rows_of("words").first().contains(has_pictures ? "l’ancre" : "le pain"); },
               "the French words");
    if (has_pictures) {
        ada.choose("showing", GetParam());
    }
    ada.choose("board_size", "12 cards");
    ada.choose("pause", "0.5 seconds");
    ada.wait_for_text("pause", "0.5 seconds");
    const auto words = ada.rows_of("words");
    EXPECT_EQ(ada.text_of("invitation_link"), link);
    ada.screenshot("invitation");
    ada.window().resize(ada.window().minimumSize());
    ada.screenshot("invitation-smallest");

    const QString picture = qt::qs((folder / "window.png").string());
    ASSERT_TRUE(ada.window().grab().save(picture));
    QProcess phone;
    phone.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    phone.start("node", {PAIRLEZ_SOURCE_DIR "/tests/web/desktop_opponent.js", picture});
    ASSERT_EQ(next_line_from(phone), link);

    ada.wait_for_text("seat_1/name", "Sam");
    ada.click("ready");
    ada.find("board");
    EXPECT_EQ(ada.window().session().active()->state().game().value().view.showing == Showing::picture_sound,
              has_pictures);
    play_to_the_end({&ada}, words);
    const QString own = ada.text_of("headline");
    EXPECT_EQ(next_line_from(phone), QString(own).replace("You win", "Ada wins").replace("Sam wins", "You win"));

    ada.wait_for_text("news", "Sam wants a rematch");
    ada.click("again");
    ada.click("resign");
    ada.click("confirm");
    wait_until([&] { return phone.state() == QProcess::NotRunning; }, "the browser to see the resignation");
    EXPECT_EQ(phone.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(phone.exitCode(), 0);
}

TEST(Browser, TheWindowsLinkOpensTheDeskSignedInAndOnlyOnce) {
    const TempFolder folder;
    Player teacher(folder / "teacher");
    teacher.sign_up("Ms Rossi").click("tab_lesson");
    teacher.click("copy_desk_link");
    QProcess browser;
    browser.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    browser.start("node",
                  {PAIRLEZ_SOURCE_DIR "/tests/web/desk_visitor.js", teacher.find<QLineEdit>("desk_link").text()});
    teacher.wait_for_text("lesson_state", "Lesson " + next_line_from(browser) + " is open");
    wait_until([&] { return browser.state() == QProcess::NotRunning; }, "the browser to be refused a second time");
    EXPECT_EQ(browser.exitCode(), 0);
}

} // namespace
} // namespace pairlez::test
