// Word lists that are sent over HTTP to be read.

#include "tests/e2e/sockets.hpp"

#include "tests/support/media_files.hpp"

#include "common/media/media_file.hpp"

#include <nlohmann/json.hpp>

namespace pairlez::test {
namespace {

struct Uploads : Sockets {
    std::string new_guest() {
        WebSocket stream = open();
        return nlohmann::json::parse(ask(stream, R"({"id": 1, "type": "auth.guest", "name": "Sam"})"))["token"];
    }

    tcp::socket begin_post(const std::string& target, const std::string& bearer, std::size_t length) {
        tcp::socket socket = dial();
        const std::string header = "POST " + target + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " +
                                   bearer + "\r\nContent-Length: " + std::to_string(length) + "\r\n\r\n";
        boost::asio::write(socket, boost::asio::buffer(header));
        return socket;
    }

    static std::string finish(tcp::socket socket, const std::string& body) {
        boost::asio::write(socket, boost::asio::buffer(body));
        std::string reply;
        boost::system::error_code end;
        boost::asio::read(socket, boost::asio::dynamic_buffer(reply), end);
        return reply;
    }

    std::string post(const std::string& target, const std::string& bearer, const std::string& body) {
        return finish(begin_post(target, bearer, body.size()), body);
    }

    const std::string path = "/wordlists/preview";
    const std::string list = "English;French\ncat;le chat\ndog;le chien\n";
    const std::string token = new_guest();
};

TEST_F(Uploads, GiveThePairsWithTheConsolesOptions) {
    EXPECT_THAT(post(path, token, list),
                testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr(R"({"term":"cat","translation":"le chat"})")));
    EXPECT_THAT(post(path + "?columns=2%2C1", token, list), HasSubstr(R"({"term":"le chat","translation":"cat"})"));
}

TEST_F(Uploads, AreRefusedWithTheirCause) {
    EXPECT_THAT(post(path, "nobody", list), StartsWith("HTTP/1.1 401"));
    EXPECT_THAT(post("/classlists/preview", token, "Ada\n"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(post(path + "?columns=1,1", token, list),
                testing::AllOf(StartsWith("HTTP/1.1 400"), HasSubstr("columns")));
    EXPECT_THAT(post(path, token, "%PDF-1.7\n"), testing::AllOf(StartsWith("HTTP/1.1 415"), HasSubstr("PDF")));
    EXPECT_THAT(finish(begin_post(path, token, 65 << 20), ""), StartsWith("HTTP/1.1 413"));
}

TEST_F(Uploads, ARecordingIsServedAsItCameAndNoPageIs) {
    const std::string sound = media::as_wav(tone(440, 50));
    const std::string id = media::id_of(sound);
    EXPECT_THAT(post("/media", token, sound), HasSubstr(id));
    const std::string reply =
        finish(dial(), "GET /media/" + id + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    EXPECT_TRUE(reply.ends_with("\r\n\r\n" + sound));
    EXPECT_THAT(reply.substr(0, reply.size() - sound.size()),
                testing::AllOf(HasSubstr("audio/wav"), HasSubstr("nosniff")));
    EXPECT_THAT(post("/media", token, "<svg onload='alert(1)'/>"), StartsWith("HTTP/1.1 415"));
    EXPECT_THAT(post("/media", "nobody", png_header(1)), StartsWith("HTTP/1.1 401"));
    EXPECT_THAT(finish(begin_post("/media", token, 11 << 20), ""), StartsWith("HTTP/1.1 413"));
}

TEST_F(Uploads, OneThatStallsHoldsUpOnlyItsOwnSender) {
    tcp::socket stalled = begin_post(path, token, list.size());
    EXPECT_THAT(post(path, new_guest(), list), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(post(path, token, list), StartsWith("HTTP/1.1 429"));
    EXPECT_THAT(finish(std::move(stalled), list), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(post(path, token, list), StartsWith("HTTP/1.1 200"));
}

} // namespace
} // namespace pairlez::test
