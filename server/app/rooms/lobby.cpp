#include "server/app/rooms/lobby.hpp"

#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "server/app/access/set_access.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {
namespace {

Error not_seated() {
    return {ErrorCode::not_found, msg::not_in_room};
}

Error run_by_the_teacher() {
    return {ErrorCode::forbidden, msg::teacher_starts_games};
}

Error no_such_room() {
    return {ErrorCode::not_found, msg::no_such_room, "code"};
}

} // namespace

Handled<proto::RoomCreate> Lobby::handle(Caller caller, proto::RoomCreate request) {
    const Plan usual = default_plan(request.mode);
    const Result<Plan> plan = co_await replan(caller.user, usual, request, 1);
    if (auto obstacle = obstacle_to_sitting(caller.user.id)) {
        co_return *obstacle;
    }
    if (!plan) {
        co_return plan.error();
    }
    const Result<SharedRoom> room = rooms_.open(*plan, caller.session.origin.address);
    if (!room) {
        co_return room.error();
    }
    rooms_.seat(*room, caller.user);
    co_return proto::OneRoom{(*room)->view()};
}

Handled<proto::RoomList> Lobby::handle(Caller caller, proto::RoomList request) {
    const Result<Page> page = page_of(request);
    if (!page) {
        co_return page.error();
    }
    if (caller.user.role == Role::pupil) {
        co_return proto::OpenRooms{};
    }
    if (request.watch.value_or(false)) {
        rooms_.watch_vacancies(caller.session);
    }
    auto found = rooms_.vacancies(*page);
    co_return proto::OpenRooms{std::move(found.rows), found.next};
}

Handled<proto::RoomJoin> Lobby::handle(Caller caller, proto::RoomJoin request) {
    const Result<SharedRoom> found = room_with_code(caller, request.code);
    if (!found) {
        co_return found.error();
    }
    const SharedRoom& room = *found;
    const Gate::Pass pass = co_await room->gate.enter();
    if (room->players.empty()) {
        co_return no_such_room();
    }
    if (std::ranges::count(room->removed, caller.user.id) > 0) {
        co_return Error(ErrorCode::forbidden, msg::removed_from_room, "code");
    }
    if ((room->is_full() || room->lesson) && !room->seat_of(caller.user.id)) {
        co_return Error(ErrorCode::room_full, msg::that_room_full, "code");
    }
    if (caller.user.role == Role::pupil && room->players.front().user.role != Role::pupil &&
        !room->seat_of(caller.user.id)) {
        co_return Error(ErrorCode::forbidden, msg::pupils_join_pupils, "code");
    }
    // Last, so that a player can tell whether there is a seat here before giving up the one that they have.
    if (auto obstacle = obstacle_to_sitting(caller.user.id)) {
        co_return *obstacle;
    }
    rooms_.seat(room, caller.user);
    co_return proto::OneRoom{room->view()};
}

Handled<proto::RoomConfigure> Lobby::handle(Caller caller, proto::RoomConfigure request) {
    const Result<Seating> seating = co_await enter_between_games(caller.user.id);
    if (!seating) {
        co_return seating.error();
    }
    Room& room = *seating->room;
    co_await current_deck(room);
    const Result<Plan> plan = co_await replan(caller.user, room.plan, request, static_cast<int>(room.players.size()));
    if (!plan) {
        co_return plan.error();
    }
    if (plan->settings.set != room.plan.settings.set) {
        room.end_joint_editing();
    }
    room.plan = *plan;
    rooms_.keep(room);
    room.clear_ready_marks();
    rooms_.announce_change(room);
    co_return proto::OneRoom{room.view()};
}

