#include "server/net/connection.hpp"

#include "common/base/limits.hpp"
#include "common/transport/maybe_tls.hpp"
#include "server/net/http_messages.hpp"
#include "server/net/lingering.hpp"
#include "server/net/outbox.hpp"

#include <boost/asio/read.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace pairlez::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;

constexpr int quiet_ticks_before_ping = 3;
constexpr int quiet_ticks_before_closing = 6;

/// Enough for a flip. Left to itself, Beast sets 1,536 bytes aside for each connection that waits.
constexpr std::size_t first_bytes_read = 96;

/// What is needed only until the WebSocket is open.
struct Handshake {
    Handshake(const Executor& executor, Arrival arrived)
        : deadline(executor, limits::handshake), arrival(std::move(arrived)) {}

    asio::steady_timer deadline; ///< For plain HTTP it covers the reply too, and any lingering after that.
    Arrival arrival;
    char first_byte = 0;
    HeaderParser parser;
    app::Origin origin;
    Response response;
    std::unique_ptr<app::Upload> upload;
    app::UploadRequest::Kind upload_kind{};
    std::string media; ///< The id of the file that is being sent.
    int media_parts_sent = 0;
    std::string body; ///< Of the request, or else the part of that file that is being sent.
    bool has_read_body = false;
};

class BeastConnection final : public Connection, app::Peer, public std::enable_shared_from_this<BeastConnection> {
public:
    BeastConnection(Socket socket, Arrival arrival, const Site& site, std::function<void()> on_closed)
        : stream_(std::move(socket), limits::unsent_bytes),
          handshake_(std::make_unique<Handshake>(stream_.get_executor(), std::move(arrival))), site_(site),
          on_closed_(std::move(on_closed)) {}

    void start() {
        outbox().set_owner(weak_from_this());
        watch_deadline();
        socket().async_receive(asio::buffer(&handshake_->first_byte, 1), Socket::message_peek,
                               then(&BeastConnection::choose_layer));
    }

    void close() override {
        if (std::exchange(closed_, true)) {
            return;
        }
        error_code ignored;
        socket().close(ignored); // NOLINT(bugprone-unused-return-value): it repeats `ignored`.
        if (handshake_) {
            handshake_->deadline.cancel();
        }
        if (session_) {
            site_.app.disconnect(*session_);
        }
        on_closed_();
    }

    void tick() override {
        if (!session_ || closed_) {
            return;
        }
        // A client that waits for a slow answer, or is sending or fetching a long message, answers no ping meanwhile.
        const bool is_fetching = std::exchange(fetching_ticks_, std::max(0, fetching_ticks_ - 1)) > 0;
        const bool is_occupied =
            is_answering_ || is_fetching || std::exchange(read_by_last_tick_, buffer_.size()) < buffer_.size();
        const bool was_heard = std::exchange(was_heard_, false);
        quiet_ticks_ = (was_heard || is_occupied) && !hanging_up_ ? 0 : quiet_ticks_ + 1;
        if (quiet_ticks_ >= quiet_ticks_before_closing) {
            close();
        } else if (!hanging_up_ && ((is_occupied && !was_heard) || quiet_ticks_ == quiet_ticks_before_ping)) {
            ping();
        }
    }

    bool is_signed_in() const override { return session_ && session_->user; }
    std::size_t bytes_held() const override { return buffer_.capacity() + stream_.next_layer().unsent_bytes(); }

private:
    /// A completion handler that takes the next step, or closes the connection if the operation failed.
    struct Then {
        std::shared_ptr<BeastConnection> self;
        void (BeastConnection::*step)();

        void operator()(error_code failure, std::size_t /*bytes*/ = 0) const {
            failure || self->closed_ ? self->close() : ((*self).*step)();
        }
    };

    Then then(void (BeastConnection::*step)()) { return {shared_from_this(), step}; }

    using Transport = transport::MaybeTls<Socket>;

    Outbox<Transport>& outbox() { return stream_.next_layer(); }
    Transport& wire() { return outbox().next_layer(); }
    Socket& socket() { return wire().next_layer(); }

