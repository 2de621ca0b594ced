#pragma once

#include "client/qt/connection/server_connection.hpp"
#include "client/qt/media/media_store.hpp"

namespace pairlez::qt {

/// Gives the ids of the files that are nowhere to be had, or why the server took no more.
using MediaSent = std::function<void(const Result<std::vector<std::string>>& lost)>;

/// Uploads those of the files that the server lacks, which it must have before a set can name them. `sent` may be
/// called at once, and is not called once `context` has gone.
void send_media(ServerConnection& connection, MediaStore& store, const std::vector<std::string>& ids, QObject* context,
                const MediaSent& sent);

void remove_media(std::vector<WordPair>& pairs, const std::vector<std::string>& ids);

} // namespace pairlez::qt
