#include "common/platform/interfaces.hpp"

#include <winsock2.h>

#include <iphlpapi.h>
#include <ws2tcpip.h>

#include <algorithm>
#include <array>
#include <functional>

namespace pairlez::platform {
namespace {

void for_each_address(const std::function<void(const IP_ADAPTER_ADDRESSES&, const IP_ADAPTER_UNICAST_ADDRESS&)>& use) {
    constexpr ULONG unicast_only = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> buffer;
    ULONG size = 16 * 1024;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    while (status == ERROR_BUFFER_OVERFLOW) {
        buffer.resize((size / sizeof(IP_ADAPTER_ADDRESSES)) + 1);
        status = GetAdaptersAddresses(AF_UNSPEC, unicast_only, nullptr, buffer.data(), &size);
    }
    for (const auto* adapter = status == NO_ERROR ? buffer.data() : nullptr; adapter != nullptr;
         adapter = adapter->Next) {
        // An adapter that is unplugged keeps a made-up address.
        for (const auto* each = adapter->FirstUnicastAddress; each != nullptr && adapter->OperStatus == IfOperStatusUp;
             each = each->Next) {
            use(*adapter, *each);
        }
    }
}

} // namespace

std::vector<std::string> own_addresses() {
    std::vector<std::string> addresses;
    for_each_address([&](const IP_ADAPTER_ADDRESSES&, const IP_ADAPTER_UNICAST_ADDRESS& each) {
        std::array<char, NI_MAXHOST> text{};
        const bool is_ip = getnameinfo(each.Address.lpSockaddr, each.Address.iSockaddrLength, text.data(), text.size(),
                                       nullptr, 0, NI_NUMERICHOST) == 0;
        // A link-local IPv6 address needs its zone, which browsers do not take.
        if (is_ip && std::ranges::count(text, '%') == 0) {
            addresses.emplace_back(text.data());
        }
    });
    return addresses;
}

std::set<std::uint32_t> broadcast_addresses(bool loopback_only) {
    std::set<std::uint32_t> addresses;
    for_each_address([&](const IP_ADAPTER_ADDRESSES& adapter, const IP_ADAPTER_UNICAST_ADDRESS& each) {
        const sockaddr* address = each.Address.lpSockaddr;
        if (address->sa_family == AF_INET && (!loopback_only || adapter.IfType == IF_TYPE_SOFTWARE_LOOPBACK)) {
            const auto hosts =
                static_cast<std::uint32_t>(std::uint64_t{0xFFFF'FFFF} >> std::min<int>(each.OnLinkPrefixLength, 32));
            addresses.insert(ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr) | hosts);
        }
    });
    return addresses;
}

void claim_port(std::uintptr_t socket) {
    const BOOL on = TRUE;
    setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on), sizeof on);
}

} // namespace pairlez::platform
