#include "server/app/sets/upload_jobs.hpp"

#include "common/base/limits.hpp"
#include "common/wordlist/preview.hpp"
#include "common/wordlist/reader.hpp"
#include "common/wordlist/writer.hpp"
#include "server/app/ports/tables.hpp"

#include <charconv>

namespace pairlez::app {
namespace {

std::string option_of(const UploadRequest& request, const std::string& name, const char* usual) {
    return request.options.contains(name) ? request.options.at(name) : usual;
}

/// What was pasted comes first, and then the clipboard's HTML. Nothing for a file.
std::optional<std::string_view> pasted_text(const UploadRequest& request, std::string_view bytes) {
    if (!request.options.contains("pasted")) {
        return std::nullopt;
    }
    const std::string& number = request.options.at("pasted");
    std::size_t size = bytes.size();
    std::from_chars(number.data(), number.data() + number.size(), size);
    return bytes.substr(0, size);
}

Result<std::string> class_list_in(const UploadRequest& request, std::string_view bytes) {
    const std::optional<std::string_view> text = pasted_text(request, bytes);
    const Result<wordlist::ClassList> list =
        text ? wordlist::read_class_text(*text)
             : wordlist::read_class_bytes(bytes, option_of(request, "name", "upload"));
    return list ? Result<std::string>(wordlist::to_json(*list)) : list.error();
}

Result<wordlist::Reading> word_list_in(const UploadRequest& request, std::string_view bytes) {
    Result<wordlist::Options> options = wordlist::options_from(request.options);
    if (!options) {
        return options.error();
    }
    options->media_bytes = std::min(options->media_bytes, 2 * limits::upload_bytes);
    const auto deadline = std::chrono::steady_clock::now() + limits::reading_time;
    const auto is_in_time = [deadline](double /*share*/) { return std::chrono::steady_clock::now() < deadline; };
    const std::optional<std::string_view> text = pasted_text(request, bytes);
    Result<wordlist::Reading> reading =
        text ? wordlist::read_pasted(*text, bytes.substr(text->size()), *options, is_in_time)
             : wordlist::read_bytes(bytes, option_of(request, "name", "upload"), *options, is_in_time);
    if (!reading && !is_in_time(1)) {
        return Error(ErrorCode::bad_request, msg::reading_too_slow);
    }
    return reading;
}

} // namespace

Task<std::optional<Error>> UploadJobs::refusal_in_advance(const UploadJob& job) {
    if (job.request.kind == UploadRequest::Kind::media) {
        co_return co_await library_.make_room(job.sender, job.request.bytes);
    }
    co_return std::nullopt;
}

Task<Result<std::string>> UploadJobs::run(const UploadJob& job, std::string_view bytes) {
    const FairGate::Pass turn = co_await turns_.enter(job.group);
    switch (job.request.kind) {
    case UploadRequest::Kind::word_list:
        co_return co_await read_word_list(job, bytes);
    case UploadRequest::Kind::media:
        co_return co_await store_media(job, bytes);
    case UploadRequest::Kind::set_file:
        co_return co_await write_set_file(job);
    case UploadRequest::Kind::class_list:
        break;
    }
    co_return co_await context_.workers.run([&] { return class_list_in(job.request, bytes); });
}

Task<Result<std::string>> UploadJobs::read_word_list(const UploadJob& job, std::string_view bytes) {
    const Result<wordlist::Reading> reading =
        co_await context_.workers.run([&] { return word_list_in(job.request, bytes); });
    if (!reading) {
        co_return reading.error();
    }
    if (!reading->media.empty()) {
        std::size_t total = 0;
        for (const auto& [id, file] : reading->media) {
            total += std::max(file.size(), 4 * limits::kib);
        }
        if (const std::optional<Error> refusal = co_await library_.make_room(job.sender, total)) {
            co_return *refusal;
        }
    }
    for (const auto& [id, file] : reading->media) {
        co_await library_.add(job.sender.user.value().id, file);
    }
    co_return co_await context_.workers.run([&] { return wordlist::to_json(*reading); });
}

Task<Result<std::string>> UploadJobs::store_media(const UploadJob& job, std::string_view bytes) {
    const Result<media::FileKind> kind = co_await context_.workers.run([&] { return media::checked_file(bytes); });
    if (!kind) {
        co_return kind.error();
    }
    const std::string id = co_await library_.add(job.sender.user.value().id, bytes);
    co_return R"({"media":")" + id + "\"}";
}

Task<Result<std::string>> UploadJobs::write_set_file(const UploadJob& job) {
    const SetId id(option_of(job.request, "set", ""));
    const auto set = co_await context_.storage.report([&](Tables& tables) { return tables.sets.find(id); });
    if (!set || !readers_.may_read(job.sender.user.value(), *set)) {
        co_return no_such_set();
    }
    // With its words, it must be small enough to be uploaded again.
    const Result<media::Files> files = co_await library_.files_of(*set, limits::upload_bytes - (4 * limits::mib));
    if (!files) {
        co_return files.error();
    }
    co_return co_await context_.workers.run([&] { return wordlist::to_set_file(*set, *files); });
}

} // namespace pairlez::app
