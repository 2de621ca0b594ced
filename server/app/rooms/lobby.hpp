#pragma once

#include "server/app/access/allowances.hpp"
#include "server/app/access/pupil_access.hpp"
#include "server/app/rooms/games.hpp"

namespace pairlez::app {

/// Everything in a room between games.
class Lobby {
public:
    Lobby(const Context& context, const Presence& presence, RoomDirectory& rooms, const LessonLookup& lessons,
          const PupilAccess& pupils, DeckCache& decks, Games& games, Allowances& allowances)
        : presence_(presence), rooms_(rooms), lessons_(lessons), pupils_(pupils), decks_(decks), games_(games),
          allowances_(allowances), refreshing_(context.scheduler) {}

    Handled<proto::RoomCreate> handle(Caller caller, proto::RoomCreate request);
    Handled<proto::RoomList> handle(Caller caller, proto::RoomList request);
    Handled<proto::RoomJoin> handle(Caller caller, proto::RoomJoin request);
    Handled<proto::RoomConfigure> handle(Caller caller, proto::RoomConfigure request);
    Handled<proto::RoomAddComputer> handle(Caller caller, proto::RoomAddComputer request);
    Handled<proto::RoomRemove> handle(Caller caller, proto::RoomRemove request);
    Handled<proto::RoomEditTogether> handle(Caller caller, proto::RoomEditTogether request);
    Handled<proto::RoomReady> handle(Caller caller, proto::RoomReady request);
    Handled<proto::RoomGet> handle(Caller caller, proto::RoomGet request);
    Handled<proto::RoomLeave> handle(Caller caller, proto::RoomLeave request);

    /// Gives up the user's seat, if they have one, resigning their game.
    Task<Result<proto::Done>> leave(UserId user);

    /// Brings the rooms that use a set up to date with it.
    void set_changed(const SetId& set);

private:
    std::optional<Error> obstacle_to_sitting(const UserId& user) const;
    Result<SharedRoom> room_with_code(const Caller& caller, const std::string& typed);
    Task<Result<Seating>> enter_between_games(const UserId& user);
    Task<Result<Plan>> replan(const User& user, const Plan& plan, const proto::SettingsChange& change, int players);

    /// The room's set as it is now, which the room follows. The caller holds the room's gate.
    Task<SharedDeck> current_deck(Room& room);
    void follow(Room& room, const rules::SharedFacts& set);
    Detached refresh_rooms_using(SetId set);

    const Presence& presence_;
    RoomDirectory& rooms_;
    const LessonLookup& lessons_;
    const PupilAccess& pupils_;
    DeckCache& decks_;
    Games& games_;
    Allowances& allowances_;
    Gate refreshing_;            ///< One set at a time, so that edits keep one worker busy at most.
    std::set<SetId> to_refresh_; ///< However often it changes, a set waits there once.
};

} // namespace pairlez::app
