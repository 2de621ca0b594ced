#include "server/store/database.hpp"

#include "server/store/database_file.hpp"
#include "server/store/opening.hpp"
#include "server/store/sql_tables.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <atomic>

namespace pairlez::store {

struct Database::Open {
    using Jobs = std::span<const app::Storage::Job>;

    Open(std::filesystem::path path, SQLite::Database opened, std::shared_ptr<std::atomic<bool>> damaged)
        : file(std::move(path)), connection(std::move(opened)), is_damaged(std::move(damaged)) {}
    Open(const Open&) = delete;
    Open& operator=(const Open&) = delete;
    ~Open() { set_checkpoint_on_close(connection, !*is_damaged); }

    /// Runs those that have not failed, in one transaction. If another fails, it undoes them all and gives false.
    bool try_together(Jobs jobs, std::span<std::exception_ptr> failures) {
        const auto is_due = [&](const app::Storage::Job& job) { return !failures[&job - jobs.data()]; };
        const bool writes = std::ranges::any_of(jobs, [&](const auto& job) { return job.writes && is_due(job); });
        const app::Storage::Job* running = nullptr;
        try {
            if (writes && *is_damaged) {
                throw MessageException(advice_on_damage(file));
            }
            writes ? sql.run("BEGIN IMMEDIATE") : sql.run("BEGIN");
            for (const app::Storage::Job& job : jobs) {
                if (is_due(job)) {
                    (running = &job)->work(tables);
                }
            }
            running = nullptr;
            sql.run("COMMIT");
            return true;
        } catch (const std::exception& cause) {
            connection.tryExec("ROLLBACK");
            const std::exception_ptr failure = failure_from(cause);
            for (const app::Storage::Job& job : jobs) {
                // A full disk can still be read, so players can come back to their games.
                const bool is_to_blame = running != nullptr ? running == &job : job.writes == writes;
                failures[&job - jobs.data()] = is_to_blame && is_due(job) ? failure : failures[&job - jobs.data()];
            }
            return std::ranges::none_of(jobs, is_due);
        }
    }

    /// Writing to a damaged database could ruin what can still be saved from it, so none follows.
    std::exception_ptr failure_from(const std::exception& cause) const {
        const auto* refused = dynamic_cast<const SQLite::Exception*>(&cause);
        if (refused != nullptr && refused->getExtendedErrorCode() == SQLITE_CONSTRAINT_FOREIGNKEY) {
            return std::make_exception_ptr(app::DeletedMeanwhile(cause.what()));
        }
        if (is_damage(cause)) {
            *is_damaged = true;
        }
        return std::make_exception_ptr(
            app::StorageFailure(is_damage(cause) ? advice_on_damage(file).text : cause.what()));
    }

