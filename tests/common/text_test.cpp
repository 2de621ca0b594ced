#include "common/text.hpp"
#include "common/user.hpp"

#include <gtest/gtest.h>

namespace pairlez {
namespace {

TEST(Text, IsStoredComposedAndTrimmed) {
    EXPECT_EQ(text::clean(" \u00a0the\u0301  vert\t"), "thé  vert");
}

TEST(Text, IsComparedIgnoringCaseFormAndExtraSpaces) {
    EXPECT_EQ(text::key(" L’E\u0301TÉ \u00a0 CHAUD"), text::key("l’été chaud"));
}

TEST(Text, KeepsItsAccentsWhenCompared) {
    EXPECT_NE(text::key("e"), text::key("è"));
}

TEST(Text, ThatIsNotUtf8CleansToNothing) {
    EXPECT_EQ(text::clean("caf\xe9"), "");
}

TEST(Names, CountCharactersAndNotBytes) {
    std::string name;
    for (int count = 0; count < 32; ++count) {
        name += "é";
    }
    EXPECT_TRUE(checked_name(name));
    EXPECT_FALSE(checked_name(name + "e"));
}

TEST(Names, HaveNoControlCharacters) {
    using namespace std::string_literals;
    for (const std::string& name : {""s, "  "s, "a\nb"s, "\x1b[31m"s, "a\0b"s, "a\u009bb"s, "a\u2028b"s}) {
        EXPECT_EQ(checked_name(name).error().field, "name") << name;
    }
}

TEST(Passwords, Have8To256Characters) {
    EXPECT_FALSE(checked_password(std::string(7, 'x')));
    EXPECT_TRUE(checked_password(std::string(8, 'x')));
    EXPECT_TRUE(checked_password(std::string(256, 'x')));
    EXPECT_FALSE(checked_password(std::string(257, 'x')));
}

} // namespace
} // namespace pairlez
