#pragma once

#include "tests/client/terminal/program.hpp"
#include "tests/support/temp_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <optional>

namespace pairlez::test {

using Words = std::vector<std::string>;

/// The real server as a process, and the real console to run against it.
struct Served : testing::Test {
    void SetUp() override { start_server(); }

    void start_server() {
        server.emplace(Program::On::pipes,
                       Words{"--data-dir", data, "--bind", "127.0.0.1", "--port", "0", "--no-discovery"}, Words{},
                       "pairlez-server");
        server->await("/ws\n");
        std::ifstream(folder / "data/server.contact") >> url;
    }

    /// What the console writes. It must exit with that status.
    static std::string run(const Words& words, int status, const std::string& input = "",
                           const Words& environment = {}) {
        Program console(Program::On::pipes, words, environment, "pairlez-admin");
        if (!input.empty()) {
            console.type(input);
        }
        console.end_input();
        EXPECT_EQ(console.finish(), status) << testing::PrintToString(words) << '\n' << console.output();
        return console.output();
    }

    std::string admin(Words words, int status = 0, const std::string& input = "") const {
        words.insert(words.begin(), {"--data-dir", data});
        return run(words, status, input);
    }

    nlohmann::json ask(Words words) const {
        words.emplace_back("--json");
        return nlohmann::json::parse(admin(words));
    }

    void add_user(const std::string& name, const std::string& role = "player") const {
        admin({"users", "add", name, role}, 0, "correct horse\n");
    }

    /// A guest in the terminal game, who is about to turn a card.
    std::unique_ptr<Program> player(const std::string& home) const {
        auto game = std::make_unique<Program>(Program::On::pipes, Words{"--server", url, "numbers"},
                                              Words{"HOME=" + (folder / home).string()});
        game->type("4\n");
        game->await("first card:");
        return game;
    }

    TempFolder folder;
    std::string data = folder / "data";
    std::string url;
    std::optional<Program> server;
};

} // namespace pairlez::test
