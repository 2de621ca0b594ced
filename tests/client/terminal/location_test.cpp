#include "client/terminal/location.hpp"

#include <gmock/gmock.h>

namespace pairlez::terminal {
namespace {

/// Four rows of four, without a card at A1.
GameView clipped_square() {
    GameView view{.rows = 4, .cols = 4};
    for (int place = 1; place < 16; ++place) {
        view.cards.push_back({place / 4, place % 4});
    }
    return view;
}

TEST(Locations, AreALetterAndARowOrARowAndAColumn) {
    const GameView view = clipped_square();
    for (const char* typed : {"B3", "b3", "3 2", "3,2", " 3 , 2 ", "3   2", "b 3"}) {
        const Result<int> card = card_at(typed, view);
        ASSERT_TRUE(card) << typed;
        EXPECT_EQ(location_of(view.cards[*card]), "B3") << typed;
    }
}

TEST(Locations, GiveAReasonForAnythingElse) {
    const auto reason = [](const char* typed) { return card_at(typed, clipped_square()).error().message; };
    for (const char* typed :
         {"", "B", "3", "32", "3B", "BB3", "3 2 1", "3,", ",2", "-1 2", "é3", "\xff", "B99999999999"}) {
        EXPECT_THAT(reason(typed), testing::HasSubstr("like B2")) << typed;
    }
    for (const char* typed : {"Z9", "E1", "A5", "A0", "0 1", "1,5"}) {
        EXPECT_THAT(reason(typed), testing::HasSubstr("A to D, and the rows 1 to 4")) << typed;
    }
    EXPECT_EQ(reason("1 1"), "There is no card at A1.");
}

} // namespace
} // namespace pairlez::terminal
