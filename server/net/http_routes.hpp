#pragma once

#include "server/app/sets/upload.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace pairlez::net {

/// Every reply carries it. The last directive makes a browser refuse any script that would read a string as markup.
inline constexpr std::string_view content_security_policy =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'; "
    "require-trusted-types-for 'script'";

struct HttpRequest {
    bool is_get = false; ///< Or HEAD.
    bool is_upgrade = false;
    std::string_view target;
    std::string_view host;
    std::string_view origin;
    std::string_view authorization;
    std::string_view if_none_match;
    bool has_body = false;
    bool is_post = false;
    std::optional<std::uint64_t> length;
    bool takes_deflate = false;
};

struct HttpReply {
    unsigned status = 0;
    std::string text;
    std::string_view type = "text/plain; charset=utf-8";
    std::string_view etag; ///< Only the page's files have one.
    std::string_view allow = "GET, HEAD";
    bool is_deflated = false;
    bool never_changes = false;
    std::optional<std::size_t> length; ///< If more follows the text.
};

struct OpenWebSocket {};

/// The app says who may read them, and may take a while over it.
struct AskForMetrics {
    std::string bearer;
};

struct AskForMedia {
    std::string id;
};

using Route = std::variant<HttpReply, OpenWebSocket, AskForMetrics, AskForMedia, app::UploadRequest>;

/// `host_names` are those by which a browser may know this server, apart from localhost and any address.
Route route(const HttpRequest& request, std::span<const std::string> host_names);
HttpReply upload_reply(Result<std::string> answer, app::UploadRequest::Kind kind = {});

/// It points into the part, which must be the first.
HttpReply media_reply(const Result<app::MediaPart>& part);
HttpReply metrics_reply(std::optional<std::string> metrics);

} // namespace pairlez::net
