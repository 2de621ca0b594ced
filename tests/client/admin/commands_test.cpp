#include "client/embed/local_server.hpp"
#include "tests/client/admin/served.hpp"
#include "tests/support/learner.hpp"

#include <future>

namespace pairlez::test {
namespace {

using testing::HasSubstr;
using AdminCommands = Served;

TEST_F(AdminCommands, LookAfterUsersAndNeedYesToDestroy) {
    add_user("Zoé");
    admin({"role", "zoé", "teacher"});
    admin({"ban", "Zoé"});
    EXPECT_THAT(admin({"users", "list"}), HasSubstr("Zoé   teacher, banned"));
    EXPECT_THAT(admin({"users", "password", "Zoé"}, 1, "short\n"), HasSubstr("at least 8"));
    EXPECT_THAT(admin({"users", "delete", "Zoé"}, 2), HasSubstr("--yes"));
    EXPECT_EQ(ask({"users"}).size(), 1);
    admin({"users", "delete", "Zoé", "--yes"});
    EXPECT_THAT(admin({"stats", "Zoé"}, 1), HasSubstr("no user called “Zoé”"));
    EXPECT_EQ(ask({"audit"}).back()["action"], "delete user");
}

TEST_F(AdminCommands, DeletingATeacherCountsHerPupilsWhoCanBeHandedOverFirst) {
    add_user("Rossi", "teacher");
    add_user("Bianchi", "teacher");
    EventLoop loop;
    Learner rossi(loop, *client::parse_address(url));
    rossi.call(proto::AuthLogin{"Rossi", "correct horse"});
    rossi.call(proto::ClassCreate{"7B", {"Ada", "Bob"}});
    rossi.call(proto::ClassCreate{"8A", {"Eve"}});
    rossi.call(proto::SetsCreate{"Birds", "en", "fr"});
    EXPECT_THAT(admin({"users", "delete", "Rossi"}, 2),
                testing::AllOf(HasSubstr("with 2 classes, 3 pupils and 1 set?"), HasSubstr("users hand-over")));
    EXPECT_THAT(admin({"users", "hand-over", "Rossi", "Bianchi", "--class", "8A"}),
                HasSubstr("Handed 1 class and 1 pupil from Rossi to Bianchi."));
    EXPECT_EQ(ask({"users", "hand-over", "Rossi", "Bianchi"})["pupils"], 2);
    admin({"users", "delete", "Rossi", "--yes"});
    EXPECT_EQ(ask({"users"}).size(), 4);
}

TEST_F(AdminCommands, ImportASchoolOnceAndPutItsYearAway) {
    const std::string file = folder / "school.csv";
    std::ofstream(file) << "Teacher,Class,First name,Surname\nMs Rossi,7B,Ada,Li\n,,Ada,Li\n,8A,Eve,Roy\nPat,,,\n";
    add_user("Pat");
    EXPECT_THAT(admin({"classes", "import", file, "--yes"}, 1), HasSubstr("Pat is a player here"));
    admin({"role", "Pat", "teacher"});
    EXPECT_THAT(admin({"classes", "import", file}, 2), HasSubstr("Ms Rossi (new)  7B"));
    const nlohmann::json added = ask({"classes", "import", file, "--yes"});
    EXPECT_EQ(added["pupils"], 3);
    EXPECT_THAT(admin({"classes", "import", file, "--yes"}), HasSubstr("Added 0 teachers, and no class or pupil."));
    EXPECT_THAT(admin({"pupils", "--class", "7b"}), testing::ContainsRegex("Ada Li 2 +7B +Ms Rossi"));

    EventLoop loop;
    Learner rossi(loop, *client::parse_address(url));
    rossi.call(proto::AuthLogin{"Ms Rossi", added["teachers"].at(0)["password"]});
    const ClassId of_class = rossi.call(proto::ClassList{}).classes.at(0).id;
    const SetId set("builtin-fr-food");
    rossi.call(proto::LessonCreate{{{.set = set}}, of_class});
    rossi.call(proto::AssignmentCreate{{}, of_class, set, rossi.call(proto::LessonList{}).lessons.at(0).created_at});
    EXPECT_THAT(admin({"lessons"}), testing::ContainsRegex(", open +Ms Rossi +7B"));
    EXPECT_THAT(admin({"assignments"}), testing::ContainsRegex("learn [0-9]+ words +0 of 2"));
    rossi.call(proto::LessonClose{});

    EXPECT_THAT(admin({"years", "archive", "2026-27", "--yes"}),
                HasSubstr("Archived 2 classes, 3 pupils and 1 lesson report."));
    admin({"years", "restore", "2026-27", "--class", "8A"});
    EXPECT_EQ(ask({"years"}).at(0)["pupils"], 2);
    EXPECT_THAT(admin({"years", "delete", "2026-27"}, 2), HasSubstr("1 class and 2 pupils"));
    admin({"years", "delete", "2026-27", "--yes"});
    EXPECT_EQ(ask({"pupils"}).size(), 1);
}

TEST_F(AdminCommands, AnAmbiguousNameIsRefusedWithItsIds) {
    const auto first = player("first");
    const auto second = player("second");
    const auto online = ask({"who"});
    const std::string id = online.at(0)["id"];
    EXPECT_THAT(admin({"kick", online[0]["name"]}, 1),
                testing::AllOf(HasSubstr(id), HasSubstr(online.at(1)["id"].get<std::string>())));
    admin({"kick", id});
    EXPECT_EQ(ask({"status"})["online"], 1);
}

TEST_F(AdminCommands, ANameCannotSteerTheTerminal) {
    const std::string right_to_left = nlohmann::json::parse(R"("\u202e")");
    add_user("[a,b]" + right_to_left); // A name loses it, and other text keeps it.
    admin({"say", "[c,d]" + right_to_left});
    const std::string all = admin({"users"}) + admin({"users", "--json"}) + admin({"audit"});
    EXPECT_THAT(all,
                testing::AllOf(HasSubstr("[a,b]"), HasSubstr("[c,d]\uFFFD"), testing::Not(HasSubstr(right_to_left))));
}

TEST_F(AdminCommands, WatchAGameAndVoidItsScore) {
    const auto game = player("home");
    const auto listed = ask({"games"}).at(0);
    Program watcher(Program::On::pipes, {"--data-dir", data, "games", "watch", listed["room"]}, {}, "pairlez-admin");
    watcher.await("stops watching");
    game->type("A1\n");
    watcher.await("turns A1: ");
    admin({"--yes", "games", "stop", listed["id"]});
    watcher.await("Game over (stopped)");
    EXPECT_EQ(watcher.finish(), 0);

    Program finisher(Program::On::pipes, {"--server", url, "numbers"}, {"HOME=" + (folder / "other").string()});
    finisher.type("4\n");
    finisher.play_out();
    admin({"--yes", "scores", "void", ask({"scores", "numbers"}).at(0)["game"]});
    EXPECT_EQ(ask({"scores", "show", "numbers"}).size(), 0);
}

TEST_F(AdminCommands, ASetGoesInAndComesOutTheSame) {
    std::ofstream(folder / "pets.csv") << "cat,chat\ndog,chien\n";
    EXPECT_THAT(admin({"sets", "import", folder / "pets.csv"}, 2), HasSubstr("--from"));
    admin({"sets", "import", folder / "pets.csv", "--from", "en", "--to", "fr"});
    admin({"sets", "export", "Pets", folder / "out.csv"});
    EXPECT_EQ(ask({"sets", "preview", folder / "out.csv"})["pairs"],
              ask({"sets", "preview", folder / "pets.csv"})["pairs"]);
    admin({"sets", "export", "Pets", folder / "out.csv"}, 2);
    admin({"sets", "delete", "pets", "--yes"});
    admin({"sets", "export", "pets"}, 1);
}

TEST_F(AdminCommands, RestoreNeedsAStoppedServerAndASoundFileAndKeepsWhatItReplaces) {
    const std::string backup = folder / "backup.db";
    add_user("Ada");
    admin({"backup", backup});
    add_user("Bob");
    EXPECT_THAT(admin({"--yes", "restore", backup}, 1), HasSubstr("Stop it first"));
    server.reset(); // Killed, so that Bob is only in the -wal file.
    EXPECT_THAT(admin({"status"}, 1), HasSubstr("No server is running"));
    std::ofstream(folder / "cut.db") << read_file(backup).substr(0, 20'000);
    std::ofstream(folder / "empty.db").flush();
    for (const char* name : {"cut.db", "empty.db"}) {
        EXPECT_THAT(admin({"--yes", "restore", folder / name}, 1), HasSubstr("cannot be restored"));
    }
    admin({"restore", backup}, 2);
    const std::string replaced = ask({"restore", backup, "--yes"})["replaced"];
    EXPECT_THAT(admin({"check"}), HasSubstr("sound"));
    start_server();
    EXPECT_EQ(ask({"users"}).size(), 1);

    admin({"--yes"}, 0, "shutdown\nrestore " + replaced + "\n");
    EXPECT_EQ(server->finish(), 0);
    start_server();
    EXPECT_EQ(ask({"users"}).size(), 2);
}

TEST_F(AdminCommands, ADistantAdminSignsInOverTlsAndNoticesAChangedCertificate) {
    add_user("Ada", "admin");
    add_user("Bob");
    const auto remotely = [&](const std::string& user, Words words, int status,
                              const std::string& password = "correct horse") {
        words.insert(words.begin(), {"--yes", "--server", "wss" + url.substr(2), "--login", user});
        return run(words, status, "", {"HOME=" + (folder / "home").string(), "PAIRLEZ_PASSWORD=" + password});
    };
    EXPECT_THAT(remotely("Ada", {"backup", "monday.db"}, 0), HasSubstr("data/backups/monday.db on the server"));
    EXPECT_THAT(remotely("Ada", {"backup", folder / "monday.db"}, 1), HasSubstr("plain name"));
    EXPECT_THAT(remotely("Ada", {"status"}, 1, "a wrong guess"), HasSubstr("wrong"));
    EXPECT_THAT(remotely("Bob", {"status"}, 1), HasSubstr("not an admin"));
    remotely("Ada", {"shutdown"}, 0);
    EXPECT_EQ(server->finish(), 0);
    std::filesystem::remove(folder / "data/server.pem");
    start_server();
    EXPECT_THAT(remotely("Ada", {"status"}, 1), HasSubstr("different certificate"));
}

TEST_F(AdminCommands, TheServerInsideAGameObeysAllButShutdown) {
    data = folder / "game";
    std::promise<void> ready;
    const client::LocalServer embedded(data, 0, [&](const auto& /*contact*/) { ready.set_value(); });
    ready.get_future().wait();
    EXPECT_THAT(admin({"shutdown"}, 1), HasSubstr("runs inside a game"));
    EXPECT_EQ(ask({"status"})["embedded"], true);
}

} // namespace
} // namespace pairlez::test
