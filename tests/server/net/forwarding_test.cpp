#include "server/net/forwarding.hpp"

#include <gtest/gtest.h>

namespace pairlez::net {
namespace {

auto seen_as(const Forwarding& forwarding, const std::string& trusted_proxy) {
    const app::Origin origin = true_origin({"127.0.0.1", true, true}, forwarding, trusted_proxy);
    return std::tuple(origin.address, origin.is_private, origin.is_loopback);
}

TEST(Forwarding, OnlyTheTrustedProxyIsBelieved) {
    const Forwarding secure{true, "10.9.9.9, 192.0.2.5", "https"};
    EXPECT_EQ(seen_as({}, ""), std::tuple("127.0.0.1", true, true));
    EXPECT_EQ(seen_as(secure, ""), std::tuple("127.0.0.1", false, false));
    EXPECT_EQ(seen_as(secure, "127.0.0.1"), std::tuple("192.0.2.5", true, false));
    EXPECT_EQ(seen_as({true, "127.0.0.1", "http"}, "127.0.0.1"), std::tuple("127.0.0.1", false, false));
    EXPECT_EQ(seen_as({true, "\x1b[2J", ""}, "127.0.0.1"), std::tuple("127.0.0.1", false, false));
}

} // namespace
} // namespace pairlez::net
