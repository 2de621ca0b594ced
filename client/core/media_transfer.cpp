#include "client/core/media_transfer.hpp"

#include <boost/asio/ip/tcp.hpp>

#include "client/core/tls_settings.hpp"
#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/transport/fingerprint.hpp"
#include "common/transport/maybe_tls.hpp"
#include "proto/client_codec.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

namespace pairlez::client {
namespace {

namespace http = boost::beast::http;

/// One request and its answer. Everything here runs on the network's thread.
class HttpExchange : public std::enable_shared_from_this<HttpExchange> {
public:
    using Request = http::request<http::string_body>;

    HttpExchange(Network& network, HttpPlace place, Request request, Transferred done)
        : resolver_(network.io().get_executor()), stream_(Socket(network.io().get_executor())), deadline_(network.io()),
          place_(std::move(place)), request_(std::move(request)), post_(network.post()), done_(std::move(done)) {
        request_.set(http::field::host, to_text(place_.address));
        request_.prepare_payload();
        response_.body_limit(limits::media_bytes);
    }

    void start() {
        allow(std::chrono::seconds(10));
        resolver_.async_resolve(place_.address.host, std::to_string(place_.address.port),
                                [self = shared_from_this()](boost::system::error_code, const auto& found) {
                                    boost::asio::async_connect(self->stream_.next_layer(), found,
                                                               Then{self, &HttpExchange::choose_layer});
                                });
    }

private:
    using Executor = boost::asio::io_context::executor_type;
    using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

    struct Then {
        std::shared_ptr<HttpExchange> self;
        void (HttpExchange::*step)();

        void operator()(boost::system::error_code failure, const auto&... /*result*/) const {
            failure || !self->done_ ? self->give_up() : ((*self).*step)();
        }
    };

    void allow(Millis time) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
            if (!cancelled) {
                self->give_up();
            }
        });
    }

    void choose_layer() {
        if (place_.fingerprint.empty()) {
            send();
            return;
        }
        auto& tls = stream_.encrypt(tls_settings());
        boost::system::error_code is_a_name;
        if (boost::asio::ip::make_address(place_.address.host, is_a_name); is_a_name) {
            SSL_set_tlsext_host_name(tls.native_handle(), place_.address.host.c_str());
        }
        tls.async_handshake(boost::asio::ssl::stream_base::client, Then{shared_from_this(), &HttpExchange::send});
    }

    void send() {
        auto* tls = stream_.tls();
        if (tls != nullptr &&
            transport::fingerprint_of(SSL_get0_peer_certificate(tls->native_handle())) != place_.fingerprint) {
            give_up();
            return;
        }
        allow(limits::upload_time);
        // A server that refuses a file stops reading it, and its reason is still there to be read.
        http::async_write(stream_, request_, [self = shared_from_this()](boost::system::error_code, std::size_t) {
            http::async_read(self->stream_, self->buffer_, self->response_, Then{self, &HttpExchange::take_answer});
        });
    }

    void take_answer() {
        std::string& body = response_.get().body();
        if (response_.get().result() == http::status::ok) {
            finish(std::move(body));
            return;
        }
        const auto message = proto::decode_server_message(body, [](proto::RequestId) { return proto::Reply(); });
        const auto* refusal = std::get_if<proto::Answer>(&message);
        finish(refusal != nullptr && !refusal->reply ? refusal->reply.error()
                                                     : Error(ErrorCode::not_found, msg::no_such_media));
    }

    void give_up() { finish(Error(ErrorCode::disconnected, msg::server_unreachable_now)); }

    void finish(Result<std::string> answer) {
        boost::system::error_code ignored;
        stream_.next_layer().close(ignored); // NOLINT(bugprone-unused-return-value): it repeats `ignored`.
        deadline_.cancel();
        if (done_) {
            post_([done = std::exchange(done_, {}), answer = std::move(answer)]() mutable { done(std::move(answer)); });
        }
    }

    boost::asio::ip::tcp::resolver resolver_;
    transport::MaybeTls<Socket> stream_;
    boost::asio::steady_timer deadline_;
    HttpPlace place_;
    Request request_;
    boost::beast::flat_buffer buffer_;
    http::response_parser<http::string_body> response_;
    Post post_;
    Transferred done_;
};

void exchange(Network& network, const HttpPlace& place, HttpExchange::Request request, Transferred done) {
    const auto made = std::make_shared<HttpExchange>(network, place, std::move(request), std::move(done));
    boost::asio::post(network.io(), [made] { made->start(); });
}

constexpr unsigned http_1_1 = 11;

} // namespace

void fetch_media(Network& network, const HttpPlace& place, const std::string& id, Transferred done) {
    exchange(network, place, {http::verb::get, "/media/" + id, http_1_1}, std::move(done));
}

void upload_media(Network& network, const HttpPlace& place, const std::string& bearer, std::string bytes,
                  Transferred done) {
    HttpExchange::Request request(http::verb::post, "/media", http_1_1, std::move(bytes));
    request.set(http::field::authorization, "Bearer " + bearer);
    exchange(network, place, std::move(request), std::move(done));
}

} // namespace pairlez::client
