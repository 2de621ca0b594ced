#include "common/words/row_merge.hpp"

#include <gtest/gtest.h>

namespace pairlez {
namespace {

/// A letter is a row. A capital is that row with a note, and "?" is a row that is half typed.
std::vector<WordPair> rows(std::string_view letters) {
    std::vector<WordPair> made;
    for (const char letter : letters) {
        const std::string word(1, static_cast<char>(std::tolower(letter)));
        WordPair& row = made.emplace_back(WordPair{word, letter == '?' ? "" : word + word});
        row.note = std::isupper(letter) != 0 ? std::optional("noted") : std::nullopt;
    }
    return made;
}

TEST(MergedRows, HaveWhatEachPersonDid) {
    struct Case {
        const char* why;
        const char* mine;
        const char* theirs;
        const char* merged;
    };
    for (const auto& [why, mine, theirs, merged] :
         std::initializer_list<Case>{{"both add", "abcx", "abcy", "abcyx"},
                                     {"both add the same", "abcx", "abcx", "abcx"},
                                     {"a half-typed row stays last", "abc?", "abcy", "abcy?"},
                                     {"each deletes one", "bc", "ab", "b"},
                                     {"a correction stays in its place", "axc", "abcy", "axcy"},
                                     {"two corrections of one row", "axc", "ayc", "ayxc"},
                                     {"each annotates one", "Abc", "abC", "AbC"},
                                     {"a note outlives their deletion", "aBc", "ac", "aBc"},
                                     {"and mine", "ac", "aBc", "aBc"},
                                     {"they sort", "abcx", "cba", "cbax"}}) {
        EXPECT_EQ(merged_rows(rows("abc"), rows(mine), rows(theirs)), rows(merged)) << why;
        EXPECT_EQ(merged_rows(rows(theirs), rows(theirs), rows(merged)), rows(merged))
            << why << ", as they then see it";
    }
}

} // namespace
} // namespace pairlez
