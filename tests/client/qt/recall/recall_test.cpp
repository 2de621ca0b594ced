#include "client/qt/base/wording.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/temp_folder.hpp"

#include <QCheckBox>
#include <QDateTime>
#include <QLabel>

namespace pairlez::test {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::UnorderedElementsAreArray;

struct Learning : testing::Test {
    qt::ServerConnection& connection() { return *sam->window().session().active(); }
    GameView view() { return connection().state().game().value().view; }

    /// From the room, with no pause.
    void deal(int pairs) {
        words = sam->rows_of("words");
        connection().tell(proto::RoomConfigure{{.pairs = pairs, .reveal_ms = Millis(0)}});
        sam->wait_for_text("board_size", QString("%1 cards").arg(2 * pairs));
        sam->click("ready");
    }

    /// "hot = chaud", from either side.
    QString pair_with(const QString& text) const {
        const auto row =
            std::ranges::find_if(words, [&](const QStringList& cells) { return cells.first(2).contains(text); });
        return row == words.end() ? "" : row->first(2).join(" = ");
    }

    /// Plays one turn, noting the cards and, by the rules' own words, whether it was a miss.
    void turn(int first, int second) {
        const QObject while_turning;
        const std::map<int, QString> before = seen;
        QObject::connect(&connection(), &qt::ServerConnection::changed, &while_turning, [&] {
            for (const int card : {first, second}) {
                if (const Face* face = face_of(connection().state().game().value().view.cards[card])) {
                    seen[card] = qt::Wording::face(*face);
                }
            }
        });
        const int clicks = view().clicks;
        sam->click(QString("card_%1").arg(first));
        sam->click(QString("card_%1").arg(second));
        wait_until([&] { return view().clicks == clicks + 2 && !view().outcome; }, "the turn to end");
        const QString pair = pair_with(seen[first]);
        const auto is_partner = [&](const auto& card) { return card.first != first && pair_with(card.second) == pair; };
        if (pair != pair_with(seen[second]) && std::ranges::any_of(before, is_partner)) {
            missed.insert(pair);
        }
    }

    /// Turns every card once, and gives the cards that are left, by their pair.
    std::map<QString, std::vector<int>> see_every_card() {
        seen.clear();
        sam->find("board");
        const int cards = static_cast<int>(view().cards.size());
        for (int card = 0; card < cards; card += 2) {
            if (face_of(view().cards[card]) == nullptr) { // An earlier turn may have been lucky.
                turn(card, card + 1);
            }
        }
        std::map<QString, std::vector<int>> left;
        for (const auto& [card, text] : seen) {
            if (face_of(view().cards[card]) == nullptr) {
                left[pair_with(text)].push_back(card);
            }
        }
        return left;
    }

    QStringList texts(const QString& list, const char* name) const {
        QStringList all;
        for (const QLabel* label : sam->find(list).findChildren<QLabel*>(name)) {
            all << label->text();
        }
        return all;
    }

    QStringList pairs_listed() const {
        QStringList pairs = texts("pairs_found", "term");
        for (int row = 0; const QString& translation : texts("pairs_found", "translation")) {
            pairs[row++] += " = " + translation;
        }
        return pairs;
    }

    QString right_answer(int place) const {
        sam->wait_for_text("place", QString("Word %1 of").arg(place));
        const QStringList sides = pair_with(sam->text_of("prompt")).split(" = ");
        return sides.first() == sam->text_of("prompt") ? sides.last() : sides.first();
    }

    /// Wherever the keyboard is.
    void press(int key) { QTest::keyClick(sam->window().focusWidget(), static_cast<Qt::Key>(key)); }

    void choose(const QString& answer) {
        for (int digit = 1; digit <= 4; ++digit) {
            const QWidget* choice = sam->showing(QString("choice_%1").arg(digit));
            if (choice != nullptr && choice->accessibleName() == answer) {
                press(Qt::Key_0 + digit);
                return;
            }
        }
        FAIL() << answer.toStdString() << " is not offered";
    }

    void expect_mark_and_go_on(const QString& mark) {
        sam->wait_for_text("verdict/mark", mark);
        press(Qt::Key_Return);
    }

