#pragma once

#include "common/base/result.hpp"
#include "common/wordlist/support/reading.hpp"

#include <filesystem>

/// Turns a word list, in whatever form people keep it, into pairs. docs/word-lists.md describes the formats.
namespace pairlez::wordlist {

/// A list that can be opened but gives no pairs is a Reading too, so that the user can try other options.
/// An error's message names the file and the cause. No function here throws.
Result<Reading> read_file(const std::filesystem::path& file, const Options& options = {},
                          const Progress& progress = {});

/// The same for the bytes of a file called `name`.
Result<Reading> read_bytes(std::string_view bytes, std::string_view name, const Options& options = {},
                           const Progress& progress = {});

/// Reads pasted text, which is UTF-8.
Result<Reading> read_text(std::string_view text, const Options& options = {}, const Progress& progress = {});

/// Reads what a clipboard or a drop offers: the HTML if it has a table of several columns, and otherwise the text.
Result<Reading> read_pasted(std::string_view text, std::string_view html, const Options& options = {},
                            const Progress& progress = {});

/// The pupils' names in a class list, and nothing else about them.
Result<ClassList> read_class_file(const std::filesystem::path& file);
Result<ClassList> read_class_bytes(std::string_view bytes, std::string_view name);

/// Empty text is a class without pupils.
Result<ClassList> read_class_text(std::string_view text);

/// A school's teachers, classes and pupils, from a table with a heading for each.
Result<SchoolList> read_school_file(const std::filesystem::path& file);

} // namespace pairlez::wordlist