Handled<proto::RoomAddComputer> Lobby::handle(Caller caller, proto::RoomAddComputer request) {
    const std::optional<Seating> seating = co_await rooms_.enter(caller.user.id);
    if (!seating) {
        co_return not_seated();
    }
    Room& room = *seating->room;
    if (room.lesson) {
        co_return run_by_the_teacher();
    }
    if (room.is_full()) {
        co_return Error(ErrorCode::room_full, msg::this_room_full);
    }
    room.clear_ready_marks();
    rooms_.seat_computer(room, request.level);
    co_return proto::OneRoom{room.view()};
}

Handled<proto::RoomRemove> Lobby::handle(Caller caller, proto::RoomRemove request) {
    const Result<Seating> seating = co_await enter_between_games(caller.user.id);
    if (!seating) {
        co_return seating.error();
    }
    if (seating->seat != 0) {
        co_return Error(ErrorCode::forbidden, msg::only_host_removes);
    }
    Room& room = *seating->room;
    const std::optional<Seat> seat = room.seat_of(request.player);
    if (!seat || seat == seating->seat) {
        co_return Error(ErrorCode::not_found, msg::no_such_player, "player");
    }
    if (!room.players[*seat].level) {
        room.keep_out(request.player);
    }
    rooms_.unseat(room, *seat);
    co_return proto::OneRoom{room.view()};
}

Handled<proto::RoomEditTogether> Lobby::handle(Caller caller, proto::RoomEditTogether request) {
    const Result<Seating> seating = co_await enter_between_games(caller.user.id);
    if (!seating) {
        co_return seating.error();
    }
    Room& room = *seating->room;
    const auto is_a_writer = [](const Player& player) { return !player.level && player.user.role != Role::pupil; };
    const bool has_owner = room.plan.set && room.seat_of(room.plan.set->summary.owner.value_or(UserId()));
    if (!request.on) {
        room.end_joint_editing();
    } else if (has_owner && std::ranges::count_if(room.players, is_a_writer) == 2) {
        room.players[seating->seat].edits_together = true;
    } else {
        co_return Error(ErrorCode::bad_request, msg::nobody_to_edit_with);
    }
    rooms_.announce_change(room);
    co_return proto::OneRoom{room.view()};
}

Handled<proto::RoomReady> Lobby::handle(Caller caller, proto::RoomReady /*request*/) {
    const Result<Seating> seating = co_await enter_between_games(caller.user.id);
    if (!seating) {
        co_return seating.error();
    }
    Room& room = *seating->room;
    const SharedDeck deck = co_await current_deck(room);
    if (auto obstacle = obstacle_to_dealing(room.plan)) {
        co_return *obstacle;
    }
    Player& player = room.players[seating->seat];
    const auto is_ready = [&](const Player& each) { return each.ready || &each == &player; };
    if (room.is_full() && std::ranges::all_of(room.players, is_ready)) {
        if (auto refusal = allowances_.spend(Allowances::Kind::games, caller.session)) {
            co_return *refusal;
        }
        co_return co_await games_.start(room, deck);
    }
    player.ready = true;
    rooms_.announce_change(room);
    co_return proto::Done{};
}

Handled<proto::RoomGet> Lobby::handle(Caller caller, proto::RoomGet /*request*/) {
    const SharedRoom room = rooms_.room_of(caller.user.id);
    if (!room) {
        co_return not_seated();
    }
    co_return proto::RoomAndGame{room->view(), games_.view(*room), room->last_result};
}

Handled<proto::RoomLeave> Lobby::handle(Caller caller, proto::RoomLeave /*request*/) {
    if (const SharedRoom room = rooms_.room_of(caller.user.id); room && room->match && room->match->is_paused) {
        co_return Error(ErrorCode::paused, msg::paused); // It would resign the game.
    }
    co_return co_await leave(caller.user.id);
}

Task<Result<proto::Done>> Lobby::leave(UserId user) {
    const std::optional<Seating> seating = co_await rooms_.enter(user);
    if (!seating) {
        co_return proto::Done{};
    }
    if (seating->room->match) {
        const rules::Command resignation = rules::Resign{seating->seat};
        const auto resigned = co_await games_.play(*seating->room, resignation);
        if (!resigned) {
            co_return resigned.error();
        }
    }
    rooms_.unseat(*seating->room, seating->seat);
    co_return proto::Done{};
}