    void watch_deadline() {
        handshake_->deadline.async_wait([self = shared_from_this()](error_code cancelled) {
            if (!cancelled && self->handshake_) {
                self->close();
            }
        });
    }

    void choose_layer() {
        constexpr char tls_handshake = 0x16; // No HTTP method starts with it.
        if (handshake_->first_byte != tls_handshake) {
            read_http();
            return;
        }
        handshake_->arrival.is_encrypted = true;
        wire()
            .encrypt(site_.certificate.context())
            .async_handshake(asio::ssl::stream_base::server, then(&BeastConnection::read_http));
    }

    void read_http() {
        http::async_read_header(wire(), buffer_, handshake_->parser,
                                [self = shared_from_this()](error_code failure, std::size_t bytes) {
                                    if (const auto refusal = reply_to_unreadable(failure)) {
                                        self->send_http(*refusal);
                                    } else {
                                        self->then (&BeastConnection::answer_http)(failure, bytes);
                                    }
                                });
    }

    void answer_http() {
        const Forwarding forwarding = handshake_->parser.forwarding();
        handshake_->origin = true_origin(handshake_->arrival, forwarding, site_.trusted_proxy);
        const std::string host = true_host(handshake_->arrival, forwarding, site_.trusted_proxy);
        const Route way = route(handshake_->parser.request(host), site_.host_names);
        if (const auto* reply = std::get_if<HttpReply>(&way)) {
            send_http(*reply);
        } else if (const auto* asked = std::get_if<AskForMetrics>(&way)) {
            site_.app.metrics(handshake_->origin, asked->bearer,
                              [self = shared_from_this()](std::optional<std::string> metrics) {
                                  self->send_http(metrics_reply(std::move(metrics)));
                              });
        } else if (const auto* wanted = std::get_if<AskForMedia>(&way)) {
            handshake_->media = wanted->id;
            send_media_part();
        } else if (const auto* upload = std::get_if<app::UploadRequest>(&way)) {
            handshake_->upload_kind = upload->kind;
            site_.app.admit_upload(handshake_->origin, *upload,
                                   [self = shared_from_this(), bytes = upload->bytes](auto admitted) {
                                       admitted ? self->receive_body(std::move(*admitted), bytes)
                                                : self->send_http(upload_reply(admitted.error()));
                                   });
        } else {
            stream_.async_accept(handshake_->parser.get(), then(&BeastConnection::open_session));
        }
    }

    void receive_body(std::unique_ptr<app::Upload> upload, std::size_t bytes) {
        if (closed_) {
            return;
        }
        handshake_->upload = std::move(upload);
        handshake_->deadline.expires_after(limits::upload_time);
        watch_deadline();
        std::string& body = handshake_->body;
        body.reserve(bytes); // Its pages are touched only as they arrive, so a large file holds up no game.
        body.assign(static_cast<const char*>(buffer_.data().data()), std::min(buffer_.size(), bytes));
        buffer_.consume(body.size());
        asio::async_read(wire(), asio::dynamic_buffer(body, bytes), then(&BeastConnection::read_body));
    }

    void read_body() {
        handshake_->has_read_body = true;
        handshake_->upload->read(handshake_->body, [self = shared_from_this()](Result<std::string> answer) {
            Handshake& handshake = *self->handshake_;
            if (handshake.upload_kind == app::UploadRequest::Kind::media) {
                handshake.upload.reset(); // The sender's next file may come before this connection has closed.
            }
            self->send_http(upload_reply(std::move(answer), handshake.upload_kind));
        });
    }

    /// The next part is read only once this one has been sent, so a slow client holds little.
    void send_media_part() {
        handshake_->deadline.expires_after(limits::upload_time);
        watch_deadline();
        site_.app.read_media(
            handshake_->media, handshake_->media_parts_sent,
            [self = shared_from_this()](Result<app::MediaPart> part) { self->send_media(std::move(part)); });
    }

