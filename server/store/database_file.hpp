#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace SQLite { // NOLINT(readability-identifier-naming): the library's name.
class Database;
}

/// A database as a whole. Each of these opens a connection of its own, so a server that is using the file carries on.
namespace pairlez::store {

/// Writes a copy that only its owner can read, which is whole before it has its name. Throws the cause.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

/// Waits until one of a connection's files, named by its SQLITE_FCNTL_*_POINTER, is on the disk. False if that failed.
bool sync_file(SQLite::Database& connection, int which);

/// Empty for a sound Pairlez database that this version can use.
std::vector<std::string> problems_in(const std::filesystem::path& file);

/// Puts a backup in the place of a data folder's database, and gives the new name of the one that was there, if any.
/// Throws a sentence, having replaced nothing, if a server has the folder or the backup is not sound.
std::filesystem::path restore_database(const std::filesystem::path& backup, const std::filesystem::path& folder);

} // namespace pairlez::store
