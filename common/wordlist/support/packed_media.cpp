#include "common/wordlist/support/packed_media.hpp"

#include "common/wordlist/support/strings.hpp"
#include "common/wordlist/support/zip_archive.hpp"

namespace pairlez::wordlist {

std::optional<std::string> PackedMedia::take(const std::string& name, Medium medium, ImportJob& job) {
    const auto [known, is_new] = ids_.try_emplace(name);
    if (!is_new) {
        return known->second;
    }
    job.reading.media_named += entries.contains(name) ? 1 : 0;
    if (!job.options.takes_media) {
        return std::nullopt;
    }
    if (Result<std::string> id = unpack(name, medium, job)) {
        known->second = std::move(*id);
    } else if (left_out_++ == 0) {
        first_left_out_ = excerpt(name);
        why_ = id.error().reason();
    }
    return known->second;
}

Result<std::string> PackedMedia::unpack(const std::string& name, Medium medium, ImportJob& job) try {
    const auto refuse = [](Message why) { return Error(ErrorCode::bad_request, std::move(why)); };
    if (!entries.contains(name)) {
        return refuse(msg::media_not_in_file);
    }
    if (bytes_ > job.options.media_bytes) {
        return refuse(msg::set_file_too_large(job.options.media_bytes / limits::mib));
    }
    if (job.reading.media.size() == limits::media_files_in_a_set) {
        return refuse(msg::too_many_media(limits::media_files_in_a_set));
    }
    std::string bytes = archive->unpack_start(entries.at(name), limits::media_bytes + 1);
    if (are_compressed && bytes.size() <= limits::media_bytes) {
        bytes = zstd_unpacked(bytes, job);
    }
    bytes_ += bytes.size();
    const Result<media::FileKind> kind = media::checked_file(bytes);
    if (!kind || kind->medium != medium) {
        return kind ? refuse(msg::media_kind_refused) : kind.error();
    }
    const std::string id = media::id_of(bytes);
    job.reading.media[id] = std::move(bytes);
    job.report(0, 1);
    return id;
} catch (const Refusal&) {
    job.report(0, 1); // This throws again if the reason was that the user has cancelled.
    return Error(ErrorCode::bad_request, msg::media_damaged);
}

void PackedMedia::finish(ImportJob& job) const {
    const std::vector<std::string> used = uploaded_media(job.reading.pairs);
    std::erase_if(job.reading.media, [&](const auto& file) { return !std::ranges::binary_search(used, file.first); });
    if (left_out_ > 0) {
        job.doubt(msg::doubt_media_left_out(left_out_, first_left_out_, why_));
    }
}

} // namespace pairlez::wordlist
