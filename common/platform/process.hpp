#pragma once

#include <cstddef>
#include <string>

namespace pairlez::platform {

/// Raises the open-file limit as far as it goes, and gives how many connections leave enough files for the database.
std::size_t make_room_for_connections();

/// Makes a closed pipe or a file-size limit fail one write, instead of ending the process.
void survive_failed_writes();

/// Raises SIGTERM when a Windows console is closed, and holds the closing up until the program has ended.
void terminate_with_console();

/// Lets the calling thread have only the processor time that the others leave.
void lower_thread_priority();

/// The name of the account that runs the program, or empty if it has none. Call it before starting any thread.
std::string login_name();

} // namespace pairlez::platform
