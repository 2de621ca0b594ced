#include "server/net/http_routes.hpp"

#include "common/words/media.hpp"

#include "common/base/limits.hpp"
#include "proto/server_codec.hpp"
#include "server/net/hosts.hpp"
#include "server/net/page_files.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <boost/beast/core/string.hpp>
#include <boost/url/parse.hpp>

#include <algorithm>

namespace pairlez::net {
namespace {

// Header fields are ASCII. Normalising one as Unicode would let any stranger keep this thread busy.
using boost::beast::iequals;

/// Any web page can ask a browser to connect here. Only browsers send an Origin.
bool comes_from_another_site(const HttpRequest& request) {
    const std::string host(request.host);
    return !request.origin.empty() && !iequals(request.origin, "http://" + host) &&
           !iequals(request.origin, "https://" + host);
}

/// Whoever owns some other name can point it at this machine, and their page's Origin then matches.
bool is_own_host(std::string_view host_and_port, std::span<const std::string> names) {
    const std::string host = host_in(host_and_port);
    return address_in(host).has_value() || host == "localhost" ||
           std::ranges::any_of(names, [&](const std::string& name) { return iequals(name, host); });
}

std::string bearer_in(std::string_view authorization) {
    const auto space = authorization.find(' ');
    const bool is_bearer = space != std::string_view::npos && iequals(authorization.substr(0, space), "bearer");
    return is_bearer ? boost::trim_copy(std::string(authorization.substr(space)), std::locale::classic()) : "";
}

HttpReply another_site() {
    return {403, "Pages from other sites may not connect.\n"
                 "If the page is this server's own, a proxy has changed the Host header or dropped its port. It must "
                 "pass Host on whole, or be the --trusted-proxy and send the port as X-Forwarded-Port.\n"};
}

HttpReply unknown_host_name() {
    return {403, "This server does not go by that name. Use its address, or start it with --host-name.\n"};
}

HttpReply page_reply(std::string_view path, const HttpRequest& request) {
    const PageFile* file = page_file_at(path);
    if (file == nullptr) {
        return {404, "This is a Pairlez server, and it has no such page. The game is at /.\n"};
    }
    if (request.if_none_match.find(file->etag) != std::string_view::npos) {
        return {304, "", file->type, file->etag};
    }
    if (request.takes_deflate && file->type != "audio/wav") {
        return {.status = 200, .text = deflated(*file), .type = file->type, .etag = file->etag, .is_deflated = true};
    }
    return {200, std::string(file->content), file->type, file->etag};
}

constexpr std::string_view json_type = "application/json";

HttpReply json_refusal(unsigned status, const Error& error) {
    return {status, proto::encode_error(std::nullopt, error), json_type};
}

Route upload_route(const HttpRequest& request, app::UploadRequest::Kind kind) {
    if (!request.is_post) {
        return HttpReply{.status = 405, .text = "Send the file with POST.\n", .allow = "POST"};
    }
    app::UploadRequest upload{kind, bearer_in(request.authorization)};
    if (upload.bearer.empty()) {
        return upload_reply(app::not_signed_in());
    }
    if (request.has_body && !request.length) {
        return json_refusal(411, {ErrorCode::bad_request, msg::upload_needs_length});
    }
    upload.bytes = request.length.value_or(0);
    if (kind == app::UploadRequest::Kind::media && upload.bytes > limits::media_bytes) {
        return json_refusal(413, {ErrorCode::bad_request, msg::media_too_large(limits::media_bytes / limits::mib)});
    }
    if (upload.bytes > limits::upload_bytes) {
        return json_refusal(413, {ErrorCode::bad_request, msg::upload_too_large(limits::upload_bytes / limits::mib)});
    }
    const auto url = boost::urls::parse_origin_form(request.target);
    if (!url) {
        return json_refusal(400, {ErrorCode::bad_request, "The query has characters that must be percent-encoded."});
    }
    for (const auto& option : url->encoded_params()) {
        const boost::urls::encoding_opts as_forms_do(true); // A plus is a space.
        upload.options[option.key.decode(as_forms_do)] = option.value.decode(as_forms_do);
    }
    return upload;
}

Route media_route(std::string_view id, const HttpRequest& request) {
    if (const std::optional<std::string> name = built_in_picture(id)) {
        return page_reply("/assets/pictures/" + *name + ".svg", request);
    }
    if (!is_media_id(id)) {
        return json_refusal(404, {ErrorCode::not_found, msg::no_such_media});
    }
    return AskForMedia{std::string(id)};
}

unsigned status_of_bad_upload(const Error& error) {
    const auto is_one_of = [&](std::initializer_list<std::string_view> ids) {
        return std::ranges::count(ids, error.message_id.value_or("")) > 0;
    };
    if (is_one_of({msg::list_unreadable.id, msg::media_kind_refused.id, msg::media_damaged.id})) {
        return 415;
    }
    return is_one_of(
               {msg::picture_too_large.id, msg::recording_too_long.id, msg::media_quota.id, msg::set_file_too_large.id})
               ? 413
               : 400;
}

} // namespace

Route route(const HttpRequest& request, std::span<const std::string> host_names) {
    const std::string_view path = request.target.substr(0, request.target.find('?'));
    if (path == "/wordlists/preview") {
        return upload_route(request, app::UploadRequest::Kind::word_list);
    }
    if (path == "/classlists/preview") {
        return upload_route(request, app::UploadRequest::Kind::class_list);
    }
    if (path == "/media") {
        return upload_route(request, app::UploadRequest::Kind::media);
    }
    if (path == "/sets/export") {
        return upload_route(request, app::UploadRequest::Kind::set_file);
    }
    if (!request.is_get) {
        return HttpReply{405, "Only GET is served here.\n"};
    }
    if (request.has_body) {
        return HttpReply{405, "Only GET is served here, and without a body.\n"};
    }
    if (path == "/healthz") {
        return HttpReply{200, "ok\n"};
    }
    if (constexpr std::string_view media = "/media/"; path.starts_with(media)) {
        return media_route(path.substr(media.size()), request);
    }
    if (path == "/metrics") {
        return AskForMetrics{bearer_in(request.authorization)};
    }
    if ((path == "/" || path == "/desk") && !is_own_host(request.host, host_names)) {
        return unknown_host_name(); // The page could not connect, and a script is never told why.
    }
    if (path != "/ws") {
        return page_reply(path, request);
    }
    if (!request.is_upgrade) {
        return HttpReply{426, "This address takes WebSocket connections only.\n"};
    }
    if (comes_from_another_site(request)) {
        return another_site();
    }
    if (!request.origin.empty() && !is_own_host(request.host, host_names)) {
        return unknown_host_name();
    }
    return OpenWebSocket{};
}

HttpReply upload_reply(Result<std::string> answer, app::UploadRequest::Kind kind) {
    if (answer) {
        return {200, std::move(*answer), kind == app::UploadRequest::Kind::set_file ? "application/zip" : json_type};
    }
    switch (answer.error().code) {
    case ErrorCode::bad_request:
        return json_refusal(status_of_bad_upload(answer.error()), answer.error());
    case ErrorCode::unauthenticated:
    case ErrorCode::tls_required:
        return json_refusal(401, answer.error());
    case ErrorCode::forbidden:
    case ErrorCode::banned:
        return json_refusal(403, answer.error());
    case ErrorCode::not_found:
        return json_refusal(404, answer.error());
    case ErrorCode::rate_limited:
        return json_refusal(429, answer.error());
    default:
        return json_refusal(503, answer.error());
    }
}

HttpReply media_reply(const Result<app::MediaPart>& part) {
    if (!part) {
        return upload_reply(part.error());
    }
    return {.status = 200, .text = part->bytes, .type = part->type, .never_changes = true, .length = part->size};
}

HttpReply metrics_reply(std::optional<std::string> metrics) {
    if (!metrics) {
        return {403, "Metrics are for this machine, or for an admin's bearer token over TLS.\n"
                     "With a --trusted-proxy on this machine, ask on the --local-port.\n"};
    }
    return {200, std::move(*metrics)};
}

} // namespace pairlez::net
