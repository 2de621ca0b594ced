#pragma once

#include <functional>
#include <optional>
#include <string>

namespace pairlez::platform {

/// Call first. It makes a Windows console take UTF-8 and escape codes, as other terminals do.
void prepare_terminal();

bool input_is_terminal();
bool output_is_terminal();

struct TerminalSize {
    int columns = 0;
    int rows = 0;
};

/// Nothing if standard output is not a terminal that knows its size.
std::optional<TerminalSize> terminal_size();

/// Opens the null device for any standard stream that is closed, or the next file to be opened would take its place.
void reserve_standard_streams();

/// Makes the C library read characters as UTF-8, whatever the user's locale says.
void use_utf8_characters();

/// Stops the program as Ctrl-Z does, and returns when it is continued.
void suspend_program();

/// While one lives, the terminal does not show what is typed.
class HiddenTyping {
public:
    explicit HiddenTyping(bool shows_enter);
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
    ~HiddenTyping() { restore_(); }

private:
    std::function<void()> restore_ = [] {};
};

/// While one lives, Ctrl-C is noted and cuts a read short, instead of ending the program.
class Interrupts {
public:
    Interrupts();
    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;
    ~Interrupts() { restore_(); }

    /// Whether there has been one since this was last asked.
    static bool take();

private:
    std::function<void()> restore_;
};

} // namespace pairlez::platform
