#include "tests/sim/machine.hpp"

#include "tests/support/words.hpp"

namespace pairlez::sim {

Machine::Machine(std::uint64_t seed) : random_(seed) {
    start();
}

Machine::~Machine() {
    stop();
}

void Machine::commit(std::size_t most, Commit how) {
    const auto end = jobs_.begin() + static_cast<std::ptrdiff_t>(std::min(most, jobs_.size()));
    std::vector<Job> batch(std::make_move_iterator(jobs_.begin()), std::make_move_iterator(end));
    jobs_.erase(jobs_.begin(), end);
    for (Job& job : batch) {
        // It fails after doing its work, so that the work has to be undone.
        if (job.writes && (how == Commit::all_fail || (how == Commit::one_job_fails && &job == &batch.front()))) {
            job.work = [work = std::move(job.work)](app::Tables& tables) {
                work(tables);
                throw std::runtime_error("the disk is full");
            };
        }
    }
    const auto failures = database_.run(batch);
    scheduler_.post([batch = std::move(batch), failures] {
        for (std::size_t index = 0; index < batch.size(); ++index) {
            batch[index].done(failures[index]);
        }
    });
}

void Machine::restart(Millis outage) {
    stop();
    scheduler_.skip(outage);
    start();
}

void Machine::inspect(const std::function<void(app::Tables&)>& look) {
    database_.run_now(look);
}

void Machine::start() {
    const app::Policy policy{.max_rate = 0, .grace_s = static_cast<int>(grace.count() / 1000)};
    app_.emplace(app::Context{{.name = "Simulated", .owner_key = owner_key},
                              policy,
                              scheduler_,
                              *this,
                              *this,
                              *this,
                              *this,
                              random_,
                              *this,
                              [] {}});
    WordSet words = test::french_set(test::numbered_pairs(5));
    words.language = "fr";
    database_.run_now([&](app::Tables& tables) { app_->start(tables, {words}); });
}

/// Suspended requests run to their end with the disk gone, which frees their memory and leaves no other trace.
void Machine::stop() {
    while (scheduler_.run_one() || !jobs_.empty()) {
        for (const Job& job : std::exchange(jobs_, {})) {
            job.done(std::make_exception_ptr(app::StorageFailure("the process has gone")));
        }
    }
    app_.reset();
}

void Machine::submit(Job job) {
    const bool overtakes = job.is_report && random_() % 2 == 0; // Reports have a thread of their own.
    jobs_.insert(overtakes ? jobs_.begin() : jobs_.end(), std::move(job));
}

void Machine::submit(std::function<void()> work, app::Completion done) {
    scheduler_.post([work = std::move(work), done = std::move(done)] {
        work();
        done(nullptr);
    });
}

} // namespace pairlez::sim
