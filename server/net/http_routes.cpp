#include "server/net/http_routes.hpp"

#include "common/text.hpp"
#include "server/net/page_files.hpp"

#include <boost/asio/ip/address.hpp>

#include <algorithm>

namespace pairlez::net {
namespace {

/// Any web page can ask a browser to connect here. Only browsers send an Origin.
bool comes_from_another_site(const HttpRequest& request) {
    const std::string origin = text::key(request.origin);
    const std::string host = text::key(request.host);
    return !request.origin.empty() && origin != "http://" + host && origin != "https://" + host;
}

/// Whoever owns some other name can point it at this machine, and their page's Origin then matches.
bool is_own_host(std::string_view host_and_port, std::span<const std::string> names) {
    std::string host = text::key(host_and_port);
    host = host.starts_with('[') ? host.substr(1, host.find(']') - 1) : host.substr(0, host.find(':'));
    boost::system::error_code is_a_name;
    boost::asio::ip::make_address(host, is_a_name);
    return !is_a_name || host == "localhost" ||
           std::ranges::any_of(names, [&](const std::string& name) { return text::key(name) == host; });
}

std::string bearer_in(std::string_view authorization) {
    const auto space = authorization.find(' ');
    const bool is_bearer = space != std::string_view::npos && text::key(authorization.substr(0, space)) == "bearer";
    return is_bearer ? text::clean(authorization.substr(space)) : "";
}

HttpReply unknown_host_name() {
    return {403, "This server does not go by that name. Use its address, or start it with --host-name.\n"};
}

HttpReply page_reply(std::string_view path, std::string_view known_etags) {
    const PageFile* file = page_file_at(path);
    if (file == nullptr) {
        return {404, "This is a Pairlez server, and it has no such page. The game is at /.\n"};
    }
    if (known_etags.find(file->etag) != std::string_view::npos) {
        return {304, "", file->type, file->etag};
    }
    return {200, std::string(file->content), file->type, file->etag};
}

} // namespace

Route route(const HttpRequest& request, std::span<const std::string> host_names) {
    const std::string_view path = request.target.substr(0, request.target.find('?'));
    if (!request.is_get) {
        return HttpReply{405, "Only GET is served here.\n"};
    }
    if (path == "/healthz") {
        return HttpReply{200, "ok\n"};
    }
    if (path == "/metrics") {
        return AskForMetrics{bearer_in(request.authorization)};
    }
    if (path == "/" && !is_own_host(request.host, host_names)) {
        return unknown_host_name(); // The page could not connect, and a script is never told why.
    }
    if (path != "/ws") {
        return page_reply(path, request.if_none_match);
    }
    if (!request.is_upgrade) {
        return HttpReply{426, "This address takes WebSocket connections only.\n"};
    }
    if (comes_from_another_site(request)) {
        return HttpReply{403, "Pages from other sites may not connect.\n"};
    }
    if (!request.origin.empty() && !is_own_host(request.host, host_names)) {
        return unknown_host_name();
    }
    return OpenWebSocket{};
}

HttpReply metrics_reply(std::optional<std::string> metrics) {
    if (!metrics) {
        return {403, "Metrics are for this machine, or for an admin's bearer token over TLS.\n"};
    }
    return {200, std::move(*metrics)};
}

} // namespace pairlez::net
