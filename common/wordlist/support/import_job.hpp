#pragma once

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/result.hpp"
#include "common/wordlist/support/packed_media.hpp"
#include "common/wordlist/support/reading.hpp"

#include <filesystem>

namespace pairlez::wordlist {

inline constexpr std::size_t most_bytes = 64 * limits::mib;

// These bound the memory that a small file can ask for, and lie far above what a set holds.
inline constexpr std::size_t most_rows = 10 * limits::set_pairs;
inline constexpr std::size_t most_columns = 256;
inline constexpr std::size_t most_sheets = 1000;
inline constexpr std::size_t most_note_types = 100;
inline constexpr std::size_t most_cells = 4'000'000;

/// Ends the reading. The message finishes the sentence "FILE cannot be read: ...".
struct Refusal : MessageException {
    using MessageException::MessageException;
};

/// Refuses text, or what a file unpacks to, past the limit.
void check_size(std::size_t bytes);

using Cells = std::vector<std::string>;

struct Row {
    int line = 0;
    std::uint32_t note_type = 0; ///< An index into its table's note_types, if that has any.
    Cells cells;
    std::string group;                     ///< Its deck or pair of languages.
    FixedMessage fault;                    ///< Why it is no pair, if the format knows.
    std::vector<std::size_t> date_columns; ///< Where a spreadsheet made a date, TRUE or an error of what was typed.

    std::string_view cell(std::size_t column) const;
    std::size_t filled() const;
};

enum class Markup {
    unknown,  ///< HTML where a cell shows evidence of it.
    none,     ///< The file says that it has no HTML.
    html,     ///< The file says that its cells are HTML.
    markdown, ///< Emphasis and links, and HTML on evidence.
    verbatim  ///< Our own export, whose cells are taken unchanged.
};

/// Every format is read into these rows of cells.
struct CellTable {
    Message name;
    std::vector<Row> rows;
    Cells column_names;
    std::vector<Cells> note_types; ///< The names of the fields of each of Anki's note types, where they are known.
    std::vector<std::size_t> wordless_columns; ///< From 0: those said to hold tags, decks and the like.
    Markup markup = Markup::unknown;
    bool may_have_header = true; ///< False if the format names its columns elsewhere.
    bool is_grid = false;        ///< Every line of the text has as many cells, as when a program wrote it.
    Message all_groups = msg::all_decks;
    std::vector<Message> doubts; ///< Raised only if this table is the one read.
};

using CellTables = std::vector<CellTable>;

CellTable& add_sheet(CellTables& tables, std::string_view name);

/// An import in progress. It holds the user's options and the result so far, and enforces the limits.
class ImportJob {
public:
    ImportJob(const Options& options, const Progress& progress) : options(options), progress_(progress) {}

    const Options& options;
    Reading reading;
    PackedMedia packed;
    bool has_its_pairs = false; ///< The format has given them, and no table.
    bool wants_names = false;   ///< For a class list, whose lines are not to be split into pairs.

    /// Adds the row unless it is empty. Returns false once the table is full.
    bool add(CellTable& table, Row row);

    void skip(const Row& row, Message reason);
    void doubt(Message sentence);

    /// Starts a stage of the progress bar, which will stand at `end`, from 0 to 1, when report() says that all is done.
    void begin_stage(double end);
    /// Throws if the user cancels.
    void report(std::size_t done, std::size_t total);
    /// Calls report() only now and then, so it is cheap enough for a tight loop.
    void tick(std::size_t done, std::size_t total);

private:
    const Progress& progress_;
    double stage_start_ = 0;
    double stage_end_ = 0;
    double share_ = 0;
    std::size_t ticks_ = 0;
    std::size_t cells_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace pairlez::wordlist
