#pragma once

#include "server/app/session.hpp"

namespace pairlez::net {

/// What a proxy says of its client, in a request's header.
struct Forwarding {
    bool is_forwarded = false;
    std::string addresses; ///< X-Forwarded-For
    std::string scheme;    ///< X-Forwarded-Proto
};

/// Who is really asking. Only the trusted proxy is believed, and no forwarded request counts as this machine's.
app::Origin true_origin(app::Origin peer, const Forwarding& forwarding, const std::string& trusted_proxy);

} // namespace pairlez::net
