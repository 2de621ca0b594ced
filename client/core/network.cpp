#include "client/core/network.hpp"

#include "client/core/tls_settings.hpp"

#include "common/transport/fingerprint.hpp"
#include "common/transport/maybe_tls.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <future>

namespace pairlez::client {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;

constexpr std::chrono::seconds connect_limit{6};
constexpr std::chrono::seconds silence_limit{8}; // Beast pings halfway.

/// The socket's side of a link. Everything here runs on the network's thread.
class Wire : public std::enable_shared_from_this<Wire> {
public:
    Wire(const Executor& executor, Address address, Post post, std::weak_ptr<Link::Events> events)
        : resolver_(executor), stream_(Socket(executor)), deadline_(executor), address_(std::move(address)),
          post_(std::move(post)), events_(std::move(events)) {}

    void open_after(Millis delay) {
        deadline_.expires_after(delay);
        deadline_.async_wait(then(&Wire::open));
    }

    void open() {
        // Lookups wait for one another, and a silent name server must not hold up an address that needs none.
        error_code is_a_name;
        if (const auto ip = asio::ip::make_address(address_.host, is_a_name); !is_a_name) {
            untried_.emplace_back(ip, address_.port);
            connect_to_next();
            return;
        }
        limit_the_wait();
        resolver_.async_resolve(address_.host, std::to_string(address_.port),
                                [self = shared_from_this()](error_code, const tcp::resolver::results_type& found) {
                                    self->untried_.assign(found.begin(), found.end());
                                    self->connect_to_next();
                                });
    }

    void send(std::string text) {
        unsent_.push_back(std::move(text));
        if (is_open_ && unsent_.size() == 1) {
            write();
        }
    }

    void close() {
        closing_ = true;
        if (!is_open_ || unsent_.empty()) {
            fail();
        }
    }

private:
    /// A completion handler that takes the next step, or gives up if the operation failed.
    struct Then {
        std::shared_ptr<Wire> self;
        void (Wire::*step)();

        void operator()(error_code failure, std::size_t /*bytes*/ = 0) const {
            failure || self->failed_ ? self->fail() : ((*self).*step)();
        }
    };

    Then then(void (Wire::*step)()) { return {shared_from_this(), step}; }

    Socket& socket() { return stream_.next_layer().next_layer(); }

    void limit_the_wait() {
        deadline_.expires_after(connect_limit);
        deadline_.async_wait([self = shared_from_this()](error_code cancelled) {
            if (!cancelled && !self->is_open_) {
                // Closing the socket ends a connect that gets no answer, which then goes on to the next address.
                const bool has_another = self->blame_ == LinkFailure::unreachable && !self->untried_.empty();
                has_another ? self->close_socket() : self->fail();
            }
        });
    }

    void connect_to_next() {
        if (untried_.empty() || failed_) {
            fail();
            return;
        }
        const tcp::endpoint endpoint = untried_.front();
        untried_.pop_front();
        blame_ = LinkFailure::unreachable;
        is_loopback_ = endpoint.address().is_loopback();
        close_socket();
        limit_the_wait();
        socket().async_connect(endpoint, [self = shared_from_this()](error_code failure) {
            if (failure == asio::error::connection_refused) {
                self->blame_ = LinkFailure::refused;
            }
            failure || self->failed_ ? self->connect_to_next() : self->choose_layer();
        });
    }

    void choose_layer() {
        blame_ = LinkFailure::not_pairlez;
        error_code ignored;
        socket().set_option(tcp::no_delay(true), ignored); // NOLINT(bugprone-unused-return-value)
        if (is_loopback_ && !address_.is_secure) {
            shake_hands();
            return;
        }
        // No authority vouches for a LAN server. The Client holds its fingerprint against the one that it remembers.
        auto& tls = stream_.next_layer().encrypt(tls_settings());
        asio::ip::make_address(address_.host, ignored);
        if (const bool is_name = ignored.failed(); is_name) {
            SSL_set_tlsext_host_name(tls.native_handle(), address_.host.c_str());
        }
        tls.async_handshake(asio::ssl::stream_base::client, then(&Wire::shake_hands));
    }

    void shake_hands() {
        stream_.set_option(websocket::stream_base::timeout{connect_limit, silence_limit, true});
        stream_.async_handshake(to_text(address_), "/ws", then(&Wire::begin));
    }

