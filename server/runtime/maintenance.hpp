#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Looking after a data folder without its server. Each throws a sentence if it cannot.
namespace pairlez::runtime {

bool is_in_use(const std::filesystem::path& folder);

/// Empty if the database is sound.
std::vector<std::string> database_problems(const std::filesystem::path& folder);

/// Gives the new name of the database that was there, if there was one.
std::filesystem::path restore_backup(const std::filesystem::path& backup, const std::filesystem::path& folder);

} // namespace pairlez::runtime
