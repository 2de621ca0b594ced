#include "common/platform/terminal.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <iostream>

namespace pairlez::platform {
namespace {

std::atomic<bool> interrupted = false;

std::optional<DWORD> mode_of(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) ? std::optional(mode) : std::nullopt;
}

/// A console gives accented letters only to a program that reads UTF-16.
class ConsoleInput final : public std::streambuf {
    int_type underflow() override {
        constexpr wchar_t ctrl_z = 0x1A;
        std::array<wchar_t, 1024> typed{};
        DWORD count = 0;
        if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), typed.size(), &count, nullptr) || count == 0) {
            Sleep(50); // After Ctrl-C, its signal is still on its way.
            return traits_type::eof();
        }
        line_.resize(3 * typed.size());
        line_.resize(WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), line_.data(),
                                         static_cast<int>(line_.size()), nullptr, nullptr));
        std::erase(line_, '\r');
        if (typed.front() == ctrl_z) {
            return traits_type::eof();
        }
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return line_.empty() ? underflow() : traits_type::to_int_type(line_.front());
    }

    std::string line_;
};

/// The C library would write a console one byte at a time, which breaks accented letters.
class ConsoleOutput final : public std::stringbuf {
public:
    explicit ConsoleOutput(DWORD stream) : console_(GetStdHandle(stream)) {}

private:
    int sync() override {
        const std::string text = str();
        str("");
        std::wstring wide(text.size(), L'\0');
        const int size = static_cast<int>(text.size());
        const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
        DWORD written = 0;
        return text.empty() || WriteConsoleW(console_, wide.data(), count, &written, nullptr) ? 0 : -1;
    }

    HANDLE console_;
};

} // namespace

void prepare_terminal() {
    // The standard streams use these buffers until the process has gone.
    if (input_is_terminal()) {
        std::cin.rdbuf(new ConsoleInput);
    }
    for (const auto& [stream, which] : {std::pair{&std::cout, STD_OUTPUT_HANDLE}, {&std::cerr, STD_ERROR_HANDLE}}) {
        if (const std::optional<DWORD> mode = mode_of(which)) {
            SetConsoleMode(GetStdHandle(which), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            stream->rdbuf(new ConsoleOutput(which));
            *stream << std::unitbuf;
        }
    }
    _setmode(_fileno(stdout), _O_BINARY); // What goes to a file or a pipe is then the same on every system.
}

bool input_is_terminal() {
    return mode_of(STD_INPUT_HANDLE).has_value();
}

bool output_is_terminal() {
    return mode_of(STD_OUTPUT_HANDLE).has_value();
}

std::optional<TerminalSize> terminal_size() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen)) {
        return std::nullopt;
    }
    const SMALL_RECT& window = screen.srWindow;
    return TerminalSize{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

void reserve_standard_streams() {}

void use_utf8_characters() {}

void suspend_program() {}

HiddenTyping::HiddenTyping(bool shows_enter) {
    if (const std::optional<DWORD> before = mode_of(STD_INPUT_HANDLE)) {
        restore_ = [before, shows_enter] {
            SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), *before);
            std::cerr << (shows_enter ? "\n" : "");
        };
        SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), *before & ~DWORD{ENABLE_ECHO_INPUT});
    }
}

Interrupts::Interrupts() {
    const PHANDLER_ROUTINE noting = [](DWORD event) -> BOOL {
        interrupted = event == CTRL_C_EVENT;
        return event == CTRL_C_EVENT;
    };
    SetConsoleCtrlHandler(noting, TRUE);
    restore_ = [noting] { SetConsoleCtrlHandler(noting, FALSE); };
}

bool Interrupts::take() {
    return interrupted.exchange(false);
}

} // namespace pairlez::platform