    std::filesystem::path file;
    SQLite::Database connection;
    std::shared_ptr<std::atomic<bool>> is_damaged;
    Sync sync = Sync::now;
    int pages_in_log = 0;
    Sql sql{connection};
    std::unique_ptr<app::UserTable> users = make_user_table(sql);
    std::unique_ptr<app::SetTable> sets = make_set_table(sql);
    std::unique_ptr<app::GameTable> games = make_game_table(sql);
    std::unique_ptr<app::ScoreTable> scores = make_score_table(sql);
    std::unique_ptr<app::ServerTable> server = make_server_table(sql);
    std::unique_ptr<app::ExportTable> exports = make_export_table(sql);
    std::unique_ptr<app::WordTable> words = make_word_table(sql);
    std::unique_ptr<app::HistoryTable> history = make_history_table(sql);
    std::unique_ptr<app::StudyTable> study = make_study_table(sql);
    std::unique_ptr<app::UsedSetTable> used_sets = make_used_set_table(sql);
    std::unique_ptr<app::ClassTable> classes = make_class_table(sql);
    std::unique_ptr<app::LessonTable> lessons = make_lesson_table(sql);
    std::unique_ptr<app::BelongingsTable> belongings = make_belongings_table(sql);
    std::unique_ptr<app::RoomTable> rooms = make_room_table(sql);
    std::unique_ptr<app::ExerciseTable> exercises = make_exercise_table(sql);
    std::unique_ptr<app::MarkTable> marks = make_mark_table(sql);
    std::unique_ptr<app::MediaTable> media = make_media_table(sql);
    app::Tables tables{*users,     *sets,    *games,   *scores,     *server, *exports,   *words, *history, *study,
                       *used_sets, *classes, *lessons, *belongings, *rooms,  *exercises, *marks, *media};
};

Database::Database(const std::filesystem::path& file)
    : Database(std::make_unique<Open>(file, open_database(file, migration_files()),
                                      std::make_shared<std::atomic<bool>>(false))) {}

Database::Database(std::unique_ptr<Open> open) : open_(std::move(open)) {}

Database::Database(Database&& other) noexcept = default;

Database::~Database() = default;

Database Database::another_connection() const {
    return Database(std::make_unique<Open>(open_->file, open_again(open_->file), open_->is_damaged));
}

ServerId Database::server_id() {
    return open_->sql.value<ServerId>("SELECT id FROM server").value();
}

std::vector<std::exception_ptr> Database::run(std::span<const app::Storage::Job> jobs, Sync sync) {
    const char* setting = sync == Sync::now ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL";
    if (sync != open_->sync && open_->connection.tryExec(setting) == SQLite::OK) {
        open_->sync = sync;
    }
    std::vector<std::exception_ptr> failures(jobs.size());
    if (sync != open_->sync) {
        std::ranges::fill(failures, std::make_exception_ptr(app::StorageFailure(open_->connection.getErrorMsg())));
    }
    while (!open_->try_together(jobs, failures)) {
    }
    return failures;
}

bool Database::try_without_waiting(const app::Storage::Job& job) {
    open_->connection.setBusyTimeout(0);
    const bool is_committed = !run({&job, 1}, Sync::later).front();
    open_->connection.setBusyTimeout(busy_timeout_ms);
    return is_committed;
}

void Database::run_now(std::function<void(app::Tables&)> work) {
    const app::Storage::Job job{.writes = true, .work = std::move(work)};
    if (const std::exception_ptr failure = run({&job, 1}).front()) {
        std::rethrow_exception(failure);
    }
}

void Database::end_automatic_checkpoints() {
    const auto note_size = [](void* pages_in_log, sqlite3* /*connection*/, const char* /*name*/, int pages) {
        *static_cast<int*>(pages_in_log) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(open_->connection.getHandle(), note_size, &open_->pages_in_log);
}

int Database::pages_in_log() const {
    return open_->pages_in_log;
}

bool Database::sync_log() {
    return sync_file(open_->connection, SQLITE_FCNTL_JOURNAL_POINTER);
}

// Up to SQLite 3.51.2, if a commit starts the log over just as a checkpoint begins, the checkpoint goes by the old
// log's length, and marks commits as moved that are not. They are then lost. The writer cannot commit during its own
// checkpoint, and any other is made safe by a reader that spans it. A reader that uses the log keeps it from starting
// over. One that finds it all moved takes read-mark 0 instead, and then no checkpoint can move or mark anything.
void Database::checkpoint() try {
    if (*open_->is_damaged) {
        return;
    }
    std::optional<SQLite::Database> reader;
    if (const bool is_writer = open_->connection.execAndGet("PRAGMA query_only").getInt() == 0; !is_writer) {
        set_checkpoint_on_close(reader.emplace(open_again(open_->file)), false);
        reader->exec("BEGIN; SELECT * FROM server");
    }
    open_->connection.exec("PRAGMA wal_checkpoint(PASSIVE)");
} catch (const SQLite::Exception&) { // NOLINT(bugprone-empty-catch): the log keeps everything for the next one.
}

} // namespace pairlez::store
