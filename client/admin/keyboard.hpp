#pragma once

#include <csignal>
#include <stdexcept>
#include <string>

namespace pairlez::admin {

/// The person has pressed Ctrl-C, or said no.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled.") {}
};

/// While one lives, Ctrl-C is noted and cuts a read short, instead of ending the program.
class Interrupts {
public:
    Interrupts();
    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;
    ~Interrupts();

    /// Whether there has been one since this was last asked.
    static bool take();

private:
    struct sigaction before_{};
};

/// Whether somebody is there to answer questions.
bool is_at_terminal();

/// These ask on standard error, which leaves standard output to the results.
bool agrees(const std::string& question);
std::string ask_secret(const std::string& prompt);

/// Typed twice at a terminal, and otherwise the next line of standard input.
std::string ask_new_password(const std::string& name);

} // namespace pairlez::admin
