#include "common/platform/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <memory>

namespace pairlez::platform {
namespace {

std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list_interfaces() {
    ifaddrs* first = nullptr;
    return {getifaddrs(&first) == 0 ? first : nullptr, &freeifaddrs};
}

std::uint32_t bits_of(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

} // namespace

std::vector<std::string> own_addresses() {
    const auto interfaces = list_interfaces();
    std::vector<std::string> addresses;
    for (const ifaddrs* each = interfaces.get(); each != nullptr; each = each->ifa_next) {
        const int family = each->ifa_addr != nullptr ? each->ifa_addr->sa_family : AF_UNSPEC;
        const socklen_t size = family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
        std::array<char, NI_MAXHOST> text{};
        const bool is_ip = (family == AF_INET || family == AF_INET6) &&
                           getnameinfo(each->ifa_addr, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) == 0;
        // A link-local IPv6 address needs its zone, which browsers do not take.
        if (is_ip && std::ranges::count(text, '%') == 0) {
            addresses.emplace_back(text.data());
        }
    }
    return addresses;
}

std::set<std::uint32_t> broadcast_addresses(bool loopback_only) {
    const auto interfaces = list_interfaces();
    std::set<std::uint32_t> addresses;
    for (const ifaddrs* each = interfaces.get(); each != nullptr; each = each->ifa_next) {
        const bool is_wanted =
            (each->ifa_flags & IFF_UP) != 0 && (!loopback_only || (each->ifa_flags & IFF_LOOPBACK) != 0);
        if (is_wanted && each->ifa_addr != nullptr && each->ifa_netmask != nullptr &&
            each->ifa_addr->sa_family == AF_INET) {
            // An interface may have no broadcast address set, so it is worked out from the mask.
            addresses.insert(bits_of(each->ifa_addr) | ~bits_of(each->ifa_netmask));
        }
    }
    return addresses;
}

void claim_port(std::uintptr_t socket) {
    const int on = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

} // namespace pairlez::platform
