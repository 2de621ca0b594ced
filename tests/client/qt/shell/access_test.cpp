// For players who use a keyboard or a screen reader, or need other colours or another language.

#include "client/qt/account/preferences.hpp"
#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/theme.hpp"
#include "common/base/message_ids.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QAccessible>

namespace pairlez::test {
namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other) {
    const auto light = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
               (0.0722 * linear(colour.blueF())) + 0.05;
    };
    return std::max(light(one) / light(other), light(other) / light(one));
}

TEST(Colours, MeetWcagAaInBothSchemes) {
    EXPECT_NEAR(contrast(Qt::black, Qt::white), 21, 0.01);
    for (const qt::Look& look : {qt::Look::light(), qt::Look::dark()}) {
        const auto expect_legible = [&](const QStringList& inks, const QStringList& grounds) {
            for (const QString& ink : inks) {
                for (const QString& ground : grounds) {
                    ASSERT_TRUE(look.colour(ink).isValid() && look.colour(ground).isValid()) << ink.toStdString();
                    EXPECT_GE(contrast(look.colour(ink), look.colour(ground)), 4.5)
                        << (ink + " on " + ground).toStdString();
                }
            }
        };
        expect_legible({"ink", "muted", "accent", "good", "attention", "bad", "seat-0", "seat-1"},
                       {"page", "surface", "wash", "cream", "glow", "mint", "sky", "rose"});
        expect_legible({"surface"}, {"accent-pressed"});
        expect_legible({"paper-ink"}, {"sun", "paper", "paper-translation"});
        expect_legible({"paper"}, {"back-stars", "back-sea", "back-garden", "back-sweets"});
        const qt::theme::Colours each(look);
        EXPECT_GE(contrast(each.edge, each.surface), 3);
        EXPECT_GE(contrast(each.edge, each.page), 3);
    }
}

/// Everything that the accessibility interface says of an object and those inside it.
QString all_said_of(QAccessibleInterface* object) {
    QString said;
    for (const auto kind : {QAccessible::Name, QAccessible::Description, QAccessible::Value, QAccessible::Help}) {
        said += object->text(kind) + '\n';
    }
    for (int index = 0; index < object->childCount(); ++index) {
        said += all_said_of(object->child(index));
    }
    return said;
}

TEST(AScreenReader, HearsThePositionThenTheFaceTheResultAndTheTurnAndNoHiddenFace) {
    const TempFolder folder;
    Player ada(folder / "ada");
    Player ben(folder / "ben");
    ben.play_as_guest("Ben").join(ada.play_as_guest("Ada").host());
    ben.find("ready");
    start_game(ada, ben);
    QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&ada.find("board"));
    QAccessibleInterface* watching = QAccessible::queryAccessibleInterface(&ben.find("board"));
    const auto hears = [](const QAccessibleInterface* listener, const QString& part) {
        wait_until([&] { return listener->text(QAccessible::Name).contains(part); }, "the board to say " + part);
        return listener->text(QAccessible::Name);
    };
    const auto press = [&](Qt::Key key) { QTest::keyClick(focused_in(ada.find("board")), key); };
    const auto face_at = [&](int card) { return qt::Wording::face(*face_of(ada.cards()[card]->card())); };

    hears(board, "Your turn");
    press(Qt::Key_Right);
    hears(board, "B1 · face down");
    press(Qt::Key_Space);
    const QString first = hears(board, "Now find its partner");
    EXPECT_TRUE(first.startsWith("B1 · " + face_at(0))) << first.toStdString();
    press(Qt::Key_Right);
    hears(board, "C1 · face down");
    press(Qt::Key_Space);
    const QString second = hears(watching, " pair");
    wait_until([&] { return face_of(ada.cards()[1]->card()) != nullptr; }, "the second card to turn");
    EXPECT_TRUE(second.startsWith("C1 · " + face_at(1))) << second.toStdString();

    const QStringList faces{face_at(0), face_at(1)};
    const bool is_miss = second.contains("Not a pair");
    hears(board, is_miss ? "Ben’s turn" : "Your turn");
    const QString said = all_said_of(board);
    for (const QString& face : faces) {
        EXPECT_EQ(said.contains("1 · " + face), !is_miss) << said.toStdString();
    }
}

