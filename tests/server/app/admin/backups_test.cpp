#include "server/store/database_file.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/world.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <set>

namespace pairlez::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::set<std::string> files_in(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        names.insert(entry.path().filename().string());
    }
    return names;
}

TEST(Backups, EachDayHasOneAndTheLastSevenStay) {
    World world;
    const fs::path folder = world.database_file().parent_path() / "backups";
    world.settle();
    EXPECT_THAT(files_in(folder), testing::IsEmpty()); // Starting does not wait for one.
    world.wait(1min);
    EXPECT_THAT(files_in(folder), testing::ElementsAre("daily-2025-12-31.db"));
    world.console().call("admin.backup", {{"file", "mine.db"}});
    world.wait(10 * 24h);
    const std::set<std::string> names = files_in(folder);
    EXPECT_EQ(names.size(), 8);
    EXPECT_EQ(*names.begin(), "daily-2026-01-04.db");
    EXPECT_TRUE(names.contains("mine.db"));
    EXPECT_THAT(store::problems_in(folder / "daily-2026-01-10.db"), testing::IsEmpty());
}

TEST(Backups, ADailyOneThatFailsIsTriedAgain) {
    World world;
    const fs::path folder = world.database_file().parent_path() / "backups";
    std::ofstream(folder) << "in the way";
    world.wait(1min);
    fs::remove(folder);
    world.wait(1h);
    EXPECT_EQ(files_in(folder).size(), 1);
}

TEST(Backups, OneIsPrivateAndWholeAndDoesNotGoThroughStorage) {
    Duel duel;
    const TempFolder folder;
    Person& console = duel.world.console();
    duel.world.set_disk(World::Disk::stalled);
    console.begin("admin.backup", {{"file", folder / "copy.db"}});
    duel.world.settle();
    EXPECT_THAT(files_in(folder / ""), testing::ElementsAre("copy.db"));
    duel.world.set_disk(World::Disk::working);
#ifndef _WIN32 // Windows has access lists, which these bits do not show.
    EXPECT_EQ(fs::status(folder / "copy.db").permissions(), fs::perms::owner_read | fs::perms::owner_write);
#endif
    EXPECT_EQ(SQLite::Database((folder / "copy.db").string()).execAndGet("SELECT count(*) FROM users").getInt(), 2);
    EXPECT_EQ(console.outcome("admin.backup", {{"file", folder / "copy.db"}}), "bad_request");
    EXPECT_EQ(console.outcome("admin.backup", {{"file", duel.world.database_file().string() + "-journal"}}),
              "bad_request");
    EXPECT_EQ(console.outcome("admin.backup", {{"file", folder / "missing/copy.db"}}), "storage_failed");
}

TEST(Backups, AFailedCopyLeavesNothingBehind) {
    const TempFolder folder;
    std::ofstream(folder / "broken.db") << std::string(5000, 'x');
    EXPECT_THROW(store::copy_database(folder / "broken.db", folder / "copy.db"), std::runtime_error);
    EXPECT_THAT(files_in(folder / ""), testing::ElementsAre("broken.db"));
}

TEST(Backups, AnAdminsAccountCannotNameAPath) {
    World world;
    const TempFolder folder;
    Person& ada = world.admin("Ada");
    for (const std::string& file :
         std::vector<std::string>{(folder / "copy.db").string(), "../copy.db", "..", "", "a\nb", "daily-1.db"}) {
        EXPECT_EQ(ada.outcome("admin.backup", {{"file", file}}), "bad_request") << file;
    }
    EXPECT_EQ(ada.call("admin.backup", {{"file", "monday.db"}})["file"],
              (world.database_file().parent_path() / "backups" / "monday.db").string());
}

TEST(Backups, ACheckFindsDamage) {
    World world;
    world.account("Ada");
    Person& console = world.console();
    EXPECT_EQ(console.call("admin.check")["problems"], Json::array());
    SQLite::Database(world.database_file().string(), SQLite::OPEN_READWRITE).exec("DELETE FROM users");
    EXPECT_EQ(console.call("admin.check")["problems"],
              Json::array({"a row of tokens refers to a missing row of users"}));
}

} // namespace
} // namespace pairlez::test
