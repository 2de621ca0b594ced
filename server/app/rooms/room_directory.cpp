#include "server/app/rooms/room_directory.hpp"

#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "proto/server_codec.hpp"

namespace pairlez::app {
namespace {

bool is_deserted(const Room& room) {
    return !room.match && !room.anyone_is_present();
}

} // namespace

Result<SharedRoom> RoomDirectory::open(Plan plan, const std::string& address) {
    int& count = per_address_[address];
    if (context_.policy.max_per_address > 0 && count >= context_.policy.max_per_address) {
        return Error(ErrorCode::busy, msg::too_many_rooms);
    }
    ++count;
    SharedRoom room = reopen(unused_code(), std::move(plan));
    rooms_.at(room->code).opened_from = address;
    return room;
}

SharedRoom RoomDirectory::reopen(const std::string& code, Plan plan) {
    auto room = std::make_shared<Room>(code, std::move(plan), context_);
    rooms_[code] = Entry{room, ++rooms_opened_};
    return room;
}

void RoomDirectory::seat(const SharedRoom& room, const User& user) {
    const auto away_since = presence_.is_online(user.id) ? std::nullopt : std::optional(context_.scheduler.now());
    Player& player = room->players.emplace_back(Player{.user = user, .away_since = away_since});
    for (const ClientSession* session : presence_.sessions_of(user.id)) { // A lesson's roster has no avatars.
        player.user.avatar = session->user.value().avatar;
    }
    room->end_joint_editing();
    seats_[user.id] = room;
    keep(*room);
    announce_change(*room);
}

void RoomDirectory::close(const Room& room) {
    if (!room.lesson) {
        keeper_.forget(room.code);
    }
    const auto counted = per_address_.find(rooms_.extract(room.code).mapped().opened_from);
    if (counted != per_address_.end() && --counted->second == 0) {
        per_address_.erase(counted);
    }
}

void RoomDirectory::seat_computer(Room& room, Level level) {
    room.players.push_back(new_computer(level));
    keep(room);
    announce_change(room);
}

void RoomDirectory::replace_with_computer(Room& room, Seat seat, Level level) {
    see_off(room, std::exchange(room.players[seat], new_computer(level)).user.id);
}

void RoomDirectory::unseat(Room& room, Seat seat) {
    const SharedRoom keep_alive = find(room.code);
    const UserId leaver = room.players[seat].user.id;
    room.players.erase(room.players.begin() + seat);
    std::erase_if(room.players, [](const Player& player) { return player.level.has_value(); });
    room.clear_ready_marks();
    room.end_joint_editing();
    see_off(room, leaver);
    if (room.players.empty()) {
        close(room);
    }
}

Player RoomDirectory::new_computer(Level level) const {
    return {.user = {UserId(new_id(context_.random)), computer_name}, .ready = true, .level = level};
}

void RoomDirectory::see_off(const Room& room, const UserId& leaver) {
    seats_.erase(leaver);
    keep(room);
    announce_change(room);
    presence_.tell(leaver, proto::encode_event(proto::RoomChanged{room.view()})); // Their other windows must know too.
}

SharedRoom RoomDirectory::find(const std::string& code) const {
    const auto found = rooms_.find(code);
    return found == rooms_.end() ? nullptr : found->second.room;
}

SharedRoom RoomDirectory::room_of(const UserId& user) const {
    const auto found = seats_.find(user);
    return found == seats_.end() ? nullptr : found->second;
}

bool RoomDirectory::is_playing(const UserId& user) const {
    const SharedRoom room = room_of(user);
    return room && room->match;
}

Task<std::optional<Seating>> RoomDirectory::enter(const UserId& user) const {
    for (SharedRoom room = room_of(user); room; room = room_of(user)) {
        Gate::Pass pass = co_await room->gate.enter();
        if (const auto seat = room->seat_of(user)) {
            co_return Seating{room, *seat, std::move(pass)};
        }
    }
    co_return std::nullopt;
}

std::vector<SharedRoom> RoomDirectory::rooms_using(const SetId& set) const {
    std::vector<SharedRoom> found;
    for (const auto& [code, entry] : rooms_) {
        if (entry.room->plan.settings.set == set) {
            found.push_back(entry.room);
        }
    }
    return found;
}

Rows<proto::RoomView> RoomDirectory::vacancies(Page page) const {
    Rows<proto::RoomView> rows(page);
    auto next = vacancies_.upper_bound(page.after);
    while (next != vacancies_.end() && rows.add(next->first, next->second->view())) {
        ++next;
    }
    return rows;
}

void RoomDirectory::watch_vacancies(ClientSession& session) {
    if (session.peer != nullptr) {
        watchers_.insert(&session);
    }
}

void RoomDirectory::forget(ClientSession& session) {
    watchers_.erase(&session);
    remove_spectator(session);
}

std::vector<SharedRoom> RoomDirectory::playing() const {
    std::vector<SharedRoom> found;
    for (const auto& [code, entry] : rooms_) {
        if (entry.room->match) {
            found.push_back(entry.room);
        }
    }
    return found;
}

void RoomDirectory::add_spectator(const ClientSession& session, const GameId& game) {
    if (session.user) {
        spectators_[&session] = {game, session.user->id};
    }
}

void RoomDirectory::refresh(const User& user) {
    const SharedRoom room = room_of(user.id);
    if (!room) {
        return;
    }
    Player& player = room->players[room->seat_of(user.id).value()];
    const bool online = presence_.is_online(user.id);
    const std::string name = room->lesson ? player.user.name : user.name;
    if (online == !player.away_since && player.user.name == name && player.user.avatar == user.avatar) {
        return;
    }
    player.user = {user.id, name, user.role, user.avatar};
    player.away_since = online ? std::nullopt : std::optional(context_.scheduler.now());
    player.ready = player.ready && online; // A player who goes away is no longer ready.
    announce_change(*room);
}

void RoomDirectory::rename_in_lesson(const User& user) {
    if (const SharedRoom room = room_of(user.id)) {
        room->players[room->seat_of(user.id).value()].user.name = user.name;
        announce_change(*room);
    }
}

void RoomDirectory::announce(const Room& room, const proto::Event& event) const {
    if (!room.anyone_is_present() && spectators_.empty()) {
        return;
    }
    const std::string frame = proto::encode_event(event);
    for (const Player& player : room.players) {
        presence_.tell(player.user.id, frame);
    }
    for (const auto& [session, watch] : spectators_) {
        const std::optional<User>& user = session->user;
        const bool may_watch =
            user && user->id == watch.second && (room.lesson ? is_teacher(*user) : is_admin(*session));
        if (may_watch && room.match && room.match->game.setup().id == watch.first && !room.seat_of(user->id)) {
            session->send(frame);
        }
    }
}

void RoomDirectory::announce_change(const Room& room) {
    announce(room, proto::RoomChanged{room.view()});
    review(room);
}

std::string RoomDirectory::unused_code() const {
    constexpr int short_tries = 6;
    for (int tries = 0;; ++tries) {
        std::string code = new_code(context_.random, tries < short_tries ? shortest_room_code : longest_room_code);
        if (!rooms_.contains(code)) {
            return code;
        }
    }
}

void RoomDirectory::review(const Room& room) {
    Entry& entry = rooms_.at(room.code);
    const bool was_vacant = vacancies_.erase(entry.number) > 0;
    const bool is_vacant = room.plan.settings.listed && !room.is_full() && room.anyone_is_present();
    if (is_vacant) {
        vacancies_[entry.number] = &room;
    }
    if ((was_vacant || is_vacant) && !watchers_.empty()) {
        const std::string frame = proto::encode_event(proto::RoomListChanged{});
        for (const ClientSession* watcher : std::exchange(watchers_, {})) {
            watcher->send(frame);
        }
    }

    if (!is_deserted(room)) {
        entry.closing.reset();
    } else if (!entry.closing) {
        entry.closing =
            context_.scheduler.after(kept_while_deserted, [this, code = room.code] { close_if_deserted(find(code)); });
    }
}

Detached RoomDirectory::close_if_deserted(SharedRoom room) {
    const Gate::Pass pass = co_await room->gate.enter();
    while (is_deserted(*room) && !room->players.empty()) {
        unseat(*room, 0);
    }
}

} // namespace pairlez::app
