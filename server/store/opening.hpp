#pragma once

#include "common/base/message.hpp"
#include "server/store/migrations.hpp"

#include <SQLiteCpp/Database.h>

#include <filesystem>

namespace pairlez::store {

inline constexpr int busy_timeout_ms = 2000;

/// Creates the file, or checks it, backs it up and upgrades it. One that is refused is left as it was, byte for byte.
/// Throws a message that names the file, the cause and the way out.
SQLite::Database open_database(const std::filesystem::path& file, std::span<const EmbeddedFile> migrations);

/// For a file that open_database() has passed.
SQLite::Database open_again(const std::filesystem::path& file);

bool is_damage(const std::exception& cause);
Message advice_on_damage(const std::filesystem::path& file);

/// Closing a connection otherwise moves the write-ahead log into the file.
void set_checkpoint_on_close(SQLite::Database& connection, bool wanted);

} // namespace pairlez::store
