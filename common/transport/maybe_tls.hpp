#pragma once

#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>

namespace pairlez::transport {

/// A socket that can be told to encrypt. One type for both keeps Beast from being compiled twice, and a plain
/// connection pays only for a null pointer.
template <class Socket>
class MaybeTls {
public:
    using executor_type = typename Socket::executor_type;
    using Tls = boost::asio::ssl::stream<Socket&>;

    explicit MaybeTls(Socket socket) : socket_(std::move(socket)) {}
    MaybeTls(const MaybeTls&) = delete;
    MaybeTls& operator=(const MaybeTls&) = delete;

    /// The caller then shakes hands on it.
    Tls& encrypt(boost::asio::ssl::context& context) {
        tls_ = std::make_unique<Tls>(socket_, context);
        return *tls_;
    }

    /// Null for a plain connection.
    Tls* tls() const { return tls_.get(); }
    Socket& next_layer() { return socket_; }
    executor_type get_executor() noexcept { return socket_.get_executor(); }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        tls_ ? tls_->async_read_some(buffers, std::forward<Handler>(handler))
             : socket_.async_read_some(buffers, std::forward<Handler>(handler));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        tls_ ? tls_->async_write_some(buffers, std::forward<Handler>(handler))
             : socket_.async_write_some(buffers, std::forward<Handler>(handler));
    }

    /// TLS needs no goodbye of its own: the WebSocket's close frame has already marked the end.
    template <class Handler>
    friend void async_teardown(boost::beast::role_type role, MaybeTls& stream, Handler&& handler) {
        boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
    }

private:
    Socket socket_;
    std::unique_ptr<Tls> tls_;
};

} // namespace pairlez::transport
