#include "server/app/lessons/round_starter.hpp"

#include "common/base/message_ids.hpp"
#include "server/app/ports/tables.hpp"
#include "server/app/rooms/game_start.hpp"
#include "server/rules/pairing.hpp"

namespace pairlez::app {
namespace {

std::vector<rules::Entrant> entrants_of(const Lesson& lesson, const std::vector<User>& free,
                                        const std::vector<proto::KeptApart>& apart) {
    std::vector<rules::Entrant> entrants(free.size());
    std::map<UserId, int> indexes;
    for (const User& user : free) {
        entrants[indexes.size()].team = lesson.attendee(user.id)->team;
        indexes.emplace(user.id, static_cast<int>(indexes.size()));
    }
    for (const LessonGame& game : lesson.games) {
        for (Seat seat = 0; seat < 2; ++seat) {
            const UserId& other = game.users.at(1 - seat);
            if (const auto own = indexes.find(game.users.at(seat)); own != indexes.end()) {
                rules::Entrant& entrant = entrants[own->second];
                entrant.points += game.scores.at(seat);
                entrant.had_computer_last = other == UserId();
                entrant.times_with_computer += entrant.had_computer_last ? 1 : 0;
                if (indexes.contains(other)) {
                    ++entrant.times_met[indexes.at(other)];
                }
            }
        }
    }
    for (const auto& [one, other] : apart) {
        if (indexes.contains(one.id) && indexes.contains(other.id)) {
            entrants[indexes.at(one.id)].kept_apart_from.insert(indexes.at(other.id));
        }
    }
    return entrants;
}

} // namespace

Handled<proto::LessonRound> RoundStarter::handle(Caller caller, proto::LessonRound request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    const proto::Classes classes =
        co_await context_.storage.report([&](Tables& tables) { return tables.classes.of(caller.user.id); });
    std::vector<User> free;
    for (const auto& [user, membership, team] : lesson.attendees) {
        if (membership == Membership::attending && presence_.is_online(user.id) && !rooms_.is_playing(user.id)) {
            free.push_back(user);
        }
    }
    if (free.empty()) {
        co_return Error(ErrorCode::bad_request, lesson.is_playing() ? msg::everyone_playing : msg::nobody_here);
    }
    const bool by_points = lesson.record.settings.pairing == proto::Pairing::results;
    std::vector<Opponents> tables;
    for (const auto& [first, second] :
         rules::pair_up(entrants_of(lesson, free, classes.apart), by_points, context_.random)) {
        tables.push_back(second ? Opponents{free[first], free[*second]} : Opponents{free[first]});
    }
    co_return co_await start(lesson, tables);
}

Handled<proto::LessonPlay> RoundStarter::handle(Caller caller, proto::LessonPlay request) {
    const SharedLesson attended = lessons_.attended_by(caller.user.id);
    if (!request.pupil && !attended) {
        co_return Error(ErrorCode::not_found, msg::not_in_lesson);
    }
    auto holding = request.pupil ? lessons_.hold_own(caller.user, request) : LessonDirectory::hold(attended);
    const Result<HeldLesson> held = co_await holding;
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    const UserId pupil = request.pupil.value_or(caller.user.id);
    if (!lesson.is_attended_by(pupil)) {
        co_return not_in_this_lesson();
    }
    if (rooms_.is_playing(pupil)) {
        co_return Error(ErrorCode::already_seated, msg::table_in_use);
    }
    if (!lesson.is_playing()) {
        co_return Error(ErrorCode::too_early, msg::no_round);
    }
    if (auto obstacle = request.pupil ? std::nullopt : lesson.obstacle_to_playing(pupil)) {
        co_return *obstacle;
    }
    const std::vector<Opponents> tables{{lesson.attendee(pupil)->user}};
    co_return co_await start(lesson, tables);
}

Task<Result<proto::Done>> RoundStarter::start(Lesson& lesson, const std::vector<Opponents>& tables) {
    if (lesson.games.size() + tables.size() > most_lesson_games) {
        co_return Error(ErrorCode::bad_request, msg::too_many_lesson_games);
    }
    const SetId set = lesson.record.settings.set.value();
    const SharedDeck whole = co_await decks_.load(set);
    const LessonDeck today = co_await lesson_deck_of(context_, whole, lesson.words);
    const SharedDeck& deck = today.deck;
    lesson.take(today);
    Plan plan = lesson.plan();
    const bool is_for_teams = lesson.attendee(tables.front().front().id)->membership == Membership::team;
    if (is_for_teams) { // The teacher turns the cards, and takes as long as the class needs.
        plan.settings.hold = false;
        plan.settings.turn_s = 0;
    }
    plan.settings.listed = false;
    if (auto obstacle = obstacle_to_dealing(plan)) {
        co_return *obstacle;
    }
    const bool is_new_round = !lesson.is_playing();
    const Millis now = context_.calendar.now();
    LessonRecord record = lesson.record;
    record.round += is_new_round ? 1 : 0;
    record.settings.paused = record.settings.paused && !is_new_round;
    record.is_checking = false;
    record.active_at = now;

    // The rooms keep their codes from now on, but have nobody in them until every game has been stored.
    std::vector<SharedRoom> rooms;
    std::vector<GameStart> starts;
    std::vector<GameKey> keys(tables.size());
    const std::span<const Opponents> all_tables(tables);
    const std::vector<rules::Focus> focus = co_await games_.focus_for(plan, deck, all_tables);
    try {
        for (const Opponents& table : tables) {
            co_await context_.scheduler.let_others_run(); // Dealing from a large set takes a millisecond or two.
            const SharedRoom& room = rooms.emplace_back(rooms_.reopen(rooms_.unused_code(), plan));
            room->games_dealt = is_for_teams ? record.round - 1 : 0; // The teams take turns to begin.
            room->lesson = LessonPlace{record.code, record.round};
            GameStart& game =
                starts.emplace_back(next_game_of(*room, deck, focus[starts.size()], context_.random, now));
            game.players = table;
            game.computer = table.size() == 1 ? std::optional(record.settings.level) : std::nullopt;
        }
        co_await context_.storage.write_play([&](Tables& stored) {
            stored.lessons.save(record);
            std::ranges::transform(starts, keys.begin(), [&](const GameStart& game) { return stored.games.add(game); });
        });
    } catch (const std::exception&) {
        std::ranges::for_each(rooms, [this](const SharedRoom& room) { rooms_.close(*room); });
        throw;
    }

    for (const Opponents& table : tables) {
        for (const User& pupil : table) {
            (void)co_await lobby_.leave(pupil.id); // They are still seated in the room of their last game.
        }
    }
    lesson.record = record;
    lesson.idle_since = context_.scheduler.now();
    lesson.check.reset();
    lesson.marks.clear();
    lesson.last_call.reset();
    lesson.round_clock = is_new_round ? PlayClock() : lesson.round_clock;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const Opponents& table = tables[index];
        lesson.games.push_back({.id = starts[index].setup.id,
                                .round = record.round,
                                .room = rooms[index]->code,
                                .users = {table.front().id, table.size() == 2 ? table.back().id : UserId()},
                                .pairs = plan.settings.pairs});
        games_.seat_players(rooms[index], starts[index]);
        games_.begin(*rooms[index], starts[index], keys[index]);
    }
    rounds_.set_clocks(lesson);
    lessons_.announce(lesson);
    co_return proto::Done{};
}

} // namespace pairlez::app
