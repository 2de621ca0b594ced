#include "proto/discovery.hpp"

#include <gtest/gtest.h>

namespace pairlez::proto {
namespace {

TEST(Discovery, AnAnswerIsNeverLongerThanTheSearch) {
    Announcement busy{.server = "School", .server_id = ServerId("1"), .port = 7247};
    busy.rooms.assign(8, {"K7QM", "Ada", Mode::words, "fr", std::string(300, 'x')});
    const std::string answer = encode_announcement(busy);
    EXPECT_LE(answer.size(), encode_search().size());
    busy.rooms.resize(2);
    EXPECT_EQ(decode_announcement(answer), busy);
    EXPECT_TRUE(is_search(encode_search()));
    EXPECT_FALSE(is_search(encode_search().substr(0, 100)));
}

TEST(Discovery, OtherDatagramsAreIgnored) {
    for (const std::string datagram :
         {"", "\xFF\xFE", "[]", R"({"type":7})", R"({"type":"pairlez.here"})",
          R"({"type":"pairlez.here","server":"","server_id":"","embedded":true,"port":70000,"rooms":[]})"}) {
        EXPECT_FALSE(decode_announcement(datagram)) << datagram;
    }
    EXPECT_FALSE(decode_announcement(encode_search()));
}

} // namespace
} // namespace pairlez::proto
