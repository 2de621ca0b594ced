#include "server/app/rooms/computer_seat.hpp"

#include "server/rules/reading_time.hpp"

#include "server/rules/view.hpp"

namespace pairlez::app {

void ComputerSeat::observe(const GameEvent& event) {
    if (const auto* flip = std::get_if<GameFlipped>(&event)) {
        opponent_.observe(*flip);
    }
}

std::optional<Millis> ComputerSeat::delay(const rules::Game& game) const {
    const rules::Setup& setup = game.setup();
    if (game.turn() != seat_) {
        return std::nullopt;
    }
    // Slow enough to follow, but never so slow that its own turn clock runs out.
    Millis pace = setup.reveal > Millis{0} ? Millis{pace_ == Pace::brisk ? 500 : 1100} : Millis{0};
    pace += rules::extra_reading_time(game);
    if (setup.turn_limit > Millis{0}) {
        pace = std::min(pace, setup.turn_limit / 3);
    }
    const auto* revealing = std::get_if<rules::Revealing>(&game.phase());
    if (revealing == nullptr) {
        return pace;
    }
    return setup.hold && revealing->outcome == Outcome::miss ? std::optional(setup.reveal + pace) : std::nullopt;
}

rules::Command ComputerSeat::move(const rules::Game& game, std::uint64_t dice) const {
    if (std::holds_alternative<rules::Revealing>(game.phase())) {
        return rules::Continue{seat_};
    }
    return rules::Flip{seat_, opponent_.choose(rules::view_of(game, game.played()), dice)};
}

} // namespace pairlez::app