    TempFolder folder;
    std::optional<Player> sam;
    QList<QStringList> words;
    std::map<int, QString> seen;
    std::set<QString> missed;
};

TEST_F(Learning, MissedWordsGoThroughTheRecallCheckToProgressAndIntoTheNextGame) {
    sam.emplace(folder / "sam").play_as_guest("Sam").click("solo");
    std::vector<WordPair> pairs;
    for (int number = 100; number < 400; ++number) {
        pairs.push_back({"summer " + std::to_string(number), "été " + std::to_string(number)});
    }
    sam->find("ready");
    EXPECT_TRUE(sam->find<QCheckBox>("focus").isChecked());
    connection().ask(proto::SetsCreate{"Many", "en", "fr", pairs}, &connection(),
                     [&](const proto::OneSet& made) { connection().tell(proto::RoomConfigure{{.set = made.set.id}}); });
    wait_until([&] { return sam->rows_of("words").size() >= 300; }, "the large set");
    deal(10);
    const auto left = see_every_card();
    const auto& [confused, its_cards] = *left.begin();
    const int mistaken = left.rbegin()->second[0];
    turn(its_cards[0], mistaken);
    for (const auto& [pair, cards] : left) {
        turn(cards[0], cards[1]);
    }

    sam->wait_for_text("practise", "Practise missed words");
    const QStringList got_away = texts("got_away", "pair");
    ASSERT_THAT(got_away, UnorderedElementsAreArray(missed));
    EXPECT_THAT(texts("got_away", "note").at(got_away.indexOf(confused)).toStdString(),
                testing::HasSubstr("“" + seen[mistaken].toStdString() + "”"));
    sam->click("got_away/speak");
    wait_until([&] { return !sam->heard().isEmpty(); }, "the word to be spoken");
    EXPECT_THAT(sam->heard(), ElementsAre("fr_FR " + got_away.first().section(" = ", 1)));
    sam->screenshot("results-missed");

    sam->click("practise");
    const QString first = right_answer(1);
    EXPECT_THAT(missed, testing::Contains(pair_with(first)));
    // One Enter or one click too many answers nothing.
    press(Qt::Key_Return);
    QTest::mouseDClick(&sam->find("dont_know"), Qt::LeftButton);
    QTest::mouseRelease(&sam->find("dont_know"), Qt::LeftButton);
    sam->screenshot("recall-choice");
    choose(first);
    expect_mark_and_go_on("Right");
    press(Qt::Key_0);
    expect_mark_and_go_on("Not known");
    sam->click("typing");
    const QString third = right_answer(3);
    sam->type("answer", QString(third).replace("é", "e"));
    press(Qt::Key_Return);
    sam->wait_for_text("expected", third);
    sam->screenshot("recall-nearly");
    expect_mark_and_go_on("Nearly right");
    sam->type("answer", "<b>hiver</b>");
    press(Qt::Key_Return);
    sam->wait_for_text("verdict/note", "You wrote “<b>hiver</b>”");
    expect_mark_and_go_on("Wrong");
    sam->click("tab_scores"); // The place is kept.
    sam->click("tab_play");
    std::set<QString> recalled{pair_with(first)};
    for (int place = 5; place <= 10; ++place) {
        recalled.insert(pair_with(right_answer(place)));
        const QString number = right_answer(place).right(3);
        sam->click("accent_é");
        QTest::keyClicks(sam->window().focusWidget(), "TE");
        press(Qt::Key_F8);
        QTest::keyClicks(sam->window().focusWidget(), "  " + number);
        if (place == 5) {
            sam->screenshot("recall-typing");
        }
        press(Qt::Key_Return);
        expect_mark_and_go_on("Right");
    }
    sam->wait_for_text("total", "7 of 10 right, and 1 nearly");
    sam->screenshot("recall-summary");
    press(Qt::Key_Return);
    sam->find("headline");

    sam->click("tab_progress");
    sam->click("tab_words");
    std::set<QString> in_progress;
    for (const QStringList& row : sam->rows_of("word_rates")) {
        in_progress.insert(row.first(2).join(" = "));
    }
    EXPECT_THAT(in_progress, IsSupersetOf(missed));
    sam->click("tab_play");
    sam->click("again");
    std::set<QString> missed_before = missed;
    std::erase_if(missed_before, [&](const QString& pair) { return recalled.contains(pair); });
    for (const auto& [pair, cards] : see_every_card()) {
        turn(cards[0], cards[1]);
    }
    std::set<QString> dealt;
    for (const auto& [card, text] : seen) {
        dealt.insert(pair_with(text));
    }
    EXPECT_THAT(dealt, IsSupersetOf(missed_before));
    wait_until([&] { return sam->find("recall_chart").accessibleDescription().contains('%'); }, "the chart");
    sam->screenshot("results-second");
    sam->click("practise");
    sam->find("answer"); // Typing is remembered.
    press(Qt::Key_Escape);
    sam->find("headline");
}

TEST_F(Learning, DueWordsAreReviewedFromThePlayPageAcrossALostLink) {
    ServerProcess server(folder / "server");
    sam.emplace(folder / "sam", server.address()).sign_up("Sam");
    sam->wait_for_text("due_today", "Learn a few words each day");
    proto::HistoryPart past{.bookmark = "1"};
    for (int number = 10; number < 22; ++number) {
        const QString id = QString::number(number);
        words << QStringList{"cat " + id, "chat " + id + QString(" qui dort encore").repeated(number == 10 ? 12 : 0)};
        past.reviews.push_back({.id = id.repeated(16).toStdString(),
                                .term = {words.last()[0].toStdString(), "en", Side::term},
                                .translation = {words.last()[1].toStdString(), "fr", Side::translation},
                                .language = "fr",
                                .at = Millis(QDateTime::currentDateTime().addDays(-30).toMSecsSinceEpoch())});
    }
    connection().tell(proto::HistoryImport{"School", UserId(std::string(32, 'a')), past});
    sam->click("tab_scores");
    sam->click("tab_play");
    sam->wait_for_text("due_today", "12 words to review");
    sam->screenshot("play-due");
    sam->click("today");
    for (int left = 12; left > 0; --left) {
        sam->wait_for_text("place", QString("%1 step").arg(left));
        sam->type("answer", pair_with(sam->text_of("prompt")).section(" = ", 1));
        if (left == 8) {
            server.kill();
            sam->find("reconnecting");
        }
        press(Qt::Key_Return);
        if (left == 8) {
            sam->wait_for_text("problem", "carries on from here");
            sam->screenshot("recall-link-down");
            server.start();
        }
        expect_mark_and_go_on("Right");
    }
    sam->wait_for_text("first_tries", "12 of 12 right");
    sam->click("done");
    sam->wait_for_text("goal", "Daily goal reached");
}

TEST_F(Learning, ALongGamesCheckGoesOnPastTenWords) {
    sam.emplace(folder / "sam").play_as_guest("Sam").click("solo");
    deal(12);
    for (const auto& [pair, cards] : see_every_card()) {
        turn(cards[0], cards[1]);
    }
    sam->click("practise");
    std::set<QString> asked;
    for (int word = 0; word < 12; ++word) {
        if (word == 10) {
            sam->wait_for_text("go_on", "the other 2 words");
            sam->click("go_on");
        }
        sam->wait_for_text("place", QString("Word %1 of").arg((word % 10) + 1));
        asked.insert(sam->text_of("prompt"));
        press(Qt::Key_0);
        expect_mark_and_go_on("Not known");
    }
    EXPECT_EQ(asked.size(), 12);
    sam->wait_for_text("total", "0 of 2 right");
    EXPECT_EQ(sam->showing("go_on"), nullptr);
}

TEST_F(Learning, FoundPairsAreListedAlsoAfterARestart) {
    sam.emplace(folder / "sam").sign_up("Sam").click("solo");
    deal(26);
    const auto left = see_every_card();
    for (const auto& [pair, cards] : left) {
        if (pairs_left(view()) > 8) {
            turn(cards[0], cards[1]);
            EXPECT_THAT(pairs_listed(), testing::Contains(pair));
        }
    }
    const QStringList listed = pairs_listed();
    EXPECT_EQ(listed.size(), 18);
    sam->screenshot("board-pairs");
    sam.emplace(folder / "sam").wait_for_text("pairs_found/count", "18 of 26");
    wait_until([&] { return !pairs_listed().isEmpty(); }, "the pairs");
    EXPECT_THAT(pairs_listed(), UnorderedElementsAreArray(listed));
}

TEST_F(Learning, TheLookTheFocusAndSpeechAreRememberedAndASlowVoiceHoldsNothingUp) {
    sam.emplace(folder / "sam").sign_up("Sam").click("solo");
    sam->find("ready");
    sam->click("focus");
    wait_until([&] { return !connection().state().room().value().focus; }, "focus to be off");
    sam->click("leave");
    sam->click("look_first");
    sam->click("solo");
    sam->click("speak_cards");
    EXPECT_FALSE(connection().state().room().value().focus);

    // In a new window, with a voice that is slow to start and has no French.
    sam.emplace(folder / "sam");
    std::promise<void> started;
    const auto heard = std::make_shared<QStringList>();
    qt::Speech& speech = sam->window().speech();
    speech.set_voice(std::make_unique<FakeVoice>(QList{QLocale("en-AU")}, heard, started.get_future()));
    EXPECT_TRUE(sam->find<QCheckBox>("speak_cards").isChecked());
    QStringList notices;
    const QObject listening;
    QObject::connect(&speech, &qt::Speech::noticed, &listening, [&](const QString& news) { notices << news; });
    connection().tell(proto::GameResign{});
    sam->click("to_room");
    deal(26);
    sam->find("board");
    turn(0, 1);
    started.set_value();
    see_every_card();
    speech.say({"the end", "en"});
    wait_until([&] { return heard->contains("en_AU the end"); }, "the last word");
    EXPECT_THAT(notices, ElementsAre("This computer has no voice for French."));
    ASSERT_GT(heard->size(), 1);
    EXPECT_THAT(pair_with(heard->first().mid(6)).toStdString(),
                testing::StartsWith(heard->first().mid(6).toStdString()));

    speech.set_voice(std::make_unique<FakeVoice>(QList<QLocale>(), heard));
    speech.say({"chaud", "fr"});
    sam->wait_for_text("toast", "no speech engine");
    sam->click("sound");
    sam->click("mute");
    speech.say({"chaud", "fr"});
    sam->wait_for_text("toast", "Sound is off");
}

} // namespace
} // namespace pairlez::test
