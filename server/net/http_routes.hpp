#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace pairlez::net {

struct HttpRequest {
    bool is_get = false; ///< Or HEAD.
    bool is_upgrade = false;
    std::string_view target;
    std::string_view host;
    std::string_view origin;
    std::string_view authorization;
};

struct HttpReply {
    unsigned status = 0;
    std::string text;
};

struct OpenWebSocket {};

/// The app says who may read them, and may take a while over it.
struct AskForMetrics {
    std::string bearer;
};

using Route = std::variant<HttpReply, OpenWebSocket, AskForMetrics>;

/// `host_names` are those by which a browser may know this server, apart from localhost and any address.
Route route(const HttpRequest& request, std::span<const std::string> host_names);
HttpReply metrics_reply(std::optional<std::string> metrics);

} // namespace pairlez::net
