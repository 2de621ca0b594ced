#include "server/runtime/server.hpp"

#include "common/base/message_ids.hpp"
#include "common/platform/interfaces.hpp"
#include "common/platform/process.hpp"
#include "server/app/ports/tables.hpp"
#include "server/net/gateway.hpp"
#include "server/net/hosts.hpp"
#include "server/net/search_responder.hpp"
#include "server/net/self_signed.hpp"
#include "server/runtime/asio_ports.hpp"
#include "server/runtime/built_in_sets.hpp"
#include "server/runtime/sodium.hpp"
#include "server/store/backup_folder.hpp"
#include "server/store/folder_lock.hpp"
#include "server/store/pacer.hpp"
#include "server/store/storage_threads.hpp"

#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/signal_set.hpp>
#include <spdlog/spdlog.h>

#include <sstream>

namespace pairlez::runtime {
namespace {

namespace asio = boost::asio;

std::unique_ptr<store::FolderLock> claim(const std::filesystem::path& folder) {
    create_data_folder(folder);
    auto lock = store::try_lock(folder);
    if (!lock) {
        throw FolderInUse(msg::folder_in_use(folder.string()));
    }
    remove_contact(folder);
    return lock;
}

std::vector<std::string> host_names_of(const Config& config) {
    std::vector<std::string> names = config.host_names;
    const std::string own = asio::ip::host_name();
    names.insert(names.end(), {own, own.substr(0, own.find('.')) + ".local"});
    return names;
}

net::Certificate certificate_for(const Config& config) {
    if (!config.certificate.empty()) {
        return {config.certificate, config.key.empty() ? config.certificate : config.key};
    }
    // Clients hold its fingerprint, so it stays even when its names are out of date.
    const std::filesystem::path own = config.data_dir / "server.pem";
    // A power cut just after the first start can leave it empty.
    if (!std::filesystem::exists(own) || std::filesystem::is_empty(own)) {
        std::vector<std::string> hosts = host_names_of(config);
        std::ranges::copy(platform::own_addresses(), std::back_inserter(hosts));
        write_private_file(own, net::self_signed_pem(std::move(hosts)));
    }
    return {own, own};
}

std::unique_ptr<net::Listener> listener_or_throw(Result<std::unique_ptr<net::Listener>> listener) {
    if (!listener) {
        throw MessageException(listener.error().reason());
    }
    return std::move(*listener);
}

std::string text_of(const asio::ip::tcp::endpoint& endpoint) {
    return (std::ostringstream() << endpoint).str();
}

std::string url_of(const asio::ip::tcp::endpoint& endpoint) {
    return "ws://" + text_of(endpoint) + "/ws";
}

/// Where other machines reach a listener. IPv4 comes first, since people have to type it.
std::vector<std::string> addresses_of(const asio::ip::tcp::endpoint& listener) {
    const bool is_everywhere = listener.address().is_unspecified();
    std::vector<std::string> addresses;
    for (const std::string& text :
         is_everywhere ? platform::own_addresses() : std::vector{listener.address().to_string()}) {
        const asio::ip::address address = asio::ip::make_address(text);
        if (!address.is_loopback() && (address.is_v4() || listener.address().is_v6())) {
            addresses.push_back(text_of({address, listener.port()}));
        }
    }
    std::ranges::stable_partition(addresses, [](const std::string& text) { return !text.starts_with('['); });
    return addresses;
}

/// Where a program on this machine reaches a listener.
asio::ip::tcp::endpoint from_here(asio::ip::tcp::endpoint endpoint) {
    if (endpoint.address().is_unspecified()) {
        endpoint.address(asio::ip::address_v4::loopback());
    }
    return endpoint;
}

} // namespace

class Server::Parts final : app::LanAccess {
public:
    explicit Parts(Config given) : config(std::move(given)) {
        if (config.hosting_port) {
            spdlog::set_level(spdlog::level::err); // The terminal is the game's, and may be showing a board.
        }
        database_.run_now([&](app::Tables& tables) {
            app_.start(tables, built_in_sets());
            has_admin_ = tables.users.has_admin();
        });
        storage_.start();
        listener_ = listener_or_throw(gateway_.listen(config.bind, config.port));
        // On the main port the console could not be told from a stranger whom a proxy on this machine has let in.
        if (config.local_port || !config.trusted_proxy.empty()) {
            local_listener_ = listener_or_throw(gateway_.listen_locally(config.local_port.value_or(0)));
        }
        answer_searches_for(*listener_);
        url = url_of(listener_->endpoint());
        contact = {url_of(from_here((local_listener_ ? local_listener_ : listener_)->endpoint())), owner_key_};
        write_contact(config.data_dir, contact);
    }

    void run() {
        const auto keep_running = asio::make_work_guard(io);
        store::Pacer pacer(1500, Millis{2});
        while (io.run_one() > 0) {
            io.poll();
            pacer.rest_if_hurried();
        }

        remove_contact(config.data_dir);
        search_responder_.reset();
        listener_.reset();
        local_listener_.reset();
        gateway_.close_connections();
        lan_listener_.reset();
        // Suspended requests refer to the app, so they all run to their end before it goes.
        io.restart();
        while (io.poll() > 0 || !storage_.is_idle() || !workers_.is_idle()) {
            io.run_one_for(Millis{5});
        }
    }

