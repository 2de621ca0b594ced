// What has reached the disk is seen through a VFS that counts SQLite's syncs of the log, and can make them fail.

#include "server/store/storage_threads.hpp"

#include "server/app/ports/tables.hpp"
#include "tests/support/temp_folder.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>
#include <sqlite3.h>

#include <algorithm>
#include <future>
#include <latch>
#include <ranges>

namespace pairlez::store {
namespace {

class WatchedDisk {
public:
    WatchedDisk() {
        watching_.zName = "watched";
        watching_.xOpen = [](sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* opened) {
            const int status = usual->xOpen(usual, name, file, flags, opened);
            if (status == SQLITE_OK && (flags & SQLITE_OPEN_WAL) != 0) {
                static const sqlite3_io_methods methods = watched(*file->pMethods);
                file->pMethods = &methods;
            }
            return status;
        };
        sqlite3_vfs_register(&watching_, 1);
    }
    WatchedDisk(const WatchedDisk&) = delete;
    WatchedDisk& operator=(const WatchedDisk&) = delete;
    ~WatchedDisk() { sqlite3_vfs_unregister(&watching_); }

    static inline std::atomic<bool> has_unsynced_writes;
    static inline std::atomic<bool> syncs_fail;

private:
    static sqlite3_io_methods watched(sqlite3_io_methods methods) {
        static const sqlite3_io_methods real = methods;
        methods.xWrite = [](sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
            const int status = real.xWrite(file, bytes, size, offset);
            has_unsynced_writes = true;
            return status;
        };
        methods.xSync = [](sqlite3_file* file, int flags) {
            if (syncs_fail) {
                return SQLITE_IOERR_FSYNC;
            }
            has_unsynced_writes = false;
            return real.xSync(file, flags);
        };
        return methods;
    }

    static inline sqlite3_vfs* const usual = sqlite3_vfs_find(nullptr);
    sqlite3_vfs watching_ = *usual;
};

struct Durability : testing::Test {
    void SetUp() override { storage.start(); }
    void TearDown() override { WatchedDisk::syncs_fail = false; }

    /// Whether it was acknowledged.
    bool write(bool is_play, bool is_brief = false) {
        std::promise<bool> stored;
        const auto change = [this](app::Tables& tables) { tables.server.set_signups_open(is_open = !is_open); };
        static_cast<app::Storage&>(storage).submit(
            {true, change, [&](const std::exception_ptr& failure) { stored.set_value(!failure); }, is_play, false,
             is_brief});
        return finish(stored.get_future());
    }

    /// Whether this thread stored it. It must be acknowledged in any case.
    bool is_brief_job_done_here(const std::function<void()>& once_submitted = [] {}) {
        std::promise<bool> stored;
        std::thread::id writer;
        const auto change = [&](app::Tables& tables) {
            tables.server.set_signups_open(is_open = !is_open);
            writer = std::this_thread::get_id();
        };
        static_cast<app::Storage&>(storage).submit({.writes = true,
                                                    .work = change,
                                                    .done = [&](const auto& failure) { stored.set_value(!failure); },
                                                    .is_play = true,
                                                    .is_brief = true});
        once_submitted();
        EXPECT_TRUE(finish(stored.get_future()));
        return writer == std::this_thread::get_id();
    }

    /// The writer may still be finishing its last round.
    void wait_until_brief_jobs_are_done_here() {
        const auto is_done_here = [this](int /*attempt*/) { return is_brief_job_done_here(); };
        ASSERT_TRUE(std::ranges::any_of(std::views::iota(0, 1000), is_done_here));
    }

    /// Stands in for the app's thread until then.
    bool finish(std::future<bool> result) {
        while (result.wait_for(Millis{1}) != std::future_status::ready) {
            const std::scoped_lock lock(mutex);
            for (const auto& call : std::exchange(posted, {})) {
                call();
            }
        }
        return result.get();
    }

