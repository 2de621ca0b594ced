#include "server/net/http_routes.hpp"

#include <gtest/gtest.h>

namespace pairlez::net {
namespace {

bool may_connect(std::string_view host, std::string_view origin) {
    const std::array<std::string, 1> names{"Words.School.example"};
    return std::holds_alternative<OpenWebSocket>(route({true, true, "/ws", host, origin}, names));
}

TEST(Origin, ABrowserMustBeOnThisServersOwnPage) {
    for (const std::string host : {"192.0.2.7:7247", "[2001:db8::1]:7247", "localhost:7247", "words.school.example"}) {
        EXPECT_TRUE(may_connect(host, "http://" + host)) << host;
        EXPECT_TRUE(may_connect(host, "https://" + host)) << host;
        EXPECT_FALSE(may_connect(host, "http://other.example")) << host;
        EXPECT_FALSE(may_connect(host, "null")) << host;
    }
    EXPECT_FALSE(may_connect("localhost:7247", "http://localhost:8000"));
}

TEST(Origin, ANameThatSomeoneElsePointsHereIsRefusedForBrowsersOnly) {
    for (const std::string host : {"other.example:7247", "localhost.other.example", "192.0.2.7.other.example", ""}) {
        EXPECT_FALSE(may_connect(host, "http://" + host)) << host;
        EXPECT_TRUE(may_connect(host, "")) << host;
    }
}

HttpReply reply_to(std::string_view target, std::string_view host = "192.0.2.7:7247") {
    return std::get<HttpReply>(route({.is_get = true, .target = target, .host = host}, {}));
}

TEST(BrowserPage, EachKindOfFileHasItsType) {
    EXPECT_EQ(reply_to("/?from=qr").type, "text/html; charset=utf-8");
    EXPECT_EQ(reply_to("/main.js").type, "text/javascript; charset=utf-8");
    EXPECT_EQ(reply_to("/style/theme.css").type, "text/css; charset=utf-8");
    EXPECT_EQ(reply_to("/assets/pictures/cat.svg").type, "image/svg+xml");
    EXPECT_EQ(reply_to("/assets/sounds/flip.wav").type, "audio/wav");
}

TEST(BrowserPage, NothingElseIsServed) {
    for (const char* target : {"", "/core", "/core/../main.js", "/tsconfig.json", "/assets/make_sounds.py"}) {
        EXPECT_EQ(reply_to(target).status, 404) << target;
    }
}

TEST(BrowserPage, UnderANameThatItCouldNotConnectByThereIsASentenceInstead) {
    const HttpReply reply = reply_to("/", "other.example:7247");
    EXPECT_EQ(reply.status, 403);
    EXPECT_NE(reply.text.find("--host-name"), std::string::npos);
}

} // namespace
} // namespace pairlez::net