    void stop() {
        // Only the first call stops it, since a second would interrupt run() while it finishes up.
        asio::post(io, [this] {
            if (!std::exchange(stopping, true)) {
                io.stop();
            }
        });
    }

    std::shared_ptr<const std::atomic<int>> visitors() const { return gateway_.visitors(); }

    std::string fingerprint() const { return certificate_.fingerprint(); }

    std::vector<std::string> addresses() const override {
        const net::Listener* open = config.hosting_port ? lan_listener_.get() : listener_.get();
        return open != nullptr ? addresses_of(open->endpoint()) : std::vector<std::string>();
    }

    std::vector<std::string> setup_links() const {
        std::vector<std::string> links;
        for (const std::string& address : addresses()) {
            links.push_back("https://" + address);
        }
        if (links.empty()) {
            links.push_back("http://" +
                            text_of(from_here((local_listener_ ? local_listener_ : listener_)->endpoint())));
        }
        for (std::string& link : links) {
            link += "/desk#setup=" + setup_ticket_;
        }
        return has_admin_ ? std::vector<std::string>() : links;
    }

    const Config config;
    std::string url;
    Contact contact;
    bool stopping = false;
    asio::io_context io{1};
    asio::signal_set signals{io};

private:
    Result<std::optional<int>> open() override {
        if (!listener_) {
            return Error(ErrorCode::busy, msg::server_stopping);
        }
        if (!config.hosting_port) {
            const auto endpoint = listener_->endpoint();
            return endpoint.address().is_loopback() ? std::nullopt : std::optional<int>(endpoint.port());
        }
        if (!lan_listener_) {
            auto listener = gateway_.listen("", *config.hosting_port);
            listener = listener ? std::move(listener) : gateway_.listen("", 0);
            if (!listener) {
                return listener.error();
            }
            lan_listener_ = std::move(*listener);
            answer_searches_for(*lan_listener_);
        }
        return std::optional<int>(lan_listener_->endpoint().port());
    }

    void close() override {
        if (lan_listener_) {
            search_responder_.reset();
            lan_listener_.reset();
        }
    }

    void answer_searches_for(const net::Listener& listener) {
        const auto endpoint = listener.endpoint();
        if (!config.discovery_port || endpoint.address().is_loopback()) {
            return;
        }
        search_responder_.emplace(io, *config.discovery_port, [this, endpoint] {
            proto::Announcement announcement = app_.announcement();
            announcement.port = endpoint.port();
            if (!endpoint.address().is_unspecified()) {
                announcement.address = endpoint.address().to_string();
            }
            return proto::encode_announcement(std::move(announcement));
        });
    }

    app::Identity identity() {
        const std::string name = config.name.empty() ? asio::ip::host_name() : config.name;
        return {name,       database_.server_id(),      config.hosting_port.has_value(),
                owner_key_, certificate_.fingerprint(), setup_ticket_};
    }

    std::unique_ptr<store::FolderLock> lock_ = claim(config.data_dir);
    net::Certificate certificate_ = certificate_for(config);
    store::Database database_{config.data_dir / "pairlez.db"};
    store::BackupFolder backups_{config.data_dir / "pairlez.db"};
    SodiumHasher hasher_;
    SodiumRandom random_;
    std::string owner_key_ = app::new_token(random_);
    std::string setup_ticket_ = app::new_token(random_);
    bool has_admin_ = false; ///< When it started.
    AsioScheduler scheduler_{io};
    AsioWorkers workers_{io};
    store::StorageThreads storage_{database_, [this](std::function<void()> call) { scheduler_.post(std::move(call)); }};
    app::App app_{{identity(), config.policy, scheduler_, workers_, storage_, *this, hasher_, random_, backups_,
                   [this] { stop(); }}};
    net::Gateway gateway_{io,
                          {app_, certificate_, config.trusted_proxy, host_names_of(config)},
                          {platform::make_room_for_connections(), config.policy.max_per_address}};
    std::unique_ptr<net::Listener> listener_;
    std::unique_ptr<net::Listener> local_listener_;
    std::unique_ptr<net::Listener> lan_listener_;
    std::optional<net::SearchResponder> search_responder_;
};

Server::Server(const Config& config) : parts_(std::make_unique<Parts>(config)) {}

Server::~Server() = default;

const std::string& Server::url() const {
    return parts_->url;
}

std::string Server::fingerprint() const {
    return parts_->fingerprint();
}

std::vector<std::string> Server::addresses() const {
    return parts_->addresses();
}

std::vector<std::string> Server::setup_links() const {
    return parts_->setup_links();
}

const Contact& Server::contact() const {
    return parts_->contact;
}

std::shared_ptr<const std::atomic<int>> Server::visitors() const {
    return parts_->visitors();
}

void Server::run() {
    parts_->run();
}

void Server::stop() {
    parts_->stop();
}

void Server::stop_on_termination_signals() {
    parts_->signals.add(SIGTERM);
    parts_->signals.add(SIGINT);
    platform::terminate_with_console();
    parts_->signals.async_wait([this](boost::system::error_code cancelled, int signal) {
        if (!cancelled) {
            spdlog::info("Stopping on {}", signal == SIGTERM ? "SIGTERM" : "SIGINT");
            stop();
        }
    });
}

} // namespace pairlez::runtime
