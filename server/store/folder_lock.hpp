#pragma once

#include <filesystem>
#include <memory>

namespace pairlez::store {

/// Holds a data folder for one server. The system lets go when the process ends, however it ends.
class FolderLock {
public:
    virtual ~FolderLock() = default;
};

/// Null if another server has the folder. Throws if the folder cannot be written to.
std::unique_ptr<FolderLock> try_lock(const std::filesystem::path& folder);

} // namespace pairlez::store
