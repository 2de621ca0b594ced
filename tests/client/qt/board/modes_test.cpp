#include "client/qt/media/image.hpp"
#include "client/qt/sound/sounds.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QPainter>
#include <QSlider>

namespace pairlez::test {
namespace {

struct Modes : testing::Test {
    Modes() { ada->play_as_guest("Ada"); }

    const client::RoomState& state() { return ada->window().session().active()->state(); }

    /// Ends the game that has just been dealt, and deals another without the pause, for a test that is in a hurry.
    void redeal_without_pause() {
        ada->find("board");
        ada->window().session().active()->tell(proto::GameResign{});
        ada->window().session().active()->tell(proto::RoomConfigure{{.reveal_ms = Millis(0)}});
        wait_until([&] { return state().room().value().reveal_ms == Millis(0); }, "the pause to go");
        ada->click("again");
        ada->find("board");
    }

    std::set<std::string> pictures_shown() {
        std::set<std::string> names;
        for (const CardView& card : state().game().value().view.cards) {
            names.insert(std::get<PictureFace>(*face_of(card)).picture);
        }
        return names;
    }

    TempFolder folder;
    std::optional<Player> ada{folder / "ada"};
};

TEST_F(Modes, ThePictureGameGoesThroughANameToAllNewPictures) {
    ada->screenshot("play");
    ada->click("pictures/play");
    ada->find("board");
    EXPECT_EQ(ada->cards().size(), 20);
    EXPECT_EQ(state().room().value().reveal_ms, Millis(3000));
    ada->click("card_5");
    ada->click("card_10");
    wait_until([&] { return state().game().value().view.outcome.has_value(); }, "both cards to turn");
    ada->screenshot("pictures");
    const auto face = std::get<PictureFace>(*face_of(ada->cards()[5]->card()));
    EXPECT_EQ(ada->cards()[5]->accessibleName(), "B2 · " + QString::fromStdString(face.picture));
    redeal_without_pause();
    play_to_the_end({&*ada});

    const GameOver over = state().game().value().over.value();
    const auto first_pictures = pictures_shown();
    EXPECT_NE(ada->showing("confetti"), nullptr);
    EXPECT_EQ(ada->text_of("turns"), QString::number(over.turns));
    EXPECT_EQ(ada->text_of("clicks"), QString::number(over.clicks));
    EXPECT_EQ(ada->text_of("perfect_turns"), over.turns > 16 ? "16" : "");
    ada->find("star");
    EXPECT_FALSE(ada->find<QLabel>("play_again_picture").pixmap().isNull());
    ada->type("signature", "Little Léa");
    QTest::qWait(qEnvironmentVariableIsSet("PAIRLEZ_SCREENSHOTS") ? 700 : 0);
    ada->screenshot("pictures-results");
    ada->click("sign");
    wait_until([&] { return ada->rows_of("scores").first()[1] == "Little Léa"; }, "the name in the table");

    ada->click("again");
    ada->find("board");
    play_to_the_end({&*ada});
    for (const std::string& picture : pictures_shown()) {
        EXPECT_FALSE(first_pictures.contains(picture)) << picture;
    }
    // A name that is typed but not saved is not lost, and the table outlives the window.
    ada->type("signature", "Grandad");
    ada->click("leave");
    ada->wait_for_text("pictures_best", "Best: ");
    ada.emplace(folder / "ada");
    ada->click("tab_scores");
    const auto scores = ada->rows_of("scores");
    EXPECT_THAT((QStringList{scores[0][1], scores[1][1]}), testing::UnorderedElementsAre("Little Léa", "Grandad"));
    ada->screenshot("scores-pictures");
}

TEST_F(Modes, ABoardOfPicturesPointsTo11Images) {
    ada->click("pictures/play");
    redeal_without_pause();
    std::map<const qt::Image*, int> cards_using;
    // The page goes with the last pair, so its cards are looked at as it does.
    QObject::connect(&ada->window().session(), &qt::WindowSession::changed, ada->showing("board"),
                     [&, cards = ada->cards()] {
                         cards_using.clear();
                         for (const qt::CardButton* card : cards) {
                             ++cards_using[card->back()];
                             ++cards_using[card->picture()];
                         }
                     });
    play_to_the_end({&*ada});
    EXPECT_EQ(cards_using.size(), 11);
    for (const auto& [image, cards] : cards_using) {
        EXPECT_NE(image, nullptr);
        EXPECT_EQ(cards, image == &qt::Image::asset("backs/stars") ? 20 : 2);
    }
}

TEST(Pictures, EachHasAnOutlineOfItsOwn) {
    std::vector<QImage> outlines;
    for (const std::string_view name : picture_names) {
        QImage drawn(48, 48, QImage::Format_ARGB32);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        qt::Image::picture(std::string(name))->draw(painter, drawn.rect());
        for (const QImage& other : outlines) {
            int different = 0;
            for (int pixel = 0; pixel < 48 * 48; ++pixel) {
                const QPoint at(pixel % 48, pixel / 48);
                different += (qAlpha(drawn.pixel(at)) > 127) != (qAlpha(other.pixel(at)) > 127) ? 1 : 0;
            }
            EXPECT_GT(different, 48 * 48 / 20) << name;
        }
        outlines.push_back(drawn.copy());
    }
    EXPECT_EQ(qt::Image::picture("../back"), nullptr);
}

TEST_F(Modes, NumberPairsStayInViewAndAMissWaits) {
    ada->choose("number_board", "6 × 6");
    ada->click("numbers/play");
    ada->find("board");
    ASSERT_EQ(ada->cards().size(), 36);
    play_until({&*ada}, {},
               [&] { return state().game().value().view.scores[0] >= 3 && ada->showing("continue") != nullptr; });
    QTest::qWait(300); // A word card would have faded by now.
    EXPECT_TRUE(std::ranges::all_of(ada->cards(), &QWidget::isVisible));
    ada->screenshot("numbers");
    QTest::keyClick(&ada->find("board"), Qt::Key_Return);
    wait_until([&] { return ada->can_flip(); }, "the miss to turn back");
    play_to_the_end({&*ada});
    EXPECT_EQ(ada->text_of("perfect_turns"), ada->text_of("turns").toInt() > 29 ? "29" : "");
    ada->screenshot("numbers-results");
}

TEST_F(Modes, AWordGameAgainstTheComputerPassesThroughTheRoom) {
    ada->click("computer");
    ada->wait_for_text("seat_1/name", "Computer");
    ada->choose("level", "Perfect");
    ada->choose("board_size", "8 cards");
    ada->screenshot("room-computer");
    ada->window().session().active()->tell(proto::RoomConfigure{{.reveal_ms = Millis(0)}});
    EXPECT_FALSE(ada->window().session().home().hosting());
    const auto words = ada->rows_of("words");
    ada->click("ready");
    ada->find("board");
    play_to_the_end({&*ada}, words);
    EXPECT_EQ(ada->rows_of("scores").size(), 1);
    ada->screenshot("results-computer");
    ada->click("tab_scores");
    EXPECT_EQ(ada->text_of("kind"), "Computer: perfect");
    EXPECT_EQ(ada->rows_of("scores").first()[1], "Ada");
}

TEST_F(Modes, PicturesAgainstTheComputerStartFromTheMenu) {
    ada->choose_in_menu("pictures/opponents", "hard");
    redeal_without_pause();
    EXPECT_EQ(state().room().value().players.at(1).level, Level::hard);
    play_to_the_end({&*ada});
    EXPECT_EQ(ada->showing("signature"), nullptr);
    ada->click("to_room");
    ada->wait_for_text("level", "Hard");
    ada->screenshot("room-pictures");
}

TEST_F(Modes, TwoAtOneComputerEachKeepTheirOwnStatistics) {
    Player(folder / "ada").sign_up("Ben");
    ada->click("two_here");
    ada->type("dialog/name", "Ben");
    ada->click("dialog/confirm");
    ada->wait_for_text("dialog/problem", "Type its password");
    ada->screenshot("partner");
    ada->type("dialog/password", "correct horse");
    ada->click("dialog/confirm");
    ada->choose("board_size", "8 cards");
    ada->choose("pause", "0.5 seconds");
    const auto words = ada->rows_of("words");
    ada->click("ready");
    ada->wait_for_text("status", "Ada, pick a card");

    // Closing the window costs neither of them their seat.
    ada.emplace(folder / "ada");
    ada->wait_for_text("status", "Ada, pick a card");
    ada->screenshot("board-two-here");
    play_to_the_end({&*ada}, words);
    const std::vector<int> scores = state().game().value().over.value().scores;
    ada->wait_for_text("average_score", QString("%1.0").arg(scores[0]));
    ada->click("tab_partner");
    ada->wait_for_text("average_score", QString("%1.0").arg(scores[1]));
    ada->screenshot("results-two-here");
    ada->click("practise");
    ada->wait_for_text("recall_about", "Ben");
    ada->click("dont_know");
    ada->wait_for_text("mark", "Not known");
    ada->click("stop");
    ada->click("leave");
    ada->find("host");

    const Player ben(folder / "ada");
    ben.click("tab_progress");
    ben.wait_for_text("progress_title", "Ben");
    ben.wait_for_text("average_score", QString("%1.0").arg(scores[1]));
}

TEST_F(Modes, AGuestAtTheSameComputerIsTheSameGuestNextTime) {
    std::set<UserId> partners;
    for (int game = 0; game < 2; ++game) {
        ada->choose_in_menu("numbers/opponents", "two_here");
        ada->type("dialog/name", "Cy");
        ada->click("dialog/confirm");
        ada->find("board");
        partners.insert(state().room().value().players.at(1).id);
        play_to_the_end({&*ada});
        ada->click("leave");
    }
    EXPECT_EQ(partners.size(), 1);
}

TEST_F(Modes, MuteAndVolumeAreRemembered) {
    ada->click("sound");
    ada->find<QSlider>("volume").setValue(40);
    ada->click("mute");
    ada.emplace(folder / "ada");
    EXPECT_EQ(ada->find("sound").accessibleName(), "Sound is off");
    ada->click("sound");
    EXPECT_EQ(ada->find<QSlider>("volume").value(), 40);
}

TEST(Cues, FollowTheGame) {
    using enum qt::Cue;
    using testing::ElementsAre;
    const auto game = [](int clicks, std::optional<Outcome> outcome, Seat turn, std::optional<GameOver> over = {}) {
        return client::CurrentGame{.view = {.turn = turn, .clicks = clicks, .outcome = outcome},
                                   .over = std::move(over)};
    };
    EXPECT_THAT(qt::cues_between(game(1, {}, 0), game(2, Outcome::match, 0), false), ElementsAre(flip));
    EXPECT_THAT(qt::cues_between(game(2, Outcome::match, 0), game(2, {}, 0), false), ElementsAre(match));
    EXPECT_THAT(qt::cues_between(game(2, Outcome::miss, 0), game(2, {}, 1), false), ElementsAre(miss));
    EXPECT_THAT(qt::cues_between(game(2, Outcome::miss, 1), game(2, {}, 0), false), ElementsAre(miss, your_turn));
    const GameOver lost{.reason = EndReason::finished, .winners = {1}};
    EXPECT_THAT(qt::cues_between(game(4, {}, 1), game(4, {}, 1, lost), false), ElementsAre());
    EXPECT_THAT(qt::cues_between(game(4, {}, 1), game(4, {}, 1, lost), true), ElementsAre(celebration));
}

} // namespace
} // namespace pairlez::test
