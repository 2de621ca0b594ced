#include "server/net/http_messages.hpp"

#include <boost/beast/websocket/rfc6455.hpp>

#include <algorithm>

namespace pairlez::net {

namespace http = boost::beast::http;

HeaderParser::HeaderParser() {
    body_limit(std::numeric_limits<std::uint64_t>::max()); // Or a long Content-Length would count as a bad header.
}

Forwarding HeaderParser::forwarding() const {
    constexpr std::array added_by_proxies{
        "Forwarded",         "Via",      "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Port",
        "X-Forwarded-Proto", "X-Real-IP"};
    // A field may be repeated, and then the last is the proxy's.
    const auto last = [this](const char* name) {
        const auto [first, end] = get().equal_range(name);
        return first == end ? std::string() : std::string(std::prev(end)->value());
    };
    return {.is_forwarded = std::ranges::any_of(added_by_proxies, [this](auto name) { return get().count(name) > 0; }),
            .addresses = last("X-Forwarded-For"),
            .scheme = last("X-Forwarded-Proto"),
            .port = last("X-Forwarded-Port"),
            .host = get()[http::field::host]};
}

HttpRequest HeaderParser::request(std::string_view host) const {
    const auto& header = get();
    return {.is_get = header.method() == http::verb::head || header.method() == http::verb::get,
            .is_upgrade = boost::beast::websocket::is_upgrade(header),
            .target = header.target(),
            .host = host,
            .origin = header[http::field::origin],
            .authorization = header[http::field::authorization],
            .if_none_match = header[http::field::if_none_match],
            .has_body = !is_done(),
            .is_post = header.method() == http::verb::post,
            .length = content_length() ? std::optional(*content_length()) : std::nullopt,
            .takes_deflate = http::token_list(header[http::field::accept_encoding]).exists("deflate")};
}

std::optional<HttpReply> reply_to_unreadable(boost::system::error_code failure) {
    const boost::system::error_code nothing_was_sent = http::error::end_of_stream;
    if (failure == nothing_was_sent || failure.category() != nothing_was_sent.category()) {
        return std::nullopt;
    }
    if (failure == http::error::header_limit) {
        return HttpReply{431, "The request's header is too large. Clearing this site's cookies may help.\n"};
    }
    return HttpReply{400, "That is not an HTTP request that this server can read.\n"};
}

Response response_to(http::verb method, const HttpReply& reply) {
    Response response;
    response.result(reply.status);
    response.keep_alive(false);
    response.set(http::field::content_type, reply.type);
    response.set("Content-Security-Policy", content_security_policy);
    response.set("X-Content-Type-Options", "nosniff");
    // With a cached page, an upgraded server could meet an old one.
    response.set(http::field::cache_control, reply.never_changes ? "public, max-age=31536000, immutable" : "no-cache");
    if (!reply.etag.empty()) {
        response.set(http::field::etag, reply.etag);
        response.set(http::field::vary, "Accept-Encoding");
    }
    if (reply.is_deflated) {
        response.set(http::field::content_encoding, "deflate");
    }
    if (response.result() == http::status::method_not_allowed) {
        response.set(http::field::allow, reply.allow);
    }
    if (response.result() == http::status::unauthorized) {
        response.set(http::field::www_authenticate, "Bearer");
    }
    if (response.result() != http::status::not_modified) {
        response.content_length(reply.length.value_or(reply.text.size()));
    }
    response.body() = method == http::verb::head ? "" : reply.text;
    return response;
}

} // namespace pairlez::net
