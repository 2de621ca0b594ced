#pragma once

#include "tests/support/running_server.hpp"
#include "tests/support/temp_folder.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <gmock/gmock.h>

namespace pairlez::test {

namespace websocket = boost::beast::websocket;
using boost::asio::ip::tcp;
using testing::HasSubstr;
using testing::StartsWith;

/// A server, and the bare sockets to talk to it with.
struct Sockets : testing::Test {
    using WebSocket = websocket::stream<tcp::socket, false>;

    tcp::socket dial() {
        tcp::socket socket(io);
        socket.connect({boost::asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(address.port)});
        return socket;
    }

    WebSocket open() {
        WebSocket stream(dial());
        stream.handshake("localhost", "/ws");
        EXPECT_THAT(next(stream), HasSubstr(R"("type":"hello")"));
        return stream;
    }

    static std::string next(WebSocket& stream) {
        boost::beast::flat_buffer buffer;
        stream.read(buffer);
        return boost::beast::buffers_to_string(buffer.data());
    }

    static std::string ask(WebSocket& stream, const std::string& text) {
        stream.write(boost::asio::buffer(text));
        return next(stream);
    }

    /// Everything that the server says before it hangs up.
    std::string http(const std::string& request) {
        tcp::socket socket = dial();
        boost::asio::write(socket, boost::asio::buffer(request + "\r\nHost: localhost\r\n\r\n"));
        std::string reply;
        boost::system::error_code end;
        boost::asio::read(socket, boost::asio::dynamic_buffer(reply), end);
        return reply;
    }

    TempFolder folder;
    std::optional<RunningServer> server{folder / "data"};
    client::Address address = server->address();
    boost::asio::io_context io;
};

} // namespace pairlez::test
