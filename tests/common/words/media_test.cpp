#include "common/words/media.hpp"

#include <gmock/gmock.h>

namespace pairlez {
namespace {

/// Such as "1 translation", or nothing.
std::string cell_for(const std::string& file) {
    const std::vector<WordPair> rows{{"the cat", "le chat"},    {"the tower", "la tour"}, {"the turn", "le tour"},
                                     {"the school", "l’école"}, {"the side", "le côté"},  {"the coast", "la côte"}};
    const std::vector<NamedCell> cells = cells_named_by(std::vector{file}, rows, "en", "fr");
    return cells.empty() ? "" : std::to_string(cells[0].row) + (cells[0].side == Side::term ? " term" : " translation");
}

TEST(FileNames, FindTheirWordAsPeopleSaveThem) {
    EXPECT_EQ(cell_for("Le_Chat.JPG"), "0 translation");
    EXPECT_EQ(cell_for("chat.mp3"), "0 translation");
    EXPECT_EQ(cell_for("cat.png"), "0 term");
    EXPECT_EQ(cell_for("ecole.png"), "3 translation");
    EXPECT_EQ(cell_for("e\u0301cole.png"), "3 translation");
    EXPECT_EQ(cell_for("IMG_0042.jpg"), "");
}

TEST(FileNames, ThatFitTwoWordsAreForNeither) {
    EXPECT_EQ(cell_for("tour.png"), "");
    EXPECT_EQ(cell_for("le tour.png"), "2 translation");
    EXPECT_EQ(cell_for("cote.png"), "");
    EXPECT_EQ(cell_for("côte.png"), "5 translation");
}

TEST(MediaIds, CannotBePaths) {
    EXPECT_TRUE(is_media_id(std::string(32, 'a')));
    EXPECT_TRUE(is_media_id("builtin-cat"));
    for (const char* id : {"", "builtin-../x", "builtin-", "../../../../../../../etc/passwd."}) {
        EXPECT_FALSE(is_media_id(id)) << id;
    }
}

} // namespace
} // namespace pairlez
