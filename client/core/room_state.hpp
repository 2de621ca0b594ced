#pragma once

#include "proto/messages.hpp"

namespace pairlez::client {

/// The room's current game, or its last one.
struct CurrentGame {
    GameView view;
    std::vector<proto::Player> players; ///< As they were seated for this game.
    std::optional<SetSummary> set;
    Seat my_seat = 0;
    std::optional<GameOver> over;
    int run = 0; ///< How many pairs in a row the player on turn has been seen to find.
};

/// What one user knows of their room, kept from what the server says.
class RoomState {
public:
    const std::optional<proto::RoomView>& room() const { return room_; }
    const std::optional<CurrentGame>& game() const { return game_; }
    bool is_playing() const { return game_ && !game_->over; }

    /// False if the event does not fit what is known, so that `room.get` is needed.
    bool apply(const proto::Event& event, const UserId& me);

    /// Counts a game event that this version does not know. False if it is not the next in the sequence.
    bool skip(int seq);

    void replace(const proto::RoomAndGame& snapshot, const UserId& me);

    /// Puts away a game that is over.
    void dismiss_result();

private:
    bool take_room(const proto::RoomView& room, const UserId& me);
    bool take_game(const GameView& view, const UserId& me);
    bool take_result(const GameOver& over);

    std::optional<proto::RoomView> room_;
    std::optional<CurrentGame> game_;
};

proto::GameKind kind_of(const std::vector<proto::Player>& players, int seats);

/// The table of high scores that the game belongs in.
proto::ScoresTop score_table_of(const CurrentGame& game);

/// The computer's level, if it is one of the players.
std::optional<Level> level_among(const std::vector<proto::Player>& players);

/// Null if the user has no seat there.
const proto::Player* find_player(const std::vector<proto::Player>& players, const UserId& user);

} // namespace pairlez::client
