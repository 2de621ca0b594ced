#include "client/admin/prompt.hpp"

#include "client/admin/command_line.hpp"
#include "client/admin/completion.hpp"
#include "client/admin/keyboard.hpp"
#include "client/admin/line_reader.hpp"
#include "client/admin/output.hpp"
#include "common/base/text.hpp"
#include "common/platform/terminal.hpp"

#include <fmt/core.h>

#include <iostream>

namespace pairlez::admin {
namespace {

/// The exit status, or nothing for "quit".
std::optional<int> run_line(Console& console, const std::string& line, const char* prefix) {
    const SplitLine split = split_line(line);
    if (split.words.empty() || split.words.front().starts_with('#')) {
        return 0;
    }
    if (split.words.front() == "quit" || split.words.front() == "exit") {
        return std::nullopt;
    }
    if (split.is_in_quotes) {
        std::cerr << prefix << "A quote is not closed. Put \\ before one that is part of a name.\n";
        return wrong_usage;
    }
    return run_command(console, split.words, prefix);
}

void greet(Console& console) {
    try {
        const proto::ServerStatus status = console.server().need(proto::AdminStatus{});
        std::cout << text::harmless(fmt::format("Pairlez {} on {}: {} online, {} in progress.", status.version,
                                                status.name, counted(status.online, "user"),
                                                counted(status.games, "game")))
                  << '\n';
    } catch (const NoServer& absence) {
        if (console.is_remote()) {
            throw;
        }
        std::cout << text::harmless(absence.what()) << "\nMeanwhile “restore”, “check” and “sets preview” work.\n";
    }
}

} // namespace

int run_prompt(Console& console) {
    greet(console);
    platform::use_utf8_characters(); // In any other encoding libedit would drop the accents from names.
    const platform::Interrupts interrupts;
    const std::unique_ptr<LineReader> reader = make_line_reader(console);
    std::cout << "“help” lists the commands, " << (reader->completes_on_tab() ? "Tab completes, " : "")
              << "and “quit” leaves.\n";
    while (const std::optional<std::string> line = reader->read()) {
        if (!run_line(console, *line, "")) {
            return 0;
        }
    }
    std::cout << '\n';
    return 0;
}

int run_script(Console& console) {
    for (std::string line; std::getline(std::cin, line);) {
        if (const std::optional<int> status = run_line(console, line, "pairlez-admin: "); status != 0) {
            return status.value_or(0);
        }
    }
    return 0;
}

} // namespace pairlez::admin
