#pragma once

#include "common/wordlist/reader.hpp"

#include <map>

/// Builds the bytes of each kind of file.
namespace pairlez::test {

using Grid = std::vector<std::vector<std::string>>;

std::string zipped(const std::map<std::string, std::string>& entries);
/// Like Anki's, the frame does not state its size.
std::string zstd_packed(const std::string& bytes);

struct Sheet {
    std::string name;
    std::string rows; ///< As XML.
    bool hidden = false;
};

/// Cell style 1 is a date.
std::string xlsx_of_xml(const std::vector<Sheet>& sheets, const std::string& shared_strings = {});
std::string xlsx_of(const Grid& grid);
std::string ods_of_xml(const std::vector<Sheet>& sheets);
std::string ods_of(const Grid& grid);

enum class AnkiSchema { old, current };

/// Each note is its deck's id, then its fields. Deck 1 is "Food" and deck 2 "Trips::Rome".
std::string anki_database(AnkiSchema schema, const Grid& notes, const std::string& more_sql = {});

/// Reads them from a file called "list".
Result<wordlist::Reading> read_bytes(const std::string& bytes, const wordlist::Options& options = {},
                                     const wordlist::Progress& progress = {});

} // namespace pairlez::test
