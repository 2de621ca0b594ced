#include "server/net/gateway.hpp"

#include "common/platform/interfaces.hpp"

#include "common/base/message_ids.hpp"
#include "server/net/hosts.hpp"

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

namespace pairlez::net {
namespace {

namespace ip = boost::asio::ip;

class Acceptor : public std::enable_shared_from_this<Acceptor> {
public:
    Acceptor(boost::asio::io_context& io, std::function<void(Socket)> admit)
        : socket_(io.get_executor()), pause_(io), admit_(std::move(admit)) {}

    void open(const std::string& address, std::uint16_t port) {
        ip::tcp::endpoint endpoint(ip::tcp::v6(), port);
        if (!address.empty()) {
            endpoint.address(ip::make_address(address));
        }
        boost::system::error_code unsupported;
        if (socket_.open(endpoint.protocol(), unsupported)) {
            endpoint = address.empty() ? ip::tcp::endpoint(ip::tcp::v4(), port) : endpoint; // No IPv6 here.
            socket_.open(endpoint.protocol());
        }
        if (endpoint.address().is_v6()) {
            socket_.set_option(ip::v6_only(false));
        }
        platform::claim_port(socket_.native_handle());
        socket_.bind(endpoint);
        socket_.listen();
    }

    void accept() {
        socket_.async_accept([self = shared_from_this()](boost::system::error_code failure, Socket socket) {
            if (!self->socket_.is_open()) {
                return;
            }
            if (failure) {
                self->retry_later(failure);
                return;
            }
            self->admit_(std::move(socket));
            self->accept();
        });
    }

    void close() noexcept {
        boost::system::error_code ignored;
        socket_.close(ignored); // NOLINT(bugprone-unused-return-value): it repeats `ignored`.
    }

    ip::tcp::endpoint endpoint() const { return socket_.local_endpoint(); }

private:
    /// At the open-file limit accepting fails at once, and a plain retry would spin.
    void retry_later(boost::system::error_code failure) {
        spdlog::warn("Cannot accept a connection: {}", failure.message());
        pause_.expires_after(std::chrono::milliseconds(250));
        pause_.async_wait([self = shared_from_this()](boost::system::error_code) { self->accept(); });
    }

    boost::asio::basic_socket_acceptor<ip::tcp, Executor> socket_;
    boost::asio::steady_timer pause_;
    std::function<void(Socket)> admit_;
};

class OpenListener final : public Listener {
public:
    explicit OpenListener(std::shared_ptr<Acceptor> acceptor) : acceptor_(std::move(acceptor)) { acceptor_->accept(); }
    OpenListener(const OpenListener&) = delete;
    OpenListener& operator=(const OpenListener&) = delete;
    ~OpenListener() override { acceptor_->close(); }

    ip::tcp::endpoint endpoint() const override { return acceptor_->endpoint(); }

private:
    std::shared_ptr<Acceptor> acceptor_;
};

} // namespace

Result<std::unique_ptr<Listener>> Gateway::listen(const std::string& address, int port) {
    return listen_for(site_, address, port);
}

Result<std::unique_ptr<Listener>> Gateway::listen_locally(int port) {
    return listen_for(site_without_proxy_, "127.0.0.1", port);
}

Result<std::unique_ptr<Listener>> Gateway::listen_for(const Site& site, const std::string& address, int port) {
    auto acceptor = std::make_shared<Acceptor>(io_, [this, &site](Socket socket) { admit(std::move(socket), site); });
    try {
        acceptor->open(address, static_cast<std::uint16_t>(port));
    } catch (const boost::system::system_error& failure) {
        // Windows refuses access to a port that another program has claimed. Elsewhere only the low ports are refused.
        if (failure.code() == boost::asio::error::address_in_use ||
            (failure.code() == boost::asio::error::access_denied && port >= 1024)) {
            return Error(ErrorCode::conflict, msg::port_taken(port));
        }
        return Error(ErrorCode::busy, msg::cannot_listen(address.empty() ? msg::the_network : Message(address), port,
                                                         failure.code().message()));
    }
    return std::unique_ptr<Listener>(std::make_unique<OpenListener>(acceptor));
}

void Gateway::close_connections() {
    crowd_.close_all();
}

void Gateway::admit(Socket socket, const Site& site) {
    Arrival arrival;
    int visitor = 0;
    try {
        socket.set_option(ip::tcp::no_delay(true)); // Without it a flip can wait 40 ms.
        const ip::address address = unmapped(socket.remote_endpoint().address());
        arrival = {address.to_string(), unmapped(socket.local_endpoint().address()).to_string()};
        visitor = address.is_loopback() ? 0 : 1;
    } catch (const boost::system::system_error&) {
        return; // The client has gone already.
    }
    const auto place = crowd_.admit(arrival.from);
    if (!place) {
        return;
    }
    *visitors_ += visitor;
    (*place)->connection = serve(std::move(socket), std::move(arrival), site, [this, place = *place, visitor] {
        *visitors_ -= visitor;
        crowd_.leave(place);
    });
    keep_ticking();
}

void Gateway::keep_ticking() {
    if (crowd_.is_empty() || std::exchange(is_ticking_, true)) {
        return;
    }
    ticker_.expires_after(Connection::tick_interval);
    ticker_.async_wait([this](boost::system::error_code cancelled) {
        if (!cancelled) {
            is_ticking_ = false;
            crowd_.tick();
            keep_ticking();
        }
    });
}

} // namespace pairlez::net
