#pragma once

#include "server/net/connection.hpp"

#include <list>
#include <map>

namespace pairlez::net {

/// The open connections, and the bounds on what they hold together.
class CrowdControl {
public:
    struct Bounds {
        std::size_t connections = 0;
        int per_address = 0; ///< 0 for no limit.
    };

    struct Member {
        std::string address;
        std::shared_ptr<Connection> connection;
    };
    using Place = std::list<Member>::iterator;

    /// `trusted_proxy` stands for many clients, so no bound on an address holds for it.
    CrowdControl(Bounds bounds, std::string trusted_proxy)
        : bounds_(bounds), trusted_proxy_(std::move(trusted_proxy)) {}

    /// A place for the caller to put a connection in, if there is one. A full server makes one where it can.
    std::optional<Place> admit(const std::string& address);
    void leave(Place place);

    bool is_empty() const { return members_.empty(); }

    /// Call every Connection::tick_interval.
    void tick();
    void close_all();

private:
    bool turn_someone_out(const std::string& newcomer);
    std::vector<std::shared_ptr<Connection>> everyone() const;
    void close_hoarders();

    Bounds bounds_;
    std::string trusted_proxy_;
    std::list<Member> members_; ///< Oldest first.
    std::map<std::string, int> per_address_;
};

} // namespace pairlez::net
