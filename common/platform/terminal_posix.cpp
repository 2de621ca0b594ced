#include "common/platform/terminal.hpp"

#include <fcntl.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <iostream>

namespace pairlez::platform {
namespace {

std::atomic<bool> interrupted = false;

} // namespace

void prepare_terminal() {}

bool input_is_terminal() {
    return isatty(STDIN_FILENO) == 1;
}

bool output_is_terminal() {
    return isatty(STDOUT_FILENO) == 1;
}

std::optional<TerminalSize> terminal_size() {
    winsize window{};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
    return known ? std::optional(TerminalSize{window.ws_col, window.ws_row}) : std::nullopt;
}

void reserve_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

void use_utf8_characters() {
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread reads the locale.
    if (std::setlocale(LC_CTYPE, "") == nullptr || std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
        static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    }
    // NOLINTEND(concurrency-mt-unsafe)
}

void suspend_program() {
    std::raise(SIGSTOP);
}

HiddenTyping::HiddenTyping(bool shows_enter) {
    if (termios before{}; tcgetattr(STDIN_FILENO, &before) == 0) {
        restore_ = [before] { tcsetattr(STDIN_FILENO, TCSANOW, &before); };
        termios quiet = before;
        quiet.c_lflag = (quiet.c_lflag & ~tcflag_t{ECHO}) | (shows_enter ? ECHONL : 0);
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    }
}

Interrupts::Interrupts() {
    struct sigaction noting{};
    struct sigaction before{};
    noting.sa_handler = [](int) { interrupted = true; };
    sigaction(SIGINT, &noting, &before);
    restore_ = [before] { sigaction(SIGINT, &before, nullptr); };
}

bool Interrupts::take() {
    if (!interrupted.exchange(false)) {
        return false;
    }
    // The signal may have failed a write, which must not fail the later ones too.
    std::cout.clear();
    std::clearerr(stdout);
    return true;
}

} // namespace pairlez::platform
