#pragma once

#include "proto/messages.hpp"
#include "server/app/access/presence.hpp"
#include "server/app/ports/paging.hpp"
#include "server/app/rooms/room_keeper.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace pairlez::app {

/// A user's room, with its gate held.
struct Seating {
    SharedRoom room;
    Seat seat = 0;
    Gate::Pass pass;
};

/// Which rooms exist, who sits where, and who is told what.
class RoomDirectory {
public:
    static constexpr Millis kept_while_deserted = std::chrono::minutes(10);

    RoomDirectory(const Context& context, const Presence& presence) : context_(context), presence_(presence) {}

    /// Refuses an address that has opened as many as it may.
    Result<SharedRoom> open(Plan plan, const std::string& address);
    SharedRoom reopen(const std::string& code, Plan plan);
    std::string unused_code() const;

    /// For a room with nobody in it.
    void close(const Room& room);

    /// Stores a change to the room's plan or result. Changes to its seats are stored without asking.
    void keep(const Room& room) { keeper_.note_change(room); }

    /// For a stored room that does not come back.
    void discard_record(const std::string& code) { keeper_.forget(code); }

    void seat(const SharedRoom& room, const User& user);
    void seat_computer(Room& room, Level level);
    void replace_with_computer(Room& room, Seat seat, Level level);

    /// The room closes when its last person has gone.
    void unseat(Room& room, Seat seat);

    /// Each gives null if there is no such room.
    SharedRoom find(const std::string& code) const;
    SharedRoom room_of(const UserId& user) const;

    bool is_playing(const UserId& user) const;

    /// Waits for the gate of the user's room. Nothing if they have no seat.
    Task<std::optional<Seating>> enter(const UserId& user) const;

    std::vector<SharedRoom> rooms_using(const SetId& set) const;

    /// Listed rooms with a free seat and somebody waiting in them, oldest first.
    Rows<proto::RoomView> vacancies(Page page) const;
    void watch_vacancies(ClientSession& session);
    void forget(ClientSession& session);

    std::size_t count() const { return rooms_.size(); }

    /// The rooms with a game in progress, by code.
    std::vector<SharedRoom> playing() const;

    /// Sends the session one game's events from now on, for as long as it is an admin's or that teacher's.
    void add_spectator(const ClientSession& session, const GameId& game);
    void remove_spectator(const ClientSession& session) { spectators_.erase(&session); }

    /// Call when the user's name, avatar or connections have changed.
    void refresh(const User& user);

    /// At a lesson's table people go by the names that they have in the lesson.
    void rename_in_lesson(const User& user);

    void announce(const Room& room, const proto::Event& event) const;
    void announce_change(const Room& room);

    /// Keeps the list of vacancies, its watchers and the room's closing time in step with the room.
    void review(const Room& room);

private:
    struct Entry {
        SharedRoom room;
        std::int64_t number = 0;
        std::unique_ptr<Alarm> closing;
        std::string opened_from; ///< Empty after a restart.
    };

    Player new_computer(Level level) const;
    void see_off(const Room& room, const UserId& leaver);
    Detached close_if_deserted(SharedRoom room);

    const Context& context_;
    const Presence& presence_;
    RoomKeeper keeper_{context_};
    std::map<std::string, Entry> rooms_;
    std::unordered_map<UserId, SharedRoom> seats_;
    std::map<std::string, int> per_address_;
    std::map<std::int64_t, const Room*> vacancies_;
    std::set<ClientSession*> watchers_;
    std::map<const ClientSession*, std::pair<GameId, UserId>> spectators_;
    std::int64_t rooms_opened_ = 0;
};

} // namespace pairlez::app
