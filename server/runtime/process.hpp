#pragma once

#include <cstddef>

/// What the server asks of the operating system, where Asio has no word for it.
namespace pairlez::runtime {

/// Raises the open-file limit as far as it goes, and gives how many connections leave enough files for the database.
std::size_t make_room_for_connections();

/// A closed log pipe or a file-size limit then fails one write, instead of ending the process.
void survive_failed_writes();

/// Lets the calling thread have only the processor time that games leave.
void yield_to_games();

} // namespace pairlez::runtime
