#pragma once

#include "client/core/network.hpp"

/// Pictures and recordings travel over HTTP, beside the WebSocket, so that no move waits behind one.
namespace pairlez::client {

/// A server that a client has reached, and so knows how to recognise.
struct HttpPlace {
    Address address;
    std::string fingerprint; ///< Empty if the link is plain.
};

/// It is called once, on the front end's thread. A server that cannot be reached gives ErrorCode::disconnected.
using Transferred = std::function<void(Result<std::string> body)>;

void fetch_media(Network& network, const HttpPlace& place, const std::string& id, Transferred done);

/// `bearer` is a token, or the data folder's key. A server takes one file at a time from each user.
void upload_media(Network& network, const HttpPlace& place, const std::string& bearer, std::string bytes,
                  Transferred done);

} // namespace pairlez::client
