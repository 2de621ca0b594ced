#pragma once

#include "server/computer/opponent.hpp"
#include "server/rules/game.hpp"

namespace pairlez::app {

/// Seats the computer opponent at a game, and shows it only what every player can see.
class ComputerSeat {
public:
    /// In a lesson it is brisk, so that its table keeps up with the others.
    enum class Pace : std::uint8_t { leisurely, brisk };

    ComputerSeat(Seat seat, Level level, computer::Vocabulary words, Pace pace)
        : seat_(seat), pace_(pace), opponent_(level, std::move(words)) {}

    void observe(const GameEvent& event);

    /// How long it takes over its next move. Nothing if the game is not waiting for one.
    std::optional<Millis> delay(const rules::Game& game) const;
    rules::Command move(const rules::Game& game, std::uint64_t dice) const;

private:
    Seat seat_;
    Pace pace_;
    computer::Opponent opponent_;
};

} // namespace pairlez::app
