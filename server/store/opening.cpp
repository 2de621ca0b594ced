#include "server/store/opening.hpp"

#include "common/base/message_ids.hpp"
#include "server/store/database_file.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace pairlez::store {
namespace {

namespace fs = std::filesystem;

fs::path backups_of(const fs::path& file) {
    return file.parent_path() / "backups";
}

Message way_back(const fs::path& file) {
    return msg::how_to_restore(backups_of(file).string());
}

std::uintmax_t size_or_zero(const fs::path& file) {
    return fs::is_regular_file(file) ? fs::file_size(file) : 0;
}

/// Refuses an empty file that once had data: SQLite would take it for a new database, and delete its log.
void refuse_if_emptied(const fs::path& file) {
    const bool has_history = fs::exists(backups_of(file)) || size_or_zero(fs::path(file).concat("-wal")) > 0;
    if (fs::exists(file) && size_or_zero(file) == 0 && has_history) {
        throw SQLite::Exception("it is empty", SQLITE_CORRUPT);
    }
}

void refuse_if_unsound(SQLite::Database& connection, const fs::path& file) {
    // Checking a larger database would slow every start, so its daily backup is checked instead.
    constexpr std::uintmax_t largest_checked = std::uintmax_t{16} << 20U;
    if (size_or_zero(file) <= largest_checked && connection.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
        throw SQLite::Exception("it fails its check", SQLITE_CORRUPT);
    }
}

void back_up_before_upgrade(const fs::path& file, int version) try {
    if (fs::create_directory(backups_of(file))) {
        fs::permissions(backups_of(file), fs::perms::owner_all);
    }
    copy_database(file, backups_of(file) / fmt::format("before-upgrade-from-{}.db", version));
} catch (const std::exception& cause) {
    throw MessageException(msg::no_upgrade_backup(reason_of(cause)));
}

} // namespace

SQLite::Database open_database(const fs::path& file, std::span<const EmbeddedFile> migrations) try {
    refuse_if_emptied(file);
    SQLite::Database connection(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
                                busy_timeout_ms);
    set_checkpoint_on_close(connection, false);
    const int version = version_of(connection, migrations.size());
    refuse_if_unsound(connection, file);
    if (version > 0 && version < std::ssize(migrations)) {
        back_up_before_upgrade(file, version);
    }
    migrate(connection, migrations);
    connection.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                    "PRAGMA journal_size_limit = 200000000"); // The log grows under load, and during a backup.
    set_checkpoint_on_close(connection, true);
    return connection;
} catch (const NewerVersion& cause) {
    throw MessageException(msg::database_too_new(file.string(), reason_of(cause), way_back(file)));
} catch (const std::exception& cause) {
    throw MessageException(is_damage(cause) ? advice_on_damage(file)
                                            : msg::cannot_open_database(file.string(), reason_of(cause)));
}

SQLite::Database open_again(const fs::path& file) {
    SQLite::Database connection(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, busy_timeout_ms);
    connection.exec(
        "PRAGMA synchronous = FULL; PRAGMA query_only = ON; SELECT * FROM server"); // The read opens the log.
    return connection;
}

bool is_damage(const std::exception& cause) {
    const auto* failure = dynamic_cast<const SQLite::Exception*>(&cause);
    const int code = failure != nullptr ? failure->getErrorCode() : SQLITE_OK;
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

Message advice_on_damage(const fs::path& file) {
    return msg::database_damaged(file.string(), way_back(file));
}

void set_checkpoint_on_close(SQLite::Database& connection, bool wanted) {
    sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr);
}

} // namespace pairlez::store
