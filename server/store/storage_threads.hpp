#pragma once

#include "server/store/flusher.hpp"
#include "server/store/job_thread.hpp"
#include "server/store/pacer.hpp"

#include <atomic>

namespace pairlez::store {

/// Runs storage jobs: on one thread that commits whatever is waiting as one transaction, and reports on another.
/// On a quiet server a brief job is committed by the app's own thread.
class StorageThreads final : public app::Storage {
public:
    /// `post` must take a call from any thread to the app's.
    using Post = std::function<void(std::function<void()>)>;

    StorageThreads(Database& database, Post post);

    /// Jobs wait until this is called, which leaves the database to the caller meanwhile.
    void start();

    /// Whether every job submitted has had its completion called. For the app's thread.
    bool is_idle() const { return unfinished_ == 0; }

private:
    using Clock = std::chrono::steady_clock;

    void submit(Job job) override;
    bool commit_here(const Job& job);
    void commit(JobThread::Jobs batch);
    void read_reports(const JobThread::Jobs& reports);
    void complete(JobThread::Jobs jobs, std::vector<std::exception_ptr> failures,
                  std::optional<app::Histogram::Seconds> commit_time);

    Database& database_;
    Database for_reports_ = database_.another_connection();
    Flusher flusher_{database_.another_connection()};
    Post post_;
    Pacer pacer_{600, std::chrono::microseconds(1500)};
    std::size_t unfinished_ = 0;
    std::mutex using_database_;
    std::atomic<std::size_t> with_writer_ = 0; ///< Jobs that it has yet to commit.
    app::RateLimit commits_here_;
    Clock::time_point not_here_until_; ///< After a commit here that failed or was slow.
    JobThread writer_;
    JobThread reporter_;
};

} // namespace pairlez::store
