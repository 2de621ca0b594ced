#pragma once

#include "common/base/limits.hpp"
#include "common/media/media_file.hpp"
#include "common/words/word_set.hpp"

#include <functional>

namespace pairlez::wordlist {

/// Counted from 1.
struct Columns {
    int term = 1;
    int translation = 2;
    std::optional<int> note;
    std::optional<int> example;
    bool operator==(const Columns&) const = default;
};

/// What the user has decided. Whatever is left empty is detected from the content.
struct Options {
    std::optional<Columns> columns;
    std::optional<int> sheet; ///< An index into Reading::sheets.
    std::optional<std::string> separator;
    std::optional<std::string> row_separator;
    std::optional<std::string> encoding;
    std::optional<bool> has_header; ///< Whether the first row of cells names the columns.
    bool swap_sides = false;        ///< Unlike `columns`, it leaves each list and note type its own columns.
    bool takes_media = false;       ///< Without it they are only counted, which is quicker.
    std::size_t media_bytes = limits::media_in_a_file;
};

struct Skipped {
    int line = 0; ///< From 1: the line, row, note or entry.
    Message reason;
    std::string text; ///< The start of what stood there, without control characters.
};

struct Reading {
    std::vector<WordPair> pairs; ///< Clean, without repeats, and each side within a set's limits.
    std::vector<Skipped> skipped;
    std::vector<Message> doubts; ///< A sentence for each guess that could be wrong, saying what to change.

    int media_named = 0; ///< How many pictures and recordings the file has for those pairs.
    media::Files media;  ///< Those that the pairs have got.

    Message format;    ///< For people, such as "Excel workbook".
    std::string title; ///< The list's own, if it has one.
    std::string from;  ///< Language tags, if the list says.
    std::string to;
    std::string language; ///< The one being learnt, which only our own set file says.

    // What was used, and what else could be.
    std::vector<Message> sheets; ///< Sheets, decks or language pairs; empty if the format has none.
    int sheet = 0;
    /// Each column's header, or else its first value. After the file's own columns come any that were made from them,
    /// such as nouns with their articles.
    std::vector<Message> column_names;
    Columns columns; ///< Those of the first list, or of the commonest note type.
    bool has_header = false;
    bool is_text = false; ///< Whether the separators apply.
    std::string separator;
    std::string row_separator;
    std::string encoding; ///< Empty if it does not apply.
};

struct ClassList {
    std::vector<std::string> names; ///< In the list's order, with any repeats. The server judges their length.
    std::vector<Skipped> skipped;
    std::vector<Message> doubts;
};

struct ListedClass {
    std::string teacher;
    std::string name;
    std::vector<std::string> pupils;
};

struct SchoolList {
    std::vector<std::string> teachers; ///< With or without a class.
    std::vector<ListedClass> classes;
    std::vector<Skipped> skipped;
    std::vector<Message> doubts;
};

/// Hears the share done, from 0 to 1, and returns false to cancel. The reading then fails.
using Progress = std::function<bool(double)>;

/// The encodings to offer, as Options::encoding takes them and Reading::encoding gives them.
std::vector<std::string> encodings();

/// Reading::separator, and Options::separator, of a list that has terms and translations on alternate lines.
inline constexpr std::string_view alternate_lines = "\n";

} // namespace pairlez::wordlist
