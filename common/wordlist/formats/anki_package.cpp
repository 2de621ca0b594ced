#include "common/base/message_ids.hpp"
#include "common/wordlist/formats/formats.hpp"
#include "common/wordlist/support/note_types.hpp"
#include "common/wordlist/support/strings.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <array>
#include <unordered_map>

namespace pairlez::wordlist {
namespace {

/// The newest first: beside a newer one, collection.anki2 is a dummy that asks the user to update Anki.
constexpr std::array collection_names{"collection.anki21b", "collection.anki21", "collection.anki2"};
constexpr std::string_view field_separator = "\x1F";

using NamesById = std::unordered_map<std::int64_t, Cells>;

int compare_bytes(void* /*unused*/, int size, const void* text, int other_size, const void* other) {
    return std::string_view(static_cast<const char*>(text), size)
        .compare({static_cast<const char*>(other), static_cast<std::size_t>(other_size)});
}

/// The bytes must outlive the database.
void load_collection(SQLite::Database& database, std::string& bytes) {
    constexpr std::size_t journal_mode_at = 18;
    if (!bytes.starts_with("SQLite format 3") || bytes.size() < 100) {
        throw Refusal(msg::anki_damaged);
    }
    bytes.replace(journal_mode_at, 2, "\1\1"); // A database in memory cannot have a write-ahead log.
    sqlite3* handle = database.getHandle();
    // A view or a computed column in a stranger's file could run for ever, or fill the memory.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, most_bytes);
    sqlite3_create_collation(handle, "unicase", SQLITE_UTF8, nullptr, compare_bytes);
    database.check(sqlite3_deserialize(handle, "main", reinterpret_cast<unsigned char*>(bytes.data()),
                                       std::ssize(bytes), std::ssize(bytes), SQLITE_DESERIALIZE_READONLY));
    if (database
            .execAndGet("SELECT count(*) FROM sqlite_schema s, pragma_table_xinfo(s.name) c WHERE c.hidden > 0 "
                        "AND s.name COLLATE NOCASE IN ('notes', 'cards', 'fields', 'decks', 'col')")
            .getInt() > 0) {
        throw Refusal(msg::anki_foreign);
    }
}

NamesById names_from(SQLite::Database& database, const char* query) {
    NamesById names;
    try {
        for (SQLite::Statement rows(database, query); rows.executeStep();) {
            if (Cells& known = names[rows.getColumn(0).getInt64()]; known.size() < most_columns) {
                known.push_back(excerpt(replaced(rows.getColumn(1).getString(), field_separator, "::")));
            }
        }
    } catch (const SQLite::Exception&) {
        return {}; // The words can be read without the names.
    }
    return names;
}

NamesById field_names(SQLite::Database& database) {
    return names_from(database, database.tableExists("fields")
                                    ? "SELECT ntid, name FROM fields ORDER BY ntid, ord"
                                    : "SELECT model.key, json_extract(field.value, '$.name') FROM col, "
                                      "json_each(col.models) model, json_each(model.value, '$.flds') field");
}

NamesById deck_names(SQLite::Database& database) {
    return names_from(database,
                      database.tableExists("decks")
                          ? "SELECT id, name FROM decks"
                          : "SELECT deck.key, json_extract(deck.value, '$.name') FROM col, json_each(col.decks) deck");
}

CellTable read_notes(SQLite::Database& database, ImportJob& job) {
    CellTable table{.markup = Markup::html, .may_have_header = false};
    NamesById decks = deck_names(database);
    NamesById decks_of_notes = names_from(database, "SELECT nid, min(did) FROM cards GROUP BY nid");
    NamesById fields = field_names(database);
    NoteTypes types(table);
    const std::size_t total = database.execAndGet("SELECT count(*) FROM notes").getInt64();
    SQLite::Statement notes(database, "SELECT id, mid, flds FROM notes ORDER BY id");
    for (int number = 1; notes.executeStep(); job.tick(number++, total)) {
        const std::string joined = notes.getColumn(2).getString();
        const auto cells = split(joined, field_separator, most_columns);
        Row row{.line = number, .cells = {cells.begin(), cells.end()}};
        if (const Cells& deck = decks_of_notes[notes.getColumn(0).getInt64()]; !deck.empty()) {
            const Cells& name = decks[std::strtoll(deck[0].c_str(), nullptr, 10)];
            row.group = name.empty() ? "" : name[0];
        }
        row.note_type = types.index_of(notes.getColumn(1).getString(), fields[notes.getColumn(1).getInt64()]);
        if (!job.add(table, std::move(row))) {
            break;
        }
    }
    if (table.rows.empty()) {
        return table;
    }
    if (std::ranges::all_of(table.rows, [&](const Row& row) { return row.group == table.rows[0].group; })) {
        job.reading.title = table.rows[0].group;
    }
    return table;
}

} // namespace

bool is_anki_package(const ZipArchive& archive) {
    return std::ranges::any_of(collection_names, [&](const char* name) { return archive.has(name); });
}

CellTables read_anki_package(ZipArchive& archive, ImportJob& job) {
    const auto* name = std::ranges::find_if(collection_names, [&](const char* known) { return archive.has(known); });
    std::string bytes = archive.unpack(*name, job);
    if (name == collection_names.begin()) {
        bytes = zstd_unpacked(bytes, job);
    }
    list_anki_media(archive, job);
    try {
        SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
        load_collection(database, bytes);
        CellTables tables;
        tables.push_back(read_notes(database, job));
        return tables;
    } catch (const SQLite::Exception& failure) {
        throw Refusal(msg::anki_damaged_because(excerpt(failure.what())));
    }
}

} // namespace pairlez::wordlist
