#include "server/app/sets/media_library.hpp"

#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "server/app/ports/tables.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {

MediaChange::MediaChange(const std::vector<std::string>& before, const WordSet& after) {
    const std::vector<std::string> now = uploaded_media(after.pairs);
    std::ranges::set_difference(now, before, std::back_inserter(added_));
    std::ranges::set_difference(before, now, std::back_inserter(removed_));
}

std::optional<Error> MediaChange::save_with(const WordSet& set, Tables& tables) const {
    const auto missing = std::ranges::find_if(added_, [&](const std::string& id) { return !tables.media.find(id); });
    if (missing != added_.end()) {
        const auto row = std::ranges::find_if(set.pairs, [&](const WordPair& pair) {
            return std::ranges::any_of(media_slots, [&](MediaSlot slot) { return pair.*slot == *missing; });
        });
        return Error(ErrorCode::bad_request, msg::media_missing_in_row(row - set.pairs.begin() + 1), "pairs");
    }
    tables.sets.save(set);
    tables.media.link(set.id, added_, removed_);
    return std::nullopt;
}

Handled<proto::MediaMissing> MediaLibrary::handle(Caller /*caller*/, proto::MediaMissing request) {
    if (request.media.size() > limits::media_files_in_a_set) {
        co_return Error(ErrorCode::bad_request, msg::too_many_media(limits::media_files_in_a_set), "media");
    }
    co_return co_await context_.storage.report([&](Tables& tables) {
        proto::MediaIds missing;
        std::ranges::copy_if(request.media, std::back_inserter(missing.media), [&](const std::string& id) {
            return is_media_id(id) && !built_in_picture(id) && !tables.media.find(id);
        });
        return missing;
    });
}

Task<std::optional<Error>> MediaLibrary::make_room(const ClientSession& sender, std::size_t bytes) {
    const User& user = sender.user.value();
    const std::size_t most = user.role == Role::guest ? limits::media_of_a_guest : limits::media_of_an_account;
    const std::size_t total =
        co_await context_.storage.report([&](Tables& tables) { return tables.media.total_of(user.id); });
    if (total + bytes > most) {
        co_return Error(ErrorCode::bad_request, msg::media_quota(most / limits::mib));
    }
    // A tiny file still takes a page of the database.
    const std::size_t cost = std::max(bytes, 4 * limits::kib);
    co_return is_teacher(user) ? std::nullopt : allowances_.spend(Allowances::Kind::media_bytes, sender, cost);
}

Task<std::string> MediaLibrary::add(const UserId& user, std::string_view bytes) {
    StoredMedia file{"", std::string(media::kind_of(bytes)->type), bytes.size()};
    file.id = co_await context_.workers.run([&] { return media::id_of(bytes); });
    // Saving the set that names it then waits for the disk.
    const bool is_here =
        co_await context_.storage.write_play([&](Tables& tables) { return tables.media.note_upload(file, user); });
    for (int index = 0; !is_here && index < file.parts(); ++index) {
        co_await context_.storage.write_play([&](Tables& tables) {
            tables.media.add_part(file, index, bytes.substr(index * media_part_bytes, media_part_bytes));
        });
    }
    co_return file.id;
}

Task<Result<media::Files>> MediaLibrary::files_of(const WordSet& set, std::size_t most_bytes) {
    const std::vector<std::string> ids = co_await context_.workers.run([&] { return uploaded_media(set.pairs); });
    media::Files files;
    std::size_t total = 0;
    for (const std::string& id : ids) {
        std::string bytes = co_await context_.storage.report([&](Tables& tables) {
            std::string whole;
            for (int index = 0; const std::optional<std::string> part = tables.media.part(id, index); ++index) {
                whole += *part;
            }
            return whole;
        });
        total += bytes.size();
        if (total > most_bytes) {
            co_return Error(ErrorCode::bad_request, msg::set_file_too_large(most_bytes / limits::mib));
        }
        files.emplace(id, std::move(bytes));
    }
    co_return std::move(files);
}

Detached MediaLibrary::read_part(std::string id, int index, MediaPartRead done) {
    Result<MediaPart> part = Error(ErrorCode::storage_failed, msg::server_fault);
    try {
        part = co_await context_.storage.report([&](Tables& tables) -> Result<MediaPart> {
            const std::optional<StoredMedia> file = tables.media.find(id);
            std::optional<std::string> bytes = file ? tables.media.part(id, index) : std::nullopt;
            if (!bytes) {
                return Error(ErrorCode::not_found, msg::no_such_media);
            }
            return MediaPart{file->type, file->size, std::move(*bytes), index + 1 == file->parts()};
        });
    } catch (const StorageFailure& failure) {
        spdlog::error("Storage failed: {}", text::harmless(failure.what()));
    }
    done(std::move(part));
}

} // namespace pairlez::app
