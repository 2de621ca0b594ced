#pragma once

#include "common/base/ids.hpp"
#include "server/app/ports/storage.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace pairlez::store {

/// A connection to the SQLite database. One thread uses it at a time.
class Database {
public:
    /// Creates or upgrades the file. Throws a message that names it and the cause.
    explicit Database(const std::filesystem::path& file);
    Database(Database&& other) noexcept;
    ~Database();

    /// For another thread, and it cannot write. It must close before this one.
    Database another_connection() const;

    ServerId server_id();

    /// A commit that is not synced survives the process, but not a power cut before the next sync.
    enum class Sync : std::uint8_t { now, later };

    /// Commits the jobs together, and gives each one's StorageFailure or null. One that fails is undone alone.
    std::vector<std::exception_ptr> run(std::span<const app::Storage::Job> jobs, Sync sync = Sync::now);

    /// Commits one job, to be synced later. False if that failed, or if another program is writing.
    bool try_without_waiting(const app::Storage::Job& job);

    /// Runs one writing job, and throws if it fails.
    void run_now(std::function<void(app::Tables&)> work);

    /// Commits then never stop to move the write-ahead log into the file, which leaves that to the caller.
    void end_automatic_checkpoints();
    int pages_in_log() const;

    /// Puts every connection's commits on the disk. False if that failed.
    bool sync_log();

    /// Waits for nobody, and does what it can. Any connection may, whatever the writer is doing.
    void checkpoint();

private:
    struct Open;
    explicit Database(std::unique_ptr<Open> open);

    std::unique_ptr<Open> open_;
};

} // namespace pairlez::store
