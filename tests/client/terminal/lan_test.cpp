#include "client/core/client.hpp"
#include "tests/client/terminal/program.hpp"
#include "tests/support/event_loop.hpp"
#include "tests/support/lan.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/temp_folder.hpp"

#include <gtest/gtest.h>

namespace pairlez::test {
namespace {

TEST(TerminalOnALan, ListsAServerThatStartsLaterAndLogsInToItOverTls) {
    const Lan lan;
    if (!lan.exists()) {
        GTEST_SKIP() << Lan::why_not;
    }
    lan.lay_cables();
    const TempFolder folder;
    lan.enter(Lan::guest);
    const std::vector<std::string> options{"--data-dir", folder / "guest", "--name", "Ana"};
    Program menu(Program::On::terminal, options, {"TERM=xterm"}, Program::Search::the_lan);
    menu.await("Your choice");
    menu.type("join\n");
    menu.await("room code");

    lan.enter(Lan::host);
    const RunningServer school(
        runtime::Config{.data_dir = folder / "school", .name = "School\u009b server", .discovery_port = default_port});
    EventLoop loop;
    client::Client host(loop.network(), {"127.0.0.1"}, {[] {}, [] {}, [] {}, [](client::LinkFailure) {}});
    ASSERT_TRUE(loop.run_until([&] { return host.is_connected(); }));
    host.call(proto::AuthSignup{"Ana", "correct horse"}, [](const auto&) {});
    host.call(proto::AuthGuest{"Hana"}, [](const auto&) {});
    host.call(proto::RoomCreate{{.seats = 2, .listed = false}, Mode::numbers}, [](const auto&) {});
    ASSERT_TRUE(loop.run_until([&] { return host.state().room().has_value(); }));

    menu.await("1  School");
    menu.await("room code");
    menu.type(host.state().room().value().code + "\n");
    menu.await("Join as");
    menu.type("account\nAna\n");
    menu.await("Password for Ana:");
    menu.type("correct horse\n");
    menu.await("as Ana.");
    EXPECT_EQ(menu.output().find("\u009b"), std::string::npos);
}

} // namespace
} // namespace pairlez::test
