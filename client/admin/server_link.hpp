#pragma once

#include "client/core/blocking_client.hpp"

#include <deque>

namespace pairlez::admin {

/// A loop whose waits throw Cancelled on Ctrl-C.
class CancellableLoop : public client::EventLoop {
    void turn(const client::Condition& done, client::Deadline deadline) override;
};

/// This is a base of ServerLink so that it is made before the client that uses it.
struct LinkNetwork {
    explicit LinkNetwork(const std::filesystem::path& data_dir) : network(loop.poster(), data_dir) {}

    CancellableLoop loop;
    client::Network network;
};

/// The console's connection, which keeps its events and its failure until they are asked for.
class ServerLink : private LinkNetwork, public client::BlockingClient {
public:
    /// Waits for the server's greeting, or for the failure. Certificates are remembered in `data_dir`.
    ServerLink(const client::Address& address, const std::filesystem::path& data_dir);

    /// Why the connection has ended, if it has by now.
    std::optional<client::LinkFailure> failure();
    void accept_certificate() { network.trust().accept(client().identity()); }

    /// These two throw a refusal.
    std::string fetch_media(const std::string& id);
    void upload_media(const std::string& bytes);

    std::string key; ///< The data folder's, if the console has signed in with it.

    /// Throws if the connection is lost.
    proto::Event next_event();
    void drop_events() { events_.clear(); }

private:
    std::string wait_for(const std::function<void(client::Transferred)>& transfer);

    std::deque<proto::Event> events_;
    std::optional<client::LinkFailure> failure_;
};

} // namespace pairlez::admin
