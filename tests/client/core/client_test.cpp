#include "client/core/client.hpp"

#include "tests/support/event_loop.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/words.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <gtest/gtest.h>

namespace pairlez::client {
namespace {

struct ClientTest : testing::Test {
    void connect(const Address& address) {
        client.emplace(loop.network(), address,
                       Client::Observer{[] {}, [] {}, [] {}, [this](LinkFailure why) { failure = why; }});
    }

    bool is_settled() {
        return loop.run_until([this] { return client->is_connected() || failure; });
    }

    template <class Request>
    Result<typename Request::Reply> call(const Request& request) {
        std::optional<Result<typename Request::Reply>> answer;
        client->call(request, [&](auto given) { answer.emplace(std::move(given)); });
        EXPECT_TRUE(loop.run_until([&] { return answer.has_value(); }));
        return answer.value();
    }

    test::TempFolder folder;
    std::optional<test::RunningServer> server{folder / "data"};
    test::EventLoop loop;
    std::optional<Client> client;
    std::optional<LinkFailure> failure;
};

TEST_F(ClientTest, ComesBackToTheSameTurnOnANewConnection) {
    connect(server->address());
    ASSERT_TRUE(is_settled());
    const std::string token = call(proto::AuthGuest{})->token;
    ASSERT_TRUE(call(proto::RoomCreate{{}, Mode::numbers}) && call(proto::RoomReady{}) && call(proto::GameFlip{{3}}));
    const auto cards = client->state().game()->view.cards;
    EXPECT_NE(face_of(cards[3]), nullptr);

    connect(server->address());
    ASSERT_TRUE(is_settled() && call(proto::AuthResume{token}));
    ASSERT_TRUE(loop.run_until([&] { return client->state().is_playing(); }));
    EXPECT_EQ(client->state().game()->view.cards, cards);
}

TEST_F(ClientTest, TellsALostServerFromAnAbsentOne) {
    const Address address = server->address();
    connect(address);
    ASSERT_TRUE(is_settled());
    server.reset();
    EXPECT_EQ(call(proto::AuthGuest{}).error().code, ErrorCode::disconnected);
    EXPECT_EQ(std::exchange(failure, {}), LinkFailure::lost);
    connect(address);
    ASSERT_TRUE(is_settled());
    EXPECT_EQ(failure, LinkFailure::refused);
}

TEST_F(ClientTest, SpeaksTlsOnTheSamePortAndStopsAtAChangedCertificate) {
    Address address = server->address();
    address.is_secure = true;
    for (int start = 0; start < 2; ++start) {
        server.emplace(folder / "data", address.port);
        connect(address);
        ASSERT_TRUE(is_settled() && call(proto::AuthGuest{}));
        EXPECT_EQ(client->identity().fingerprint, client->hello().value().fingerprint);
        client.reset();
    }
    std::filesystem::remove(folder / "data" / "server.pem");
    server.emplace(folder / "data", address.port);
    connect(address);
    EXPECT_EQ(call(proto::AuthResume{"sent too early"}).error().code, ErrorCode::disconnected);
    ASSERT_TRUE(is_settled());
    EXPECT_EQ(failure, LinkFailure::changed_certificate);
}

TEST_F(ClientTest, ALargeSetCrossesTlsWhole) {
    connect({"localhost", server->address().port, true});
    ASSERT_TRUE(is_settled() && call(proto::AuthGuest{}));
    const auto pairs = test::numbered_pairs(20'000);
    EXPECT_EQ(call(proto::SetsCreate{"Large", "en", "fr", pairs})->set.pairs, pairs);
}

TEST_F(ClientTest, KnowsAnotherProgramFromPairlez) {
    namespace asio = boost::asio;
    asio::io_context io;
    asio::ip::tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
    connect({"127.0.0.1", acceptor.local_endpoint().port()});
    auto socket = acceptor.accept();
    asio::write(socket, asio::buffer("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n"));
    ASSERT_TRUE(is_settled());
    EXPECT_EQ(failure, LinkFailure::not_pairlez);
}

TEST_F(ClientTest, KeepsItsConnectionRatherThanSendTooMuch) {
    connect(server->address());
    ASSERT_TRUE(is_settled());
    EXPECT_EQ(call(proto::AuthGuest{std::string(20'000, 'x')}).error().code, ErrorCode::bad_request);
    EXPECT_TRUE(call(proto::AuthGuest{}));
}

} // namespace
} // namespace pairlez::client
