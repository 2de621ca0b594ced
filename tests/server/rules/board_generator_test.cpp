#include "server/rules/board_generator.hpp"

#include "server/rules/layout.hpp"
#include "server/rules/word_tally.hpp"
#include "tests/support/seeded_random.hpp"
#include "tests/support/words.hpp"

#include <gmock/gmock.h>

#include <set>

namespace pairlez::rules {
namespace {

TEST(Layout, AFullWordBoardIs7RowsOf8WithoutItsCorners) {
    const Layout layout = layout_for(Mode::words, 26);
    EXPECT_EQ(std::tuple(layout.rows, layout.cols, layout.places.size()), std::tuple(7, 8, 52));
    for (const Position corner : {Position{0, 0}, {0, 7}, {6, 0}, {6, 7}}) {
        EXPECT_THAT(layout.places, testing::Not(testing::Contains(corner)));
    }
}

TEST(Layout, EveryBoardIsSymmetricAndHasAPlaceForEachCard) {
    for (int pairs = 2; pairs <= 26; ++pairs) {
        const Layout layout = layout_for(Mode::words, pairs);
        EXPECT_EQ(std::ssize(layout.places), 2 * pairs);
        for (const Position place : layout.places) {
            EXPECT_EQ(std::ranges::count(layout.places, Position{place.row, layout.cols - 1 - place.col}), 1);
        }
    }
}

TEST(BoardGenerator, DealsEachWordWithItsOwnTranslation) {
    test::SeededRandom random(1);
    const Board board = BoardGenerator().deal_words(Deck(test::french_set(test::numbered_pairs(40))), 26, random);
    std::set<std::string> terms;
    for (const WordTally& word : words_on(board)) {
        EXPECT_EQ(word.translation, (WordFace{"mot" + word.term.text.substr(4), "fr", Side::translation}));
        terms.insert(word.term.text);
    }
    EXPECT_EQ(terms.size(), 26);
}

TEST(BoardGenerator, DealsEveryWordOfASetBeforeAnyComesBack) {
    test::SeededRandom random(2);
    const Deck deck(test::french_set(test::numbered_pairs(16)));
    BoardGenerator generator;
    std::set<std::string> terms;
    for (int game = 0; game < 4; ++game) {
        const Board board = generator.deal_words(deck, 4, random);
        generator.remember(board);
        for (const WordTally& word : words_on(board)) {
            terms.insert(word.term.text);
        }
    }
    EXPECT_EQ(terms.size(), 16);
}

TEST(BoardGenerator, NoPictureOfThePreviousBoardReturns) {
    test::SeededRandom random(3);
    BoardGenerator generator;
    std::set<std::string> previous;
    for (int game = 0; game < 20; ++game) {
        const Board board = generator.deal_pictures(10, random);
        generator.remember(board);
        std::set<std::string> pictures;
        for (const Card& card : board.cards) {
            EXPECT_FALSE(previous.contains(*pictures.insert(std::get<PictureFace>(card.face()).picture).first));
        }
        EXPECT_EQ(std::tuple(board.rows, board.cols, pictures.size()), std::tuple(5, 4, 10));
        previous = pictures;
    }
}

TEST(BoardGenerator, NumbersFillASquareFrom1) {
    test::SeededRandom random(4);
    for (const int side : {4, 6}) {
        const Board board = BoardGenerator::deal_numbers(side * side / 2, random);
        EXPECT_EQ(std::pair(board.rows, board.cols), std::pair(side, side));
        for (int number = 1; number <= side * side / 2; ++number) {
            EXPECT_EQ(std::ranges::count(board.cards, Face(NumberFace{number}), &Card::face), 2);
        }
    }
}

TEST(BoardGenerator, TheFirstCardsPartnerIsEquallyLikelyAnywhere) {
    test::SeededRandom random(5);
    std::array<int, 16> found_at{};
    for (int deal = 0; deal < 15'000; ++deal) {
        const Board board = BoardGenerator::deal_numbers(8, random);
        ++found_at.at(std::find(board.cards.begin() + 1, board.cards.end(), board.cards.front()) - board.cards.begin());
    }
    for (const int count : std::span(found_at).subspan(1)) {
        EXPECT_NEAR(count, 1000, 125); // Four standard deviations.
    }
}

} // namespace
} // namespace pairlez::rules