    void send_media(Result<app::MediaPart> part) {
        const http::verb method = handshake_->parser.get().method();
        const bool has_more = part && !part->is_last && method != http::verb::head;
        const Then next = then(has_more ? &BeastConnection::send_media_part : &BeastConnection::end_http);
        if (handshake_->media_parts_sent++ == 0) {
            handshake_->response = response_to(method, media_reply(part));
            http::async_write(wire(), handshake_->response, next);
        } else if (part) {
            handshake_->body = std::move(part->bytes);
            asio::async_write(wire(), asio::buffer(handshake_->body), next);
        } else {
            close();
        }
    }

    void send_http(const HttpReply& reply) {
        handshake_->response = response_to(handshake_->parser.get().method(), reply);
        http::async_write(wire(), handshake_->response, then(&BeastConnection::end_http));
    }

    void end_http() {
        const bool has_read_everything =
            (handshake_->parser.is_done() || handshake_->has_read_body) && buffer_.size() == 0;
        if (has_read_everything) {
            close();
        } else {
            linger(socket(), [self = shared_from_this()] { self->close(); });
        }
    }

    void open_session() {
        app::Origin origin = std::move(handshake_->origin);
        handshake_.reset();
        stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) { was_heard_ = true; });
        session_ = site_.app.connect(*this, std::move(origin));
        read();
    }

    /// Reading waits for the last request's answer. That keeps requests in order, and lets none pile up.
    void read() {
        if (closed_) {
            return;
        }
        is_answering_ = false;
        read_by_last_tick_ = 0;
        buffer_.clear();
        if (buffer_.capacity() > first_bytes_read) {
            buffer_.shrink_to_fit();
        }
        stream_.read_message_max(session_->user ? limits::message : limits::message_before_sign_in);
        stream_.async_read_some(buffer_, first_bytes_read, then(&BeastConnection::read_the_rest));
    }

    void read_the_rest() {
        stream_.is_message_done() ? deliver() : stream_.async_read(buffer_, then(&BeastConnection::deliver));
    }

    void deliver() {
        if (hanging_up_) {
            read(); // The message is dropped. Reading goes on only to notice when the client closes.
            return;
        }
        was_heard_ = true;
        is_answering_ = true;
        const std::string_view text(static_cast<const char*>(buffer_.data().data()), buffer_.size());
        site_.app.receive(session_, text, [self = shared_from_this()] { self->read(); });
    }

    void ping() {
        if (!std::exchange(is_pinging_, true)) {
            stream_.async_ping({}, [self = shared_from_this()](error_code) { self->is_pinging_ = false; });
        }
    }

    void send(std::string_view message) override {
        if (!hanging_up_ && stream_.is_open()) {
            outbox().write(text_frame_header(message.size()));
            outbox().write(message);
            constexpr std::size_t slowest_per_tick = std::size_t{64} * 1024;
            fetching_ticks_ = std::max(fetching_ticks_, static_cast<int>(message.size() / slowest_per_tick));
        }
    }

    /// Sends a close frame, since closing the socket at once could lose the last messages.
    void hang_up() override {
        if (!std::exchange(hanging_up_, true)) {
            stream_.async_close(websocket::close_code::policy_error, then(&BeastConnection::close));
        }
    }

    websocket::stream<Outbox<Transport>, false> stream_;
    std::unique_ptr<Handshake> handshake_;
    boost::beast::flat_buffer buffer_;
    const Site& site_;
    std::function<void()> on_closed_;
    std::shared_ptr<app::ClientSession> session_;
    std::size_t read_by_last_tick_ = 0;
    int quiet_ticks_ = 0;
    bool was_heard_ = true;
    bool is_answering_ = false;
    int fetching_ticks_ = 0;
    bool is_pinging_ = false;
    bool hanging_up_ = false;
    bool closed_ = false;
};

} // namespace

std::shared_ptr<Connection> serve(Socket socket, Arrival arrival, const Site& site, std::function<void()> on_closed) {
    auto connection =
        std::make_shared<BeastConnection>(std::move(socket), std::move(arrival), site, std::move(on_closed));
    connection->start();
    return connection;
}

} // namespace pairlez::net
