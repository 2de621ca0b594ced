#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace pairlez::platform {

/// Those of this machine's IP addresses that a URL can name.
std::vector<std::string> own_addresses();

/// The IPv4 broadcast address of each interface that is up, in host byte order.
std::set<std::uint32_t> broadcast_addresses(bool loopback_only);

/// Call before a listener is bound. No other process can then share its port, and a restarted server can have it again.
void claim_port(std::uintptr_t socket);

} // namespace pairlez::platform
