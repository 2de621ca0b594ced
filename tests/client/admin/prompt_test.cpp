#include "tests/client/admin/served.hpp"

namespace pairlez::test {
namespace {

struct AdminPrompt : Served {
    void open(const Words& words) {
        console.emplace(Program::On::terminal, words, Words{"TERM=xterm", "HOME=" + (folder / "home").string()},
                        "pairlez-admin");
    }

    /// Waits for the prompt, types, and waits for the answer.
    void enter(const std::string& keys, const std::string& answer) {
        console->await("pairlez> ");
        reply(keys, answer);
    }

    void reply(const std::string& keys, const std::string& answer) {
        console->type(keys);
        console->await(answer);
    }

    std::optional<Program> console;
};

TEST_F(AdminPrompt, CompletesCommandsNamesAndValuesAndRemembersThem) {
    add_user("Zoé Martin");
    open({"--data-dir", data});
    enter("ro\tzo\tte\t\n", "Zoé Martin is now a teacher.");
    enter("games \t", "stop  watch");
    enter("\x15say We're closing\n", "Sent to everyone");
    enter("unbna\n", "Did you mean “unban”?");
    enter("stat\t", "stats  status");
    enter("us\n", "Sign-ups");
    enter("quit\n", "\n");
    EXPECT_EQ(console->finish(), 0);
    EXPECT_EQ(ask({"audit"}).back()["detail"], "We're closing");

    open({"--data-dir", data});
    enter("\x1b[A\x1b[A\n", "Sign-ups");
    console->await("pairlez> ");
    console->type("\x04");
    EXPECT_EQ(console->finish(), 0);
}

TEST_F(AdminPrompt, AsksBeforeDestroyingAndHidesPasswords) {
    open({"--data-dir", data});
    enter("users add Ada admin\n", "New password for Ada: ");
    reply("correct horse\n", "Once more: ");
    reply("correct horse\n", "Added Ada as an admin.");
    enter("users delete Ada\n", "[y/N] ");
    reply("\n", "Cancelled.");
    EXPECT_THAT(console->output() + read_file(folder / "data/admin-history"),
                testing::Not(testing::HasSubstr("horse")));

    add_user("Bob");
    open({"--server", url, "--login", "Ada"});
    console->await("Password for Ada: ");
    EXPECT_FALSE(console->echoes());
    console->type("correct horse\n");
    enter("users delete Bob\n", "[y/N] ");
    reply("y\n", "Deleted Bob.");
    EXPECT_EQ(ask({"users"}).size(), 1);
}

TEST_F(AdminPrompt, OutlivesCtrlCAndARestartOfTheServer) {
    const auto game = player("player");
    open({"--data-dir", data});
    enter("games watch \t\n", "stops watching");
    console->type("\x03");
    enter("shutdown\n", "The server has stopped.");
    enter("who\n", "No server is running");
    start_server();
    enter("signups closed\n", "Sign-ups are closed.");
    EXPECT_EQ(ask({"status"})["signups_open"], false);
}

} // namespace
} // namespace pairlez::test
