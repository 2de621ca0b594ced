#include "client/terminal/choices.hpp"
#include "client/terminal/games.hpp"
#include "client/terminal/questions.hpp"
#include "client/terminal/scores.hpp"
#include "client/terminal/study.hpp"
#include "common/base/text.hpp"
#include "common/platform/process.hpp"
#include "common/platform/terminal.hpp"

#include <iostream>

namespace pairlez::terminal {
namespace {

void change_player(TerminalApp& app) {
    try {
        app.switch_to(ask_identity(app.console(), "Play"));
    } catch (const Failure& failure) {
        app.console().screen().say(failure.what(), Style::bad);
    }
}

void offer_menu(TerminalApp& app) {
    Console& console = app.console();
    switch (choose(console, "Pairlez, the memory game. Playing as " + app.home().user().name + "; q quits.",
                   {"Numbers", "Words", "Join someone's room", "Statistics", "Change player, or sign in",
                    "Today's words: review and learn"})) {
    case 0:
        play_numbers(app, true);
        break;
    case 1:
        play_words(app);
        break;
    case 2:
        join_room(app, std::nullopt);
        break;
    case 3:
        show_statistics(console, app.home());
        console.screen().say("\n");
        console.ask("Press Enter for the menu.");
        break;
    case 4:
        change_player(app);
        break;
    default:
        study_today(app);
    }
}

void run_command(TerminalApp& app) {
    const Options& options = app.options();
    if (options.command == Command::stats) {
        show_statistics(app.console(), app.home());
    } else if (options.command == Command::study) {
        study_today(app);
    } else if (const auto* place = options.opponent ? std::get_if<client::Destination>(&*options.opponent) : nullptr) {
        join_room(app, *place); // The room says what is played.
    } else if (options.command == Command::numbers || options.command == Command::words) {
        if (!carry_on(app)) {
            options.command == Command::numbers ? play_numbers(app, false) : play_words(app);
        }
    } else {
        carry_on(app);
        while (true) {
            offer_menu(app);
        }
    }
}

void run_program(Options options) {
    platform::reserve_standard_streams();
    platform::survive_failed_writes(); // The seat is then given up on the way out.
    Console console;
    try {
        TerminalApp app(console, std::move(options));
        run_command(app);
    } catch (const Quit&) {
        console.screen().end_prompt();
    } catch (const Failure&) {
        console.screen().end_prompt();
        throw;
    }
}

} // namespace
} // namespace pairlez::terminal

int main(int argc, char** argv) try {
    pairlez::platform::prepare_terminal();
    auto parsed = pairlez::terminal::parse_options(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) {
        return *status;
    }
    pairlez::terminal::run_program(std::get<pairlez::terminal::Options>(std::move(parsed)));
    return 0;
} catch (const std::exception& failure) {
    std::cerr << "pairlez-tty: " << pairlez::text::harmless(failure.what()) << '\n';
    return 1;
}
