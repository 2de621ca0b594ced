#pragma once

#include "client/admin/console.hpp"

namespace pairlez::admin {

/// Takes commands from a person, until they quit.
int run_prompt(Console& console);

/// Takes a command from each line of standard input, and stops at the first that fails.
int run_script(Console& console);

} // namespace pairlez::admin