void Lobby::set_changed(const SetId& set) {
    decks_.forget(set);
    if (!rooms_.rooms_using(set).empty() && to_refresh_.insert(set).second) {
        refresh_rooms_using(set);
    }
}

std::optional<Error> Lobby::obstacle_to_sitting(const UserId& user) const {
    if (presence_.is_being_removed(user)) {
        return not_signed_in();
    }
    if (lessons_.lesson_of(user)) {
        return Error(ErrorCode::already_seated, msg::already_in_lesson);
    }
    if (rooms_.room_of(user)) {
        return Error(ErrorCode::already_seated, msg::already_in_room);
    }
    return std::nullopt;
}

Result<SharedRoom> Lobby::room_with_code(const Caller& caller, const std::string& typed) {
    SharedRoom room = rooms_.find(tidy_room_code(typed));
    if (room && room->plan.settings.listed && !room->is_full()) {
        return room; // A listed room's code is no secret, so the limit on guesses does not apply to it.
    }
    if (auto refusal = allowances_.refusal(Allowances::Kind::wrong_codes, caller.session)) {
        return *refusal;
    }
    if (!room) {
        allowances_.spend(Allowances::Kind::wrong_codes, caller.session);
        return no_such_room();
    }
    return room;
}

Task<Result<Seating>> Lobby::enter_between_games(const UserId& user) {
    std::optional<Seating> seating = co_await rooms_.enter(user);
    if (!seating) {
        co_return not_seated();
    }
    if (seating->room->match) {
        co_return Error(ErrorCode::bad_request, msg::game_in_progress);
    }
    if (seating->room->lesson) {
        co_return run_by_the_teacher();
    }
    co_return std::move(*seating);
}

Task<Result<Plan>> Lobby::replan(const User& user, const Plan& plan, const proto::SettingsChange& change, int players) {
    SharedDeck deck;
    if (plan.mode == Mode::words && change.set) {
        deck = co_await decks_.load(*change.set);
        if (!deck || (!may_read(user, deck->set()) && plan.settings.set != change.set &&
                      !pupils_.is_assigned(user.id, *change.set))) {
            co_return no_such_set();
        }
    }
    Result<Plan> changed = changed_plan(plan, change, facts_of(deck), players);
    if (changed && user.role == Role::pupil) { // No stranger is shown the way to a child.
        changed->settings.listed = false;
    }
    co_return changed;
}

Task<SharedDeck> Lobby::current_deck(Room& room) {
    if (!room.plan.set) {
        co_return nullptr;
    }
    const SetId set = room.plan.set->summary.id;
    const SharedDeck deck = co_await decks_.load(set);
    follow(room, facts_of(deck));
    co_return deck;
}

void Lobby::follow(Room& room, const rules::SharedFacts& set) {
    if (room.plan.set && (!set || set->summary.revision > room.plan.set->summary.revision)) {
        room.plan = with_set(room.plan, set);
        room.clear_ready_marks();
        rooms_.announce_change(room);
    }
}

Detached Lobby::refresh_rooms_using(SetId set) {
    const Gate::Pass turn = co_await refreshing_.enter();
    to_refresh_.erase(set);
    try {
        // Loaded before any room's gate is taken, so that no flip waits for it.
        const SharedDeck deck = co_await decks_.load(set);
        for (const SharedRoom& room : rooms_.rooms_using(set)) {
            const Gate::Pass pass = co_await room->gate.enter();
            if (room->plan.settings.set == set && !room->players.empty()) {
                follow(*room, facts_of(deck));
            }
        }
    } catch (const std::exception& failure) {
        spdlog::error("Rooms do not show the change to set {}: {}", set.text(), failure.what());
    }
}

} // namespace pairlez::app
