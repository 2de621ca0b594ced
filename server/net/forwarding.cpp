#include "server/net/forwarding.hpp"

#include "common/text.hpp"

namespace pairlez::net {
namespace {

/// A proxy appends to the list. What comes before is whatever its client chose to send.
std::string last_in(const std::string& list) {
    return text::key(list.substr(list.rfind(',') + 1));
}

} // namespace

app::Origin true_origin(app::Origin peer, const Forwarding& forwarding, const std::string& trusted_proxy) {
    if (peer.address != trusted_proxy) {
        return forwarding.is_forwarded ? app::Origin{peer.address} : peer;
    }
    if (!forwarding.is_forwarded) {
        return peer;
    }
    const std::string address = last_in(forwarding.addresses);
    const std::string scheme = last_in(forwarding.scheme);
    const bool is_address = !address.empty() && address.find_first_not_of("0123456789abcdef.:") == std::string::npos;
    return {is_address ? address : peer.address, scheme == "https" || scheme == "wss"};
}

} // namespace pairlez::net
