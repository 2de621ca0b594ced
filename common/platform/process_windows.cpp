#include "common/platform/process.hpp"

#include <windows.h>

#include <lmcons.h>

#include <array>
#include <csignal>

namespace pairlez::platform {

std::size_t make_room_for_connections() {
    return 50'000; // Windows has no limit on open sockets but memory.
}

void survive_failed_writes() {}

void terminate_with_console() {
    const PHANDLER_ROUTINE handler = [](DWORD event) -> BOOL {
        if (event == CTRL_C_EVENT) {
            return FALSE; // The C library makes that SIGINT.
        }
        std::raise(SIGTERM);
        Sleep(INFINITE); // Windows ends the process as soon as this returns.
        return TRUE;
    };
    SetConsoleCtrlHandler(handler, TRUE);
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

std::string login_name() {
    std::array<char, (3 * UNLEN) + 1> name{};
    DWORD size = name.size();
    return GetUserNameA(name.data(), &size) ? name.data() : "";
}

} // namespace pairlez::platform
