#pragma once

#include "common/wordlist/reader.hpp"

namespace pairlez::fuzz {

/// Reads the bytes as a file, and throws unless the result keeps the promises of reader.hpp.
Result<wordlist::Reading> checked_reading(std::string_view bytes, const wordlist::Options& options = {});

} // namespace pairlez::fuzz
