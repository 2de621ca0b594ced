#pragma once

#include "server/app/async/task.hpp"
#include "server/app/ports/histogram.hpp"

#include <stdexcept>
#include <variant>

namespace pairlez::app {

struct Tables;

/// Thrown to whoever awaits a storage job that did not commit. The job has then changed nothing.
class StorageFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The job referred to a user, or to something else, that was deleted while it waited. The disk is not at fault.
class DeletedMeanwhile : public StorageFailure {
public:
    using StorageFailure::StorageFailure;
};

/// Runs jobs on the tables, in order, each as a whole or not at all. Awaiting a write waits for its commit.
/// A job is run again if another job's failure undoes their shared transaction, so it must be safe to repeat.
class Storage {
public:
    struct Job {
        bool writes = false;
        std::function<void(Tables&)> work;
        Completion done;
        bool is_play = false;
        bool is_report = false;
        bool is_brief = false;
    };

    virtual ~Storage() = default;
    virtual void submit(Job job) = 0;

    template <class Work>
    auto read(Work work) {
        return run<Kind::read>(work);
    }

    /// A read that may be long. It delays no write, and sees every write that has ended, but may overtake others.
    template <class Work>
    auto report(Work work) {
        return run<Kind::report>(work);
    }

    /// A write that is on the disk when the wait for it ends.
    template <class Work>
    auto write(Work work) {
        return run<Kind::write>(work);
    }

    /// A faster write. It survives a crash at once, and a power cut after a second.
    template <class Work>
    auto write_play(Work work) {
        return run<Kind::play>(work);
    }

    /// Play of only a few rows. It may be done on the caller's thread, which saves waking another one twice.
    template <class Work>
    auto write_brief(Work work) {
        return run<Kind::brief>(work);
    }

    /// For a note that nobody waits for, and that may be lost. `work` owns what it uses.
    void write_unawaited(std::function<void(Tables&)> work) {
        submit({.writes = true, .work = std::move(work), .done = [](const std::exception_ptr&) {}, .is_play = true});
    }

    const Histogram& commit_times() const { return commit_times_; }

protected:
    void note_commit(Histogram::Seconds took) { commit_times_.add(took); }

private:
    enum class Kind : std::uint8_t { read, report, write, play, brief };

    template <Kind kind, class Work>
    auto run(Work work) {
        using Returned = std::invoke_result_t<Work, Tables&>;
        using Value = std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>;
        return elsewhere<Value>([this, work](std::optional<Value>& value, Completion done) {
            const auto keep_value = [&value, work](Tables& tables) {
                if constexpr (std::is_void_v<Returned>) {
                    work(tables);
                    value.emplace();
                } else {
                    value.emplace(work(tables));
                }
            };
            constexpr bool is_play = kind == Kind::play || kind == Kind::brief;
            submit({kind == Kind::write || is_play, keep_value, std::move(done), is_play, kind == Kind::report,
                    kind == Kind::brief});
        });
    }

    Histogram commit_times_;
};

} // namespace pairlez::app
