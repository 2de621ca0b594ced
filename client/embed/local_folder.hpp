#pragma once

#include "client/embed/local_server.hpp"

#include <vector>

namespace pairlez::client {

/// A data folder, for a front end that looks after it and starts no server. Each throws a sentence if it cannot.
struct LocalFolder {
    /// Nothing if no server has left one. One that crashed has.
    std::optional<LocalContact> contact() const;
    bool is_in_use() const;

    /// Empty if the database is sound.
    std::vector<std::string> database_problems() const;

    /// Gives the new name of the database that was there, if there was one.
    std::filesystem::path restore(const std::filesystem::path& backup) const;

    std::filesystem::path path;
};

} // namespace pairlez::client