    WatchedDisk disk;
    test::TempFolder folder;
    bool is_open = true;
    std::mutex mutex;
    std::vector<std::function<void()>> posted;
    Database database{folder / "pairlez.db"};
    StorageThreads storage{database, [this](std::function<void()> call) {
                               const std::scoped_lock lock(mutex);
                               posted.push_back(std::move(call));
                           }};
};

TEST_F(Durability, AnAccountOrASetIsOnTheDiskBeforeItIsAcknowledged) {
    ASSERT_TRUE(write(true));
    ASSERT_TRUE(write(false));
    EXPECT_FALSE(WatchedDisk::has_unsynced_writes);
    WatchedDisk::syncs_fail = true;
    EXPECT_FALSE(write(false));
}

TEST_F(Durability, PlayReachesTheDiskByItself) {
    ASSERT_TRUE(write(false) && write(true));
    for (int wait = 0; wait < 3000 && WatchedDisk::has_unsynced_writes; ++wait) {
        std::this_thread::sleep_for(Millis{10});
    }
    EXPECT_FALSE(WatchedDisk::has_unsynced_writes);
}

TEST_F(Durability, PlayStopsOnceASecondOfItIsNotOnTheDisk) {
    ASSERT_TRUE(write(false));
    std::this_thread::sleep_for(Millis{400});
    WatchedDisk::syncs_fail = true;
    write(true);
    std::this_thread::sleep_for(Millis{1100});
    EXPECT_FALSE(write(true));
    WatchedDisk::syncs_fail = false;
    EXPECT_TRUE(write(true));
}

TEST_F(Durability, TheLogStartsOverUnderConstantWriting) {
    int pages = 0;
    int fresh_starts = 0;
    std::promise<bool> has_ended;
    const proto::AuditRow row{.detail = std::string(30'000, 'x')};
    const auto work = [&](app::Tables& tables) {
        fresh_starts += database.pages_in_log() < pages ? 1 : 0;
        pages = database.pages_in_log();
        tables.server.add_to_audit(row);
    };
    constexpr int far_too_long = 100'000;
    std::function<void(std::exception_ptr)> write_again = [&](const std::exception_ptr& failure) {
        if (failure || fresh_starts == 2 || pages > far_too_long) {
            has_ended.set_value(!failure);
        } else {
            static_cast<app::Storage&>(storage).submit({true, work, write_again, true});
        }
    };
    write_again(nullptr);
    EXPECT_TRUE(finish(has_ended.get_future()));
    EXPECT_EQ(fresh_starts, 2);
}

TEST_F(Durability, ABriefJobOvertakesNoOther) {
    wait_until_brief_jobs_are_done_here();
    std::latch is_submitted(1);
    static_cast<app::Storage&>(storage).submit(
        {.work = [&](app::Tables&) { is_submitted.wait(); }, .done = [](const auto&) {}});
    EXPECT_FALSE(is_brief_job_done_here([&] { is_submitted.count_down(); }));
}

TEST_F(Durability, ABriefJobLeavesWaitingForAnotherProgramToTheWriter) {
    wait_until_brief_jobs_are_done_here();
    SQLite::Database other((folder / "pairlez.db").string(), SQLite::OPEN_READWRITE);
    other.exec("BEGIN IMMEDIATE");
    EXPECT_FALSE(is_brief_job_done_here([&] { other.exec("COMMIT"); }));
}

TEST_F(Durability, BriefJobsStopTooOnceASecondOfThemIsNotOnTheDisk) {
    wait_until_brief_jobs_are_done_here();
    WatchedDisk::syncs_fail = true;
    write(true, true);
    std::this_thread::sleep_for(Millis{1100});
    EXPECT_FALSE(write(true, true));
}

TEST_F(Durability, AReportHoldsUpNoMove) {
    std::latch move_is_stored(1);
    std::promise<bool> reported;
    static_cast<app::Storage&>(storage).submit({.work =
                                                    [&](app::Tables& tables) {
                                                        tables.server.signups_open();
                                                        move_is_stored.wait();
                                                    },
                                                .done = [&](const auto& failure) { reported.set_value(!failure); },
                                                .is_report = true});
    EXPECT_TRUE(write(true));
    move_is_stored.count_down();
    EXPECT_TRUE(finish(reported.get_future()));
}

} // namespace
} // namespace pairlez::store
