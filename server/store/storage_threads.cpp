#include "server/store/storage_threads.hpp"

#include <algorithm>

namespace pairlez::store {

StorageThreads::StorageThreads(Database& database, Post post) : database_(database), post_(std::move(post)) {}

void StorageThreads::start() {
    database_.end_automatic_checkpoints();
    writer_.start([this](JobThread::Jobs batch) { commit(std::move(batch)); });
    reporter_.start([this](const JobThread::Jobs& reports) { read_reports(reports); });
}

void StorageThreads::submit(Job job) {
    ++unfinished_;
    if (job.is_report) {
        reporter_.add(std::move(job));
    } else if (!job.is_brief || !commit_here(job)) {
        ++with_writer_;
        writer_.add(std::move(job));
    }
}

/// Only where it can neither wait for the disk nor overtake a job. A busy server does better by committing in batches.
bool StorageThreads::commit_here(const Job& job) {
    constexpr app::Rate quiet{50, 500};
    constexpr Millis slow{20};
    const auto began = Clock::now();
    const std::unique_lock lock(using_database_, std::try_to_lock);
    if (!lock || with_writer_ > 0 || began < not_here_until_ || !flusher_.needs_no_sync() ||
        !commits_here_.admit(std::chrono::duration_cast<Millis>(began.time_since_epoch()), quiet)) {
        return false;
    }
    const bool is_committed = database_.try_without_waiting(job);
    const auto took = Clock::now() - began;
    if (!is_committed || took > slow) {
        not_here_until_ = began + std::chrono::minutes(1);
    }
    if (is_committed) {
        flusher_.note_commit(database_.pages_in_log());
        complete({job}, {nullptr}, took);
    }
    return is_committed;
}

void StorageThreads::commit(JobThread::Jobs batch) {
    std::unique_lock lock(using_database_);
    const bool writes = std::ranges::any_of(batch, &Job::writes);
    const bool must_sync =
        flusher_.is_behind() || std::ranges::any_of(batch, [](const Job& job) { return job.writes && !job.is_play; });
    const auto began = Clock::now();
    auto failures = database_.run(batch, must_sync ? Database::Sync::now : Database::Sync::later);
    const auto took = Clock::now() - began;
    with_writer_ -= batch.size();
    complete(std::move(batch), std::move(failures), writes ? std::optional(took) : std::nullopt);
    if (writes) {
        flusher_.note_commit(database_.pages_in_log());
    }
    if (flusher_.take_checkpoint()) {
        database_.checkpoint();
    }
    lock.unlock();
    pacer_.rest_if_hurried();
}

void StorageThreads::read_reports(const JobThread::Jobs& reports) {
    for (const Job& report : reports) { // One transaction each, since a long one keeps the log from starting over.
        complete({report}, for_reports_.run({&report, 1}), std::nullopt);
    }
}

void StorageThreads::complete(JobThread::Jobs jobs, std::vector<std::exception_ptr> failures,
                              std::optional<app::Histogram::Seconds> commit_time) {
    post_([this, commit_time, jobs = std::move(jobs), failures = std::move(failures)] {
        if (commit_time) {
            note_commit(*commit_time);
        }
        for (std::size_t index = 0; index < jobs.size(); ++index) {
            jobs[index].done(failures[index]);
        }
        unfinished_ -= jobs.size();
    });
}

} // namespace pairlez::store
