#include "client/terminal/game_screen.hpp"

#include "client/terminal/layout.hpp"
#include "client/terminal/location.hpp"
#include "client/terminal/wording.hpp"
#include "common/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace pairlez::terminal {

GameScreen::GameScreen(Console& console, std::vector<PlayerLink*> players)
    : console_(console), players_(std::move(players)) {}

std::optional<client::CurrentGame> GameScreen::play() {
    console_.run_until([this] { return !host().moments().empty() || host().room() == nullptr; });
    if (const proto::RoomView* room = host().room()) {
        settings_ = static_cast<const proto::Settings&>(*room);
    }
    while (!is_overtaken() || !host().moments().empty()) {
        if (!host().moments().empty()) {
            take_moment();
        }
        if (game_.over) {
            return game_;
        }
        PlayerLink* player = is_overtaken() ? nullptr : mover();
        if (player != nullptr && game_.view.phase == Phase::pick) {
            ask_card(*player);
        } else if (player != nullptr && is_held()) {
            ask_to_continue(*player);
        } else {
            watch();
        }
    }
    return std::nullopt;
}

PlayerLink* GameScreen::mover() const {
    const Seat turn = game_.view.turn;
    const auto found = std::ranges::find_if(players_, [&](const PlayerLink* player) {
        return turn >= 0 && turn < std::ssize(game_.players) && player->user().id == game_.players[turn].id;
    });
    return found == players_.end() ? nullptr : *found;
}

bool GameScreen::is_held() const {
    return settings_.hold && game_.view.outcome == Outcome::miss;
}

bool GameScreen::is_overtaken() const {
    return !host().moments().empty() || host().room() == nullptr || !host().client().state().is_playing();
}

std::optional<std::string> GameScreen::absentee() const {
    if (const proto::RoomView* room = host().room()) {
        for (const proto::Player& player : room->players) {
            if (!player.connected) {
                return player.name;
            }
        }
    }
    return std::nullopt;
}

void GameScreen::take_moment() {
    const client::CurrentGame before = std::exchange(game_, std::move(host().moments().front()));
    host().moments().pop_front();
    shown_at_ = Clock::now();
    const bool has_settled = before.view.id == game_.view.id && before.view.clicks == game_.view.clicks;
    if (has_settled && !before.view.outcome) {
        note_ = {"Time ran out.", Style::bad};
    } else if (has_settled && before.view.outcome == Outcome::match) {
        // A found pair's words stay on show. A transcript has them already, unless watch() skipped them.
        const bool repeats = !console_.screen().replaces_frames() && game_.view.mode != Mode::numbers;
        note_ = repeats ? Span() : outcome_note(before);
    } else {
        note_ = outcome_note(game_);
    }
    if (game_.view.seq == 0) {
        const std::string clock = settings_.turn_s > 0 ? fmt::format(" A turn lasts {} s.", settings_.turn_s) : "";
        const std::string rule = game_.view.backs ? "Pair a ░ card with a ▓ one. Name each like B2."
                                                  : "Name a card by its column and row, like B2.";
        note_ = {rule + clock};
    }
}

void GameScreen::show(std::string prompt, bool asks) {
    console_.screen().draw([this, prompt = std::move(prompt), asks] {
        const Screen& screen = console_.screen();
        return Frame{game_lines(game_, screen.size(), screen.replaces_frames()), note_, prompt, asks};
    });
}

