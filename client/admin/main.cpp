#include "client/admin/command_line.hpp"
#include "client/admin/keyboard.hpp"
#include "client/admin/prompt.hpp"
#include "common/base/text.hpp"
#include "common/platform/terminal.hpp"

#include <iostream>

int main(int argc, char** argv) try {
    using namespace pairlez::admin;
    pairlez::platform::prepare_terminal();
    Console console;
    const auto words = parse_program(argc, argv, console.settings);
    if (!words) {
        return 0;
    }
    if (!words->empty()) {
        return run_command(console, *words, "pairlez-admin: ");
    }
    return pairlez::platform::input_is_terminal() ? run_prompt(console) : run_script(console);
} catch (const std::exception& failure) {
    std::cerr << "pairlez-admin: " << pairlez::text::harmless(failure.what()) << '\n';
    return dynamic_cast<const pairlez::admin::UsageError*>(&failure) != nullptr ? pairlez::admin::wrong_usage : 1;
}
