#include "server/app/lessons/rounds.hpp"

#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {
namespace {

constexpr Millis round_tick = std::chrono::seconds(1);
constexpr Millis time_after_last_call = std::chrono::minutes(1);

/// Whether the round has had tables of two pupils, and only games against the computer are left.
bool waits_only_for_the_computer(const Lesson& lesson) {
    bool has_had_two = false;
    for (const LessonGame& game : lesson.games) {
        if (game.round == lesson.record.round && std::ranges::count(game.users, UserId()) == 0) {
            if (!game.is_over) {
                return false;
            }
            has_had_two = true;
        }
    }
    return has_had_two && lesson.is_playing();
}

} // namespace

Handled<proto::LessonEndRound> Rounds::handle(Caller caller, proto::LessonEndRound request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    co_return co_await end_round(**held);
}

Handled<proto::LessonTakeOver> Rounds::handle(Caller caller, proto::LessonTakeOver request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own_with(caller.user, request, request.pupil);
    if (!held) {
        co_return held.error();
    }
    if (!rooms_.is_playing(request.pupil)) {
        co_return Error(ErrorCode::no_game, msg::pupil_not_playing, "pupil");
    }
    co_return co_await vacate(**held, request.pupil);
}

Handled<proto::LessonWatch> Rounds::handle(Caller caller, proto::LessonWatch request) {
    const Result<SharedLesson> lesson = lessons_.find_own(caller.user, request);
    if (!lesson) {
        co_return lesson.error();
    }
    const auto game = std::ranges::find((*lesson)->games, request.game, &LessonGame::id);
    const SharedRoom room = game == (*lesson)->games.end() || game->is_over ? nullptr : rooms_.find(game->room);
    if (!room) {
        co_return Error(ErrorCode::not_found, msg::no_such_lesson_game, "game");
    }
    rooms_.add_spectator(caller.session, request.game);
    co_return proto::RoomAndGame{room->view(), games_.view(*room)};
}

Handled<proto::LessonUnwatch> Rounds::handle(Caller caller, proto::LessonUnwatch /*request*/) {
    rooms_.remove_spectator(caller.session);
    co_return proto::Done{};
}

Task<proto::Done> Rounds::end_round(Lesson& lesson) {
    for (const LessonGame& game : lesson.games) {
        if (const SharedRoom room = game.is_over ? nullptr : rooms_.find(game.room)) {
            const Gate::Pass pass = co_await room->gate.enter();
            if (room->match) {
                const rules::Command stop = rules::Stop{};
                (void)co_await games_.play(*room, stop);
            }
        }
    }
    lessons_.announce(lesson);
    co_return proto::Done{};
}

Task<proto::Done> Rounds::vacate(Lesson& lesson, UserId user) {
    const std::optional<Seating> seating = co_await rooms_.enter(user);
    if (!seating) {
        co_return proto::Done{};
    }
    Room& room = *seating->room;
    if (room.match && !room.match->computer) {
        const GameOver own_part = co_await games_.hand_over(room, seating->seat, lesson.record.settings.level);
        const auto game = std::ranges::find(lesson.games, room.match.value().game.setup().id, &LessonGame::id);
        LessonGame ended{own_part.game, game->round,          "",  {}, {own_part.scores[0], own_part.scores[1]},
                         game->pairs,   own_part.duration_ms, true};
        std::swap(ended.users.at(seating->seat), game->users.at(seating->seat));
        lesson.games.push_back(ended);
        set_clocks(lesson);
        lessons_.tell_everyone_soon(lesson);
        co_return proto::Done{};
    }
    if (room.match) {
        const rules::Command stop = rules::Stop{};
        (void)co_await games_.play(room, stop);
    }
    rooms_.unseat(room, seating->seat);
    co_return proto::Done{};
}

void Rounds::follow(const Room& room) {
    const SharedLesson lesson = lessons_.find(room.lesson.value().code);
    const GameOver* over = room.match ? nullptr : &room.last_result.value();
    if (!lesson) {
        return;
    }
    if (over == nullptr) {
        lessons_.tell_teacher_soon(*lesson);
        return;
    }
    LessonGame& game = *std::ranges::find(lesson->games, over->game, &LessonGame::id);
    game.scores = {over->scores[0], over->scores[1]};
    game.is_over = true;
    set_clocks(*lesson);
    lessons_.tell_everyone_soon(*lesson);
}

void Rounds::set_clocks(Lesson& lesson) {
    const bool is_paused = lesson.record.settings.paused;
    const Millis now = context_.scheduler.now();
    for (const LessonGame& game : lesson.games) {
        if (const SharedRoom room = game.is_over ? nullptr : rooms_.find(game.room)) {
            games_.set_paused(*room, is_paused);
        }
    }
    lesson.round_clock.set_running(!is_paused, now);
    const Millis last_call = lesson.last_call.value_or(lesson.round_clock.played(now) + time_after_last_call);
    lesson.last_call = waits_only_for_the_computer(lesson) ? std::optional(last_call) : std::nullopt;
    lesson.round_end.reset();
    if (const std::optional<Millis> left = lesson.round_left(now); left && !is_paused) {
        const Millis wait = *left > Millis{0} ? std::min(*left, round_tick) : round_tick;
        lesson.round_end = context_.scheduler.after(wait, [this, &lesson, played = lesson.round_clock.played(now)] {
            keep_time(lessons_.find(lesson.record.code), lesson.record.round, played);
        });
    }
}

Detached Rounds::keep_time(SharedLesson lesson, int round, Millis played) {
    const bool could_play = co_await storage_works();
    const Gate::Pass pass = co_await lesson->gate.enter();
    if (lesson->record.round != round || !lesson->is_playing()) {
        co_return;
    }
    try {
        if (!could_play) {
            lesson->round_clock = PlayClock(played);
            lessons_.tell_everyone_soon(*lesson);
        } else if (lesson->round_left(context_.scheduler.now()) == Millis{0}) {
            co_await end_round(*lesson);
        }
    } catch (const std::exception& failure) {
        spdlog::error("The round of lesson {} cannot end yet: {}", lesson->record.code, text::harmless(failure.what()));
    }
    set_clocks(*lesson);
}

Task<bool> Rounds::storage_works() {
    const Millis asked_at = context_.scheduler.now();
    try {
        co_await context_.storage.write_play([](Tables& tables) { tables.server.try_writing(); });
    } catch (const StorageFailure&) {
        co_return false;
    }
    co_return context_.scheduler.now() - asked_at <= round_tick;
}

} // namespace pairlez::app
