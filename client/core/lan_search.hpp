#pragma once

#include "client/core/network.hpp"
#include "proto/discovery.hpp"

namespace pairlez::client {

struct FoundServer {
    Address address;
    proto::Announcement about;
    bool operator==(const FoundServer&) const = default;
};

/// Asks on every interface, again and again until it is destroyed.
class LanSearch {
public:
    struct Reach {
        int port = default_port;
        bool loopback_only = false;
    };

    /// Has one entry for each server, however many ways it can be reached.
    using Changed = std::function<void(const std::vector<FoundServer>&)>;

    LanSearch(Network& network, Reach reach, Changed changed);
    LanSearch(const LanSearch&) = delete;
    LanSearch& operator=(const LanSearch&) = delete;
    ~LanSearch();

private:
    class Caller;
    std::shared_ptr<Changed> changed_;
    std::shared_ptr<Caller> caller_;
};

/// Where a room code may be, likeliest first: the servers that announce it, and then the rest, for an unlisted room.
std::vector<Address> places_to_try(std::vector<FoundServer> servers, const std::string& room_code);

/// The server that announces that lesson. A pupil's code is not offered to the others.
std::optional<Address> place_of_lesson(const std::vector<FoundServer>& servers, const std::string& code);

} // namespace pairlez::client
