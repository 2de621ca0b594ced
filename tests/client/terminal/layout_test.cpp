#include "client/terminal/layout.hpp"

#include "client/terminal/board.hpp"
#include "client/terminal/wording.hpp"

#include <gmock/gmock.h>

namespace pairlez::terminal {
namespace {

std::string plain(const Line& line) {
    std::string joined;
    for (const Span& span : line) {
        joined += span.text;
    }
    return joined;
}

GameView full_board(const std::vector<std::string>& turned) {
    GameView view{.rows = 7, .cols = 8, .scores = {0, 0}};
    for (int place = 0; place < 56; ++place) {
        view.cards.push_back({place / 8, place % 8});
    }
    for (std::size_t index = 0; index < turned.size(); ++index) {
        view.cards[index * 9].state = FaceUp{WordFace{turned[index], "fr"}};
    }
    return view;
}

TEST(Alignment, CountsColumnsRatherThanBytes) {
    EXPECT_EQ(centred("été", 5), " été ");
    EXPECT_EQ(centred("e\u0301te\u0301", 5), " e\u0301te\u0301 ");
    EXPECT_EQ(centred("日本", 6), " 日本 ");
    EXPECT_EQ(centred("日本語です", 6), "日本… ");
    EXPECT_EQ(shortened("e\u0301e\u0301e\u0301e\u0301", 3), "e\u0301e\u0301…");
}

TEST(Alignment, WrapsWithoutLosingAnything) {
    EXPECT_THAT(wrapped("la pomme de terre", 11), testing::ElementsAre("la pomme de", "terre"));
    EXPECT_THAT(wrapped("日本語です", 5), testing::ElementsAre("日本", "語で", "す"));
}

TEST(Alignment, ShortensATableUntilItFits) {
    EXPECT_EQ(table_of({{"猫", "cat"}, {"éléphanteau", "calf"}}, 12), "猫      cat\néléph…  calf\n");
}

TEST(Alignment, LetsNoEscapeCodeThrough) {
    EXPECT_EQ(shortened("\x1b[2J\u009b\u202e\x9b", 20),
              "\uFFFD[2J\uFFFD\uFFFD\uFFFD"); // NOLINT(misc-misleading-bidirectional)
}

TEST(Alignment, KeepsTheLargestBoardInEightyColumns) {
    const GameView view = full_board({"été", "e\u0301te\u0301", "猫", "図書館で勉強する", "l'anniversaire"});
    for (const Line& line : board_lines(view, 79, false)) {
        ASSERT_EQ(line.size(), 9);
        for (std::size_t cell = 1; cell < line.size(); ++cell) {
            EXPECT_EQ(width_of(line[cell].text), 9) << line[cell].text;
        }
        EXPECT_LT(width_of(plain(line)), 80);
    }
    EXPECT_EQ(plain(turned_lines(view, 79).at(3)), " D4  図書館で勉強する  (French)");
}

TEST(Alignment, FitsTheLongestWordsInTwentyFourRows) {
    for (const std::size_t length : {5, 200}) {
        const client::CurrentGame game{full_board({std::string(length, 'a'), std::string(length, 'b')})};
        EXPECT_LE(game_lines(game, {79, 24}, true).size(), 20) << length;
    }
}

} // namespace
} // namespace pairlez::terminal