void GameScreen::ask_card(PlayerLink& player) {
    const auto is_up = [](const CardView& card) { return std::holds_alternative<FaceUp>(card.state); };
    const bool is_second = std::ranges::any_of(game_.view.cards, is_up);
    const std::string who = game_.players.size() > 1 ? player.user().name + ", your " : "Your ";
    show(who + (is_second ? "second card:" : "first card:"), true);
    const auto typed = console_.answer([this] { return is_overtaken(); });
    if (!typed) {
        return;
    }
    if (text::key(*typed) == "claim" && absentee()) {
        claim();
        return;
    }
    const Result<int> card = card_at(*typed, game_.view);
    const auto flipped = card ? player.call(proto::GameFlip{{*card}, game_.view.seq}) : card.error();
    if (flipped) {
        console_.run_until([this] { return is_overtaken(); });
    } else if (flipped.error().code == ErrorCode::card_not_down) {
        const CardView& chosen = game_.view.cards[*card];
        const bool shows = is_up(chosen) || game_.view.mode == Mode::numbers;
        note_ = {
            fmt::format("{} is already {}. Choose another card.", location_of(chosen), shows ? "showing" : "taken"),
            Style::bad};
    } else {
        note_ = {flipped.error().message, Style::bad};
    }
}

void GameScreen::ask_to_continue(PlayerLink& player) {
    show("Press Enter to turn them back.", true);
    const auto typed = console_.answer([this] { return is_overtaken(); });
    if (!typed) {
        return;
    }
    if (typed->empty() && is_stray_enter()) {
        return;
    }
    if (game_.players.size() == 1 && card_at(*typed, game_.view)) {
        console_.put_back(*typed); // A player in a hurry names the next card at once.
    }
    auto continued = player.call(proto::GameContinue{});
    // A room may have a pause as well, which must pass first.
    while (!continued && continued.error().code == ErrorCode::revealing &&
           !console_.run_until([this] { return is_overtaken(); }, Clock::now() + Millis{100})) {
        continued = player.call(proto::GameContinue{});
    }
    if (continued) {
        console_.run_until([this] { return is_overtaken(); });
    } else {
        note_ = {continued.error().message, Style::bad};
    }
}

/// Whether this Enter is the one that turned the second card, bouncing or held down. It would wipe a miss unseen.
bool GameScreen::is_stray_enter() {
    constexpr Millis before_a_key_repeats{700};
    constexpr Millis between_repeats{150};
    const Clock::time_point now = Clock::now();
    const bool is_repeat = now < std::exchange(last_enter_, now) + between_repeats;
    return console_.is_typed_live() && console_.screen().replaces_frames() &&
           (is_repeat || now < shown_at_ + before_a_key_repeats);
}

void GameScreen::watch() {
    const GameView& view = game_.view;
    const bool is_moving = view.phase == Phase::pick || is_held();
    if (view.mode == Mode::numbers && view.outcome == Outcome::match && settings_.reveal_ms == Millis{0}) {
        console_.run_until([this] { return is_overtaken(); }); // The next moment shows the same pair.
        return;
    }
    const std::optional<std::string> away = absentee();
    const bool is_theirs = mover() == nullptr;
    std::string status = is_theirs && is_moving ? player_name(game_, view.turn) + " is playing…" : "";
    if (away) {
        status = shortened(*away, 24) + " is disconnected. Wait, or type claim to win.";
    }
    show(pairs_left(view) > 0 ? status : "", false);

    const auto is_computer = [](const proto::Player& player) { return player.level.has_value(); };
    const bool is_on_a_person = is_theirs && is_moving && std::ranges::none_of(game_.players, is_computer);
    const auto claims = [&] { return away && console_.comes_next("claim"); };
    console_.wait([&] { return is_overtaken() || absentee() != away || claims(); }, is_on_a_person);
    if (is_overtaken()) {
        linger();
    } else if (claims()) {
        while (console_.answer([] { return false; }).value().empty()) {
        }
        claim();
    }
}

void GameScreen::claim() {
    if (const auto claimed = host().call(proto::GameClaim{}); !claimed) {
        note_ = {claimed.error().message, Style::bad};
    }
}

void GameScreen::linger() {
    // In a room with little or no pause the server moves on too fast to read, so the screen waits instead.
    if (console_.screen().replaces_frames() && settings_.reveal_ms < Millis{500} && pairs_left(game_.view) > 0) {
        console_.wait([] { return false; }, false, shown_at_ + Millis{game_.view.outcome ? 2000 : 1000});
    }
}

} // namespace pairlez::terminal
