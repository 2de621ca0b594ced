#pragma once

#include "tests/support/crowd.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/temp_folder.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

/// What the server's benchmarks share. See docs/performance.md.
namespace pairlez::bench {

template <class Action>
double milliseconds_of(Action action) {
    const auto began = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

inline double resident_mib(int process) {
    double size = 0;
    double pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> size >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1024 / 1024;
}

/// User and system time, of all its threads.
inline double cpu_seconds(int process) {
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

/// A crowd whose every flip is timed.
class TimedCrowd {
public:
    explicit TimedCrowd(const test::Crowd::Plan& plan)
        : crowd(plan, {.flipped = [this](std::chrono::microseconds took) { times_.push_back(took); }}) {
        crowd.wait_until([&](const auto& counts) { return counts.tables_playing == plan.games; },
                         std::chrono::minutes(5));
    }

    /// Since the last call, in order of length.
    std::vector<std::chrono::microseconds> take_times() {
        std::vector<std::chrono::microseconds> times;
        crowd.in_step([&] { times.swap(times_); });
        std::ranges::sort(times);
        return times;
    }

private:
    std::vector<std::chrono::microseconds> times_;

public:
    test::Crowd crowd;
};

inline std::string summary_of(const std::vector<std::chrono::microseconds>& sorted) {
    const auto at = [&](std::size_t percent) {
        return static_cast<double>(sorted.at((sorted.size() - 1) * percent / 100).count()) / 1000;
    };
    return fmt::format("{} flips: p50 {:.1f} ms, p99 {:.1f} ms, worst {:.1f} ms", sorted.size(), at(50), at(99),
                       at(100));
}

template <class Action>
void report(const char* what, Action action) {
    std::array<double, 9> times{};
    std::ranges::generate(times, [&] { return milliseconds_of(action); });
    std::ranges::sort(times);
    fmt::print("  {:34} median {:5.1f} ms, worst {:5.1f} ms\n", what, times[4], times.back());
}

void measure_dealing();
void measure_gradebook();
void measure_lesson();
void measure_media();
void measure_study();

/// Plays a few thousand games, multiplies them to a million, and times what reads them.
void measure_history();

} // namespace pairlez::bench
