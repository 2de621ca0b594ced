#pragma once

#include "server/store/database.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pairlez::store {

/// Waits for the disk on a thread of its own, so that moves need not: syncs the log soon after each commit, and moves
/// it into the database when it has grown.
class Flusher {
public:
    explicit Flusher(Database connection);

    /// After each commit.
    void note_commit(int pages_in_log);

    /// Whether a commit is in danger of going a second unsynced. The writer must then wait for the disk itself.
    bool is_behind();

    /// Whether the next commit can do without the disk. One that starts the log over cannot.
    bool needs_no_sync();

    /// True once after most of the log has been moved. A busy writer must move the rest, or the log never starts over.
    bool take_checkpoint();

private:
    using Clock = std::chrono::steady_clock;

    static constexpr int pages_worth_moving = 8192;

    void serve(const std::stop_token& stop);

    Database connection_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<Clock::time_point> first_unsynced_; ///< When the oldest commit was made that no sync has started for.
    std::optional<Clock::time_point> first_in_sync_;  ///< The same, among commits whose sync is running or has failed.
    int pages_in_log_ = 0;
    bool has_checkpointed_ = false;
    std::jthread thread_;
};

} // namespace pairlez::store