struct Settings : testing::Test {
    void TearDown() override { qt::Preferences{.language = "en", .colours = qt::ColourScheme::light}.apply(); }

    TempFolder folder;
};

TEST_F(Settings, ChangeTheWindowAtOnceAndAreRememberedWithItsSize) {
    std::optional<Player> ada(folder / "ada");
    ada->play_as_guest("Ada").click("tab_scores");
    ada->choose_in_menu("account", "settings");
    ada->choose("interface_language", "Français");
    ada->choose("colours", "Dark");
    ada->click("reduce_motion");
    ada->click("save");
    ada->wait_for_text("tab_play", "Jouer");
    EXPECT_TRUE(ada->find<QPushButton>("tab_scores").isChecked());
    EXPECT_EQ(ada->window().palette().color(QPalette::Window), qt::Look::dark().colour("page"));
    EXPECT_TRUE(qt::theme::reduces_motion());
    EXPECT_EQ(QLocale().toString(1.5), "1,5");

    ada->click("tab_play");
    ada->join("K7QM");
    ada->wait_for_text("join_message", "Aucun");

    ada->window().resize(1100, 660);
    ada.reset();
    const qt::Preferences saved = qt::Preferences::load(folder / "ada");
    EXPECT_EQ(std::tuple(saved.language, saved.colours, saved.reduces_motion),
              std::tuple("fr", qt::ColourScheme::dark, true));
    EXPECT_EQ(qt::MainWindow({folder / "ada"}).size(), QSize(1100, 660));
}

TEST(TheWindow, OpensAtItsUsualSizeIfAnEarlierVersionStoredOne) {
    const TempFolder folder;
    for (const char* stored : {"1100 660", "1100 660 maximised"}) {
        qt::Profile(folder / "ada").set_recent(qt::Profile::Recent::window_size, stored);
        const qt::MainWindow window({folder / "ada"});
        EXPECT_EQ(window.size(), QSize(1280, 720)) << stored;
    }
}

TEST_F(Settings, ARefusalKeepsItsDetailInAnotherLanguageOrFallsBackOnItsCode) {
    const Error nested(ErrorCode::bad_request, msg::fault_in_name(2, msg::name_too_long(32)));
    EXPECT_EQ(qt::sentence_for(nested).toStdString(), "Name 2: A name can have at most 32 characters.");
    qt::use_language("it");
    EXPECT_THAT(qt::sentence_for(nested).toStdString(), testing::MatchesRegex("Nome 2: .* 32 caratteri\\."));
    const Message without_id = "New words.";
    const Message unknown_id("New words.", "from_a_later_version", {});
    const Message without_its_argument("New words.", "name_too_long", {});
    for (const Message& each : {without_id, unknown_id, without_its_argument}) {
        EXPECT_THAT(qt::sentence_for({ErrorCode::room_full, each}).toStdString(),
                    testing::MatchesRegex(".*posti.* \\(New words\\.\\)"));
    }
}

TEST_F(Settings, CountsAndTheNamesOfBuiltInSetsFollowTheLanguage) {
    const auto counts = [] {
        return QStringList{qt::Wording::pairs(0), qt::Wording::pairs(1), qt::Wording::pairs(2)}
            .join(", ")
            .toStdString();
    };
    EXPECT_EQ(counts(), "0 pairs, 1 pair, 2 pairs");
    EXPECT_EQ(qt::Wording::words(1200).toStdString(), "1,200 words");
    qt::use_language("fr");
    EXPECT_EQ(counts(), "0 paire, 1 paire, 2 paires");
    EXPECT_EQ(qt::Wording::set_name({.name = "Animals", .builtin = true}).toStdString(), "Animaux");
    EXPECT_EQ(qt::Wording::set_name({.name = "Animals"}).toStdString(), "Animals");
}

} // namespace
} // namespace pairlez::test
