#pragma once

#include "common/base/result.hpp"
#include "common/game/mode.hpp"
#include "server/rules/card.hpp"
#include "server/rules/command.hpp"

#include <functional>
#include <span>

namespace pairlez::rules {

/// Stored with each game. It rises if the same moves would ever give another game.
inline constexpr int rules_version = 1;

struct Setup {
    GameId id;
    Mode mode = Mode::words;
    int seats = 2;
    Seat starter = 0;
    Millis reveal{};        ///< How long two turned cards stay up.
    bool hold = false;      ///< Whether a miss then waits for Continue.
    Millis turn_limit{};    ///< Zero for no turn clock.
    bool two_backs = false; ///< Whether the backs tell the languages apart. A turn is then one card of each.
};

/// One player's record with one pair. Chances and recalls tell knowing a word from luck.
struct Tally {
    int matches = 0;
    int chances = 0; ///< Turns that began with this pair's card after its partner had been shown.
    int recalls = 0; ///< Chances that ended in a match.
    int misses() const { return chances - recalls; }
    bool operator==(const Tally&) const = default;
};

struct AwaitingFirst {
    Millis since{};
};
struct AwaitingSecond {
    Millis since{};
    int first = 0;
};
struct Revealing {
    Millis since{};
    int first = 0;
    int second = 0;
    Outcome outcome = Outcome::miss;
};
struct Finished {
    GameOver result;
};
using GamePhase = std::variant<AwaitingFirst, AwaitingSecond, Revealing, Finished>;

struct Step;

/// One game of any mode, as a value. It reads no clock and draws no random number.
class Game {
public:
    Game(Setup setup, Board board);

    /// The game after the command, and what to announce; or why not. `played` is the time since the deal.
    Result<Step> apply(const Command& command, Millis played) const&;
    Result<Step> apply(const Command& command, Millis played) &&;

    /// The playing time at which TimeUp is due, if the game is waiting for one.
    std::optional<Millis> deadline() const;

    /// Whether two cards are up that will settle by themselves.
    bool is_pausing() const;

    const Setup& setup() const { return setup_; }
    const Board& board() const { return board_; }
    const GamePhase& phase() const { return phase_; }
    const std::vector<int>& scores() const { return scores_; }
    Seat turn() const { return turn_; }
    int seq() const { return seq_; }
    int turns() const { return turns_; }
    int clicks() const { return clicks_; }
    Millis played() const { return played_; }
    const Tally& tally(Seat seat, int pair) const { return tallies_[tally_index(seat, pair)]; }
    int pairs() const { return static_cast<int>(board_.cards.size()) / 2; }

    /// Null until the game is over.
    const GameOver* result() const;

private:
    using Events = std::vector<GameEvent>;
    using Refusal = std::optional<Error>;

    Refusal perform(const Flip& flip, Events& events);
    Refusal perform(const Continue& request, Events& events);
    Refusal perform(const TimeUp& time_up, Events& events);
    Refusal perform(const Resign& resignation, Events& events);
    Refusal perform(const Claim& claim, Events& events);
    Refusal perform(const Stop& stop, Events& events);

    void count_turn(const Card& first, bool matched);
    void settle(std::vector<int> cards, Outcome outcome, Events& events);
    void cut_short(EndReason reason, std::vector<Seat> winners, Events& events);
    void finish(EndReason reason, std::vector<Seat> winners, Events& events);

    bool is_held(const Revealing& revealing) const { return setup_.hold && revealing.outcome == Outcome::miss; }
    bool all_pairs_found() const;
    std::vector<Seat> leaders() const;
    int tally_index(Seat seat, int pair) const { return (seat * pairs()) + pair; }

    Setup setup_;
    Board board_;
    GamePhase phase_;
    std::vector<int> scores_;
    std::vector<Tally> tallies_;
    Seat turn_;
    int seq_ = 0;
    int turns_ = 0;
    int clicks_ = 0;
    Millis played_{};
};

struct Step {
    Game game;
    std::vector<GameEvent> events;
};

/// The game after all the moves, or why one of them is not legal. `observe` is given each event again.
Result<Game> replay(Game game, std::span<const Move> moves, const std::function<void(const GameEvent&)>& observe = {});

} // namespace pairlez::rules
