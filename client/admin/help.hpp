#pragma once

#include "client/admin/commands.hpp"

namespace pairlez::admin {

/// "role NAME ROLE".
std::string usage_of(const Command& command);

void print_commands();
void print_help(const Command& command);

/// Says that there is no such command, and which is nearest.
UsageError unknown_command(std::span<const std::string> words);

} // namespace pairlez::admin