    void begin() {
        is_open_ = true;
        blame_ = LinkFailure::lost;
        deadline_.cancel();
        auto* tls = stream_.next_layer().tls();
        const X509* certificate = tls != nullptr ? SSL_get0_peer_certificate(tls->native_handle()) : nullptr;
        tell([loopback = is_loopback_, fingerprint = transport::fingerprint_of(certificate)](
                 const Link::Events& events) { events.opened(loopback, fingerprint); });
        read();
        write();
    }

    void read() { stream_.async_read(buffer_, then(&Wire::deliver)); }

    void deliver() {
        tell([text = boost::beast::buffers_to_string(buffer_.data())](const Link::Events& to) { to.received(text); });
        buffer_.clear();
        read();
    }

    void write() {
        if (!unsent_.empty()) {
            stream_.async_write(asio::buffer(unsent_.front()), then(&Wire::write_next));
        } else if (closing_) {
            fail();
        }
    }

    void write_next() {
        unsent_.pop_front();
        write();
    }

    void fail() {
        if (std::exchange(failed_, true)) {
            return;
        }
        is_open_ = false;
        if (stream_.reason().code == websocket::close_code::policy_error) {
            blame_ = LinkFailure::dismissed;
        }
        deadline_.cancel();
        resolver_.cancel();
        stream_.set_option(
            websocket::stream_base::timeout{websocket::stream_base::none(), websocket::stream_base::none(), false});
        close_socket();
        tell([blame = blame_](const Link::Events& events) { events.failed(blame); });
    }

    void close_socket() {
        error_code ignored;
        socket().close(ignored); // NOLINT(bugprone-unused-return-value)
    }

    void tell(std::function<void(const Link::Events&)> event) {
        post_([listener = events_, event = std::move(event)] {
            if (const auto events = listener.lock()) {
                event(*events);
            }
        });
    }

    tcp::resolver resolver_;
    websocket::stream<transport::MaybeTls<Socket>, false> stream_;
    asio::steady_timer deadline_;
    boost::beast::flat_buffer buffer_;
    Address address_;
    Post post_;
    std::weak_ptr<Link::Events> events_;
    std::deque<tcp::endpoint> untried_;
    std::deque<std::string> unsent_;
    LinkFailure blame_ = LinkFailure::unknown_host; ///< What a failure at this stage means.
    bool is_loopback_ = false;
    bool is_open_ = false;
    bool closing_ = false;
    bool failed_ = false;
};

/// The front end's side of a link.
class WireLink final : public Link {
public:
    WireLink(const Executor& executor, const Address& address, const Post& post, Events events, Millis delay)
        : executor_(executor), events_(std::make_shared<Events>(std::move(events))),
          wire_(std::make_shared<Wire>(executor, address, post, events_)) {
        asio::post(executor_, [wire = wire_, delay] { wire->open_after(delay); });
    }
    WireLink(const WireLink&) = delete;
    WireLink& operator=(const WireLink&) = delete;
    ~WireLink() override { // NOLINT(bugprone-exception-escape): posting throws only if memory has run out.
        asio::post(executor_, [wire = std::move(wire_)] { wire->close(); });
    }

    void send(std::string text) override {
        asio::post(executor_, [wire = wire_, text = std::move(text)]() mutable { wire->send(std::move(text)); });
    }

private:
    Executor executor_;
    std::shared_ptr<Events> events_;
    std::shared_ptr<Wire> wire_;
};

} // namespace

struct Network::Thread {
    asio::io_context io{1};
    asio::executor_work_guard<Executor> keep_running{io.get_executor()};
    std::future<void> running = std::async(std::launch::async, [this] { io.run(); });
};

Network::Network(Post post, const std::filesystem::path& data_dir)
    : post_(std::move(post)), trust_(data_dir), thread_(std::make_unique<Thread>()) {}

Network::~Network() {
    // Queued messages, such as leaving a room, get a moment to be sent.
    thread_->keep_running.reset();
    thread_->running.wait_for(std::chrono::milliseconds(300));
    thread_->io.stop();
}

asio::io_context& Network::io() {
    return thread_->io;
}

std::unique_ptr<Link> Network::connect(const Address& address, Link::Events events, Millis after) {
    return std::make_unique<WireLink>(thread_->io.get_executor(), address, post_, std::move(events), after);
}

} // namespace pairlez::client
