#include "server/app/rooms/game_timers.hpp"

#include "server/rules/reading_time.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "server/app/ports/tables.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {
namespace {

/// With nobody there a pause still ends, but no turn runs out and the computer does not play on.
bool is_waiting_for_anyone(const Room& room) {
    return !room.anyone_is_present() && !room.match.value().game.is_pausing();
}

std::optional<Millis> time_to_next_move(const Match& match) {
    if (match.is_paused) {
        return std::nullopt;
    }
    if (const auto delay = match.computer ? match.computer->delay(match.game) : std::nullopt) {
        return delay;
    }
    // Counted from the announcement, so that a slow commit does not shorten the pause that the players see.
    const auto deadline = match.game.deadline();
    const Millis reading = match.game.is_pausing() ? rules::extra_reading_time(match.game) : Millis{0};
    return deadline ? std::optional(*deadline - match.game.played() + reading) : std::nullopt;
}

} // namespace

void GameTimers::follow_presence(const UserId& user) {
    const SharedRoom room = rooms_.room_of(user);
    if (room && room->match && is_waiting_for_anyone(*room) != room->match->left_at.has_value()) {
        set(*room);
    }
}

void GameTimers::set(Room& room, Millis at_least) {
    Match& match = room.match.value();
    const bool is_left = is_waiting_for_anyone(room);
    match.clock.set_running(!is_left && !match.is_paused, context_.scheduler.now());
    if (is_left != match.left_at.has_value()) {
        match.left_at = is_left ? std::optional(context_.calendar.now()) : std::nullopt;
        context_.storage.write_unawaited(
            [game = match.key, at = match.left_at](Tables& tables) { tables.games.set_left(game, at); });
    }
    match.deadline.reset();
    if (const auto delay = is_left ? time_kept(match) : time_to_next_move(match)) {
        match.deadline = context_.scheduler.after(std::max(*delay, at_least), [this, &room, seq = match.game.seq()] {
            reach_deadline(rooms_.find(room.code), seq);
        });
    }
}

Detached GameTimers::reach_deadline(SharedRoom room, int seq) {
    const Gate::Pass pass = co_await room->gate.enter();
    if (!room->match || room->match->game.seq() != seq) {
        co_return;
    }
    try {
        if (const std::optional<rules::Command> due = command_due(*room->match)) {
            const auto played = co_await play_(*room, *due);
            if (played) {
                co_return;
            }
        }
    } catch (const std::exception& failure) {
        if (!std::exchange(room->match->is_held_up, true)) {
            spdlog::error("Room {} waits for storage: {}", room->code, text::harmless(failure.what()));
            rooms_.announce(*room, proto::ServerNotice{msg::paused_for_storage});
        }
    }
    set(*room, std::chrono::seconds(1));
}

std::optional<rules::Command> GameTimers::command_due(const Match& match) const {
    if (match.left_at) {
        return time_kept(match) <= Millis{0} ? std::optional<rules::Command>(rules::Stop{}) : std::nullopt;
    }
    if (match.is_paused) {
        return std::nullopt;
    }
    const bool is_computers = match.computer && match.computer->delay(match.game);
    return is_computers ? match.computer->move(match.game, context_.random()) : rules::TimeUp{};
}

Millis GameTimers::time_kept(const Match& match) const {
    const Millis left_at = match.left_at.value();
    if (left_at <= context_.calendar.surely_older_than(limits::game_left_kept)) {
        return Millis{0};
    }
    const Millis by_the_clock = left_at + limits::game_left_kept - context_.calendar.now();
    return by_the_clock > Millis{0} ? std::min(by_the_clock, limits::game_left_kept) : std::chrono::hours(1);
}

} // namespace pairlez::app
