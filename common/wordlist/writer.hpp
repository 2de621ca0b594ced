#pragma once

#include "common/media/media_file.hpp"
#include "common/words/word_set.hpp"

namespace pairlez::wordlist {

/// Users' text as a CSV cell: quoted, and such that no spreadsheet takes it for a formula.
std::string csv_cell(std::string_view text);

/// A CSV file that Excel opens with its accents intact. Each cell is a number, a date, a fixed label or a csv_cell().
std::string csv_file(const std::vector<std::vector<std::string>>& rows, char separator = ',');

/// What a spreadsheet expects between cells in a locale such as "fr_FR", or else in the system's.
char csv_separator(const char* locale = nullptr);

/// The reader gets the same pairs and languages back from either of these files.
std::string to_csv(const WordSet& set, char separator = ',');

std::string to_anki_text(const WordSet& set);

/// A zip file with all of the set, its pictures and recordings too. Its name should end in ".pairlez".
std::string to_set_file(const WordSet& set, const media::Files& files);

} // namespace pairlez::wordlist
