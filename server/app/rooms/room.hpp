#pragma once

#include "proto/rooms.hpp"
#include "server/app/async/gate.hpp"
#include "server/app/ports/game_records.hpp"
#include "server/app/ports/room_table.hpp"
#include "server/app/rooms/computer_seat.hpp"
#include "server/app/rooms/deck_cache.hpp"
#include "server/app/rooms/play_clock.hpp"

namespace pairlez::app {

/// What a room's next game will be.
struct Plan {
    Mode mode = Mode::words;
    proto::Settings settings;
    rules::SharedFacts set;      ///< Null in the other modes, and once the set has been deleted.
    bool board_is_fixed = false; ///< Whether someone asked for `pairs`; if not, it follows the set.
};

Plan default_plan(Mode mode);

/// The plan after a change, or what is wrong with the change. `set` is the one that the change names, if any.
Result<Plan> changed_plan(Plan plan, const proto::SettingsChange& change, const rules::SharedFacts& set, int players);

/// The plan after its set was edited or deleted.
Plan with_set(Plan plan, rules::SharedFacts set);

/// Why no board can be dealt, if none can.
std::optional<Error> obstacle_to_dealing(const Plan& plan);

struct Player {
    User user;
    bool ready = false;
    std::optional<Millis> away_since; ///< Empty while they have a connection.
    std::optional<Level> level;       ///< Only the computer has one.
    bool edits_together = false;
};

/// The game in progress, as far as it has been committed.
struct Match {
    rules::Game game;
    GameKey key{};
    PlayClock clock;
    std::optional<ComputerSeat> computer;
    std::optional<Millis> left_at; ///< The date at which its last player went away.
    std::unique_ptr<Alarm> deadline;
    bool is_paused = false;  ///< A teacher has paused it.
    bool is_held_up = false; ///< Storage is failing, and the players have been told.
};

struct Room {
    Room(std::string code, Plan plan, const Context& context)
        : context(context), code(std::move(code)), plan(std::move(plan)), gate(context.scheduler) {}

    std::optional<Seat> seat_of(const UserId& user) const;
    bool is_full() const { return std::ssize(players) >= plan.settings.seats; }

    /// The computer does not count.
    bool anyone_is_present() const;
    void clear_ready_marks();

    /// Consent is for one set and one partner, until the next game.
    void end_joint_editing();

    /// Whether the set is the room's, and its owner lets the other player change its words.
    bool is_editing_together(const SetSummary& set) const;

    /// They may not come back. Only the latest are remembered, so that the room's record stays small.
    void keep_out(const UserId& user);

    /// How long until that player's absence loses them the game. Nothing while they are here.
    std::optional<Millis> time_to_claim(const Player& absent) const;
    proto::RoomView view() const;
    RoomRecord record() const;

    const Context& context;
    std::string code;
    Plan plan;
    std::optional<LessonPlace> lesson;
    std::vector<Player> players; ///< In seat order.
    std::vector<UserId> removed; ///< The latest last.
    rules::BoardGenerator generator;
    int games_dealt = 0;
    std::optional<Match> match;
    std::optional<GameOver> last_result; ///< For a player who was away when it came.
    Gate gate;                           ///< Whatever waits between looking at the room and changing it holds this.
};

using SharedRoom = std::shared_ptr<Room>;

} // namespace pairlez::app
