#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QAbstractItemView>

namespace pairlez::test {
namespace {

TEST(WholeGame, TwoWindowsPlay52FrenchCardsToTheEndAndStartARematch) {
    const TempFolder folder;
    Player ada(folder / "ada");
    Player ben(folder / "ben");
    ada.find("name");
    ada.screenshot("sign-in");
    ada.sign_up("Ada").screenshot("play");
    const QString address = ada.host();
    ada.screenshot("room-waiting");
    ben.sign_up("Ben").join(address);
    EXPECT_EQ(ben.room_code(), ada.room_code());
    ada.wait_for_text("seat_1/name", "Ben");

    // Either player's change shows on the other's screen, and takes back Ready.
    ada.click("ready");
    ben.wait_for_text("seat_0/state", "Ready");
    ben.choose("language", "English – Italian");
    ada.wait_for_text("language", "English – Italian");
    ada.wait_for_text("seat_0/state", "Not ready");
    ada.choose("language", "English – French");
    ada.choose("set", "Food and drink");
    ada.choose("pause", "0.5 seconds");
    ben.wait_for_text("pause", "0.5 seconds");
    wait_until([&] { return ben.rows_of("words").first().contains("le pain"); }, "the French food words");
    const auto words = ben.rows_of("words");
    ben.screenshot("room");

    start_game(ada, ben);
    ASSERT_EQ(ada.cards().size(), 52);
    EXPECT_TRUE(ada.can_flip());
    EXPECT_FALSE(ben.can_flip());
    EXPECT_EQ(ada.text_of("player_0/note"), "Your turn");
    EXPECT_EQ(ben.text_of("status"), "Ada’s turn");
    play_until({&ada, &ben}, words, [&] {
        const GameView view = ada.window().session().active()->state().game().value().view;
        return pairs_left(view) <= 20 && view.clicks % 2 == 1;
    });
    (ada.can_flip() ? ada : ben).screenshot("game");
    play_to_the_end({&ada, &ben}, words);

    const auto scores = ada.rows_of("scores");
    ASSERT_EQ(scores.size(), 2);
    EXPECT_EQ(ben.rows_of("scores"), scores);
    const QString high = scores[0][3];
    const QString low = scores[1][3];
    EXPECT_EQ(high.toInt() + low.toInt(), 26);
    Player& winner = scores[0][1] == "Ada" ? ada : ben;
    const Player& loser = scores[0][1] == "Ada" ? ben : ada;
    EXPECT_EQ(winner.text_of("headline"), high == low ? "A draw, 13 all" : "You win, " + high + " to " + low);
    EXPECT_EQ(loser.text_of("headline"),
              high == low ? "A draw, 13 all" : scores[0][1] + " wins, " + high + " to " + low);
    winner.wait_for_text("average_score", high + ".0");
    winner.screenshot("results");

    winner.click("tab_progress");
    winner.wait_for_text("words_matched", high);
    winner.click("tab_words");
    EXPECT_GE(winner.rows_of("word_rates").size(), high.toInt());
    winner.screenshot("progress");
    winner.click("tab_scores");
    EXPECT_EQ(winner.rows_of("scores").size(), 2);
    winner.screenshot("scores");
    winner.choose("language", "Italian");
    wait_until([&] { return winner.find<QAbstractItemView>("scores").model()->rowCount() == 0; }, "an empty table");
    winner.click("tab_play");

    ada.click("again");
    ben.wait_for_text("news", "Ada wants a rematch.");
    ben.click("again");
    wait_until([&] { return ben.can_flip() && ada.cards().size() == 52; }, "Ben to start the rematch");
    EXPECT_FALSE(ada.can_flip());
}

TEST(WholeGame, ASoloGameHasItsOwnHighScores) {
    const TempFolder folder;
    Player sam(folder / "sam");
    sam.play_as_guest("Sam").click("solo");
    sam.choose("board_size", "4 cards");
    sam.choose("pause", "0.5 seconds");
    const auto words = sam.rows_of("words");
    sam.click("ready");
    play_to_the_end({&sam}, words);
    sam.wait_for_text("headline", "Well done, Sam!");
    sam.wait_for_text("summary", "Board cleared in " + sam.rows_of("scores").first()[3] + " clicks");
    sam.click("leave");
    sam.find("host");
    sam.click("tab_scores");
    EXPECT_EQ(sam.rows_of("scores").first()[1], "Sam");
}

} // namespace
} // namespace pairlez::test
