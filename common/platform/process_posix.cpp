#include "common/platform/process.hpp"

#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace pairlez::platform {

std::size_t make_room_for_connections() {
    constexpr rlim_t for_other_uses = 48;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    if (const rlimit raised{files.rlim_max, files.rlim_max}; setrlimit(RLIMIT_NOFILE, &raised) == 0) {
        files = raised;
    }
    return files.rlim_cur - std::min(for_other_uses, files.rlim_cur / 2);
}

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void terminate_with_console() {}

void lower_thread_priority() {
#ifdef __linux__ // Elsewhere this would slow the whole process.
    setpriority(PRIO_PROCESS, 0, 10);
#endif
}

std::string login_name() {
    const passwd* entry = getpwuid(geteuid()); // NOLINT(concurrency-mt-unsafe): there is one thread so far.
    return entry != nullptr ? entry->pw_name : "";
}

} // namespace pairlez::platform
