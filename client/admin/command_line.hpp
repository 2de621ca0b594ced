#pragma once

#include "client/admin/console.hpp"

namespace pairlez::admin {

/// Reads the program's options, and gives the words of its command. Nothing if --help or --version has been answered.
std::optional<std::vector<std::string>> parse_program(int argc, char** argv, Settings& settings);

/// Runs one command, and gives its exit status. The cause of a failure goes to standard error, after `prefix`.
int run_command(Console& console, const std::vector<std::string>& words, const char* prefix);

inline constexpr int wrong_usage = 2;

} // namespace pairlez::admin
