#pragma once

#include "common/game/game_view.hpp"
#include "common/game/level.hpp"
#include "common/users/user.hpp"
#include "common/words/word_set.hpp"
#include "proto/fields.hpp"

namespace pairlez::proto {

struct Player {
    UserId id;
    std::string name;
    bool ready = false;
    bool connected = false;
    std::optional<Level> level;        ///< Only the computer has one.
    std::optional<Millis> claim_in_ms; ///< While they are away from a game: until the other player can claim it.
    std::optional<Avatar> avatar;
    std::optional<bool> edits_together; ///< From the set's owner this is consent, and from the other a request for it.
};
BOOST_DESCRIBE_STRUCT(Player, (), (id, name, ready, connected, level, claim_in_ms, avatar, edits_together))

struct Settings {
    int seats = 0;
    std::optional<SetId> set;
    int pairs = 0;
    Millis reveal_ms{};
    bool hold = false;
    int turn_s = 0;
    bool listed = true;
    bool focus = false;
    Showing showing = Showing::words;
    bool two_backs = false;
};
BOOST_DESCRIBE_STRUCT(Settings, (), (seats, set, pairs, reveal_ms, hold, turn_s, listed, focus, showing, two_backs))

struct RoomView : Settings {
    std::string code;
    Mode mode = Mode::words;
    std::vector<Player> players;
    std::optional<SetSummary> set_summary;
    std::optional<int> most_pairs;     ///< The largest board that the set can fill.
    std::optional<std::string> lesson; ///< Its code, if a teacher starts this room's games.
};
BOOST_DESCRIBE_STRUCT(RoomView, (Settings), (code, mode, players, set_summary, most_pairs, lesson))

/// Settings to change; the others stay as they are.
struct SettingsChange {
    std::optional<int> seats;
    std::optional<SetId> set;
    std::optional<int> pairs;
    std::optional<Millis> reveal_ms;
    std::optional<bool> hold;
    std::optional<int> turn_s;
    std::optional<bool> listed;
    std::optional<bool> focus;
    std::optional<Showing> showing;
    std::optional<bool> two_backs;
};
BOOST_DESCRIBE_STRUCT(SettingsChange, (),
                      (seats, set, pairs, reveal_ms, hold, turn_s, listed, focus, showing, two_backs))

struct OneRoom {
    RoomView room;
};
BOOST_DESCRIBE_STRUCT(OneRoom, (), (room))

struct OpenRooms {
    std::vector<RoomView> rooms;
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(OpenRooms, (), (rooms, next))

struct RoomAndGame {
    RoomView room;
    Nullable<GameView> game;
    std::optional<GameOver> result; ///< Of the room's last game to end.
};
BOOST_DESCRIBE_STRUCT(RoomAndGame, (), (room, game, result))

struct RoomCreate : SettingsChange {
    static constexpr RequestType type{"room.create", Access::pupils, Lane::slow};
    using Reply = OneRoom;
    Mode mode = Mode::words;
};
BOOST_DESCRIBE_STRUCT(RoomCreate, (SettingsChange), (mode))

struct RoomList : Paged {
    static constexpr RequestType type{"room.list", Access::pupils, Lane::slow};
    using Reply = OpenRooms;
    std::optional<bool> watch; ///< Asks for one RoomListChanged, when the list next changes.
};
BOOST_DESCRIBE_STRUCT(RoomList, (Paged), (watch))

struct RoomJoin {
    static constexpr RequestType type{"room.join", Access::pupils, Lane::quick};
    using Reply = OneRoom;
    std::string code;
};
BOOST_DESCRIBE_STRUCT(RoomJoin, (), (code))

struct RoomConfigure : SettingsChange {
    static constexpr RequestType type{"room.configure", Access::pupils, Lane::slow};
    using Reply = OneRoom;
};
BOOST_DESCRIBE_STRUCT(RoomConfigure, (SettingsChange), ())

struct RoomAddComputer {
    static constexpr RequestType type{"room.add_computer", Access::pupils, Lane::quick};
    using Reply = OneRoom;
    Level level = Level::easy;
};
BOOST_DESCRIBE_STRUCT(RoomAddComputer, (), (level))

struct RoomRemove {
    static constexpr RequestType type{"room.remove", Access::pupils, Lane::quick};
    using Reply = OneRoom;
    UserId player;
};
BOOST_DESCRIBE_STRUCT(RoomRemove, (), (player))

/// Offers, or asks, to edit the room's set together. Saying no also withdraws what the other player said.
struct RoomEditTogether {
    static constexpr RequestType type{"room.edit_together", Access::players, Lane::quick};
    using Reply = OneRoom;
    bool on = false;
};
BOOST_DESCRIBE_STRUCT(RoomEditTogether, (), (on))

struct RoomReady {
    static constexpr RequestType type{"room.ready", Access::pupils, Lane::slow};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(RoomReady, (), ())

struct RoomGet {
    static constexpr RequestType type{"room.get", Access::pupils, Lane::quick};
    using Reply = RoomAndGame;
};
BOOST_DESCRIBE_STRUCT(RoomGet, (), ())

struct RoomLeave {
    static constexpr RequestType type{"room.leave", Access::pupils, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(RoomLeave, (), ())

struct RoomChanged {
    static constexpr std::string_view type = "room.changed";
    RoomView room;
};
BOOST_DESCRIBE_STRUCT(RoomChanged, (), (room))

struct RoomListChanged {
    static constexpr std::string_view type = "room.list_changed";
};
BOOST_DESCRIBE_STRUCT(RoomListChanged, (), ())

} // namespace pairlez::proto
