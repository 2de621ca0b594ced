#include "server/store/flusher.hpp"

#include <utility>

namespace pairlez::store {

Flusher::Flusher(Database connection)
    : connection_(std::move(connection)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Flusher::note_commit(int pages_in_log) {
    const std::scoped_lock lock(mutex_);
    pages_in_log_ = pages_in_log;
    if (!first_unsynced_) {
        first_unsynced_ = Clock::now();
        changed_.notify_one();
    }
}

bool Flusher::is_behind() {
    const std::scoped_lock lock(mutex_);
    const auto oldest = first_in_sync_ ? first_in_sync_ : first_unsynced_;
    return oldest && Clock::now() - *oldest >= std::chrono::seconds(1);
}

bool Flusher::needs_no_sync() {
    const bool is_keeping_up = !is_behind();
    const std::scoped_lock lock(mutex_);
    return is_keeping_up && pages_in_log_ > 0 && pages_in_log_ < pages_worth_moving && !has_checkpointed_;
}

bool Flusher::take_checkpoint() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(has_checkpointed_, false);
}

void Flusher::serve(const std::stop_token& stop) {
    constexpr Millis gathering{250};
    Clock::time_point last_checkpoint;
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return first_unsynced_ || first_in_sync_; }) && !stop.stop_requested()) {
        changed_.wait_for(lock, stop, gathering, [] { return false; });
        first_in_sync_ = first_in_sync_ ? first_in_sync_ : first_unsynced_;
        first_unsynced_.reset();
        lock.unlock();
        const bool is_synced = connection_.sync_log();
        lock.lock();
        if (is_synced) {
            first_in_sync_.reset();
        }
        // Each checkpoint holds the writer up for a moment, so a busy server lets the log grow longer.
        const bool is_busy = Clock::now() - last_checkpoint < std::chrono::seconds(4);
        if (is_synced && pages_in_log_ >= (is_busy ? 3 : 1) * pages_worth_moving) {
            last_checkpoint = Clock::now();
            lock.unlock();
            // Each pass moves what came during the last one, which leaves the writer little.
            for (int pass = 0; pass < 5; ++pass) {
                connection_.checkpoint();
            }
            lock.lock();
            has_checkpointed_ = true;
        }
    }
}

} // namespace pairlez::store
