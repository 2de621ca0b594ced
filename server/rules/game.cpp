#include "server/rules/game.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/overloaded.hpp"

#include <algorithm>
#include <numeric>

namespace pairlez::rules {
namespace {

Error still_revealing() {
    return {ErrorCode::revealing, msg::revealing};
}

Error out_of_turn() {
    return {ErrorCode::not_your_turn, msg::not_your_turn};
}

} // namespace

Game::Game(Setup setup, Board board)
    : setup_(std::move(setup)), board_(std::move(board)), scores_(setup_.seats),
      tallies_(static_cast<std::size_t>(setup_.seats) * pairs()), turn_(setup_.starter) {}

Result<Step> Game::apply(const Command& command, Millis played) const& {
    return Game(*this).apply(command, played);
}

Result<Step> Game::apply(const Command& command, Millis played) && {
    if (result() != nullptr) {
        return Error(ErrorCode::no_game, msg::game_over);
    }
    played_ = std::max(played, played_);
    Step step{std::move(*this), {}};
    if (auto refusal = std::visit([&](const auto& each) { return step.game.perform(each, step.events); }, command)) {
        return *refusal;
    }
    return step;
}

std::optional<Millis> Game::deadline() const {
    using Deadline = std::optional<Millis>;
    const auto turn_clock = [this](Millis since) {
        return setup_.turn_limit > Millis{0} ? Deadline(since + setup_.turn_limit) : std::nullopt;
    };
    return std::visit(Overloaded{
                          [&](const Revealing& revealing) {
                              const Millis pause_ends = revealing.since + setup_.reveal;
                              return is_held(revealing) ? turn_clock(pause_ends) : Deadline(pause_ends);
                          },
                          [](const Finished&) { return Deadline(); },
                          [&](const auto& picking) { return turn_clock(picking.since); },
                      },
                      phase_);
}

bool Game::is_pausing() const {
    const auto* revealing = std::get_if<Revealing>(&phase_);
    return revealing != nullptr && !is_held(*revealing);
}

const GameOver* Game::result() const {
    const auto* finished = std::get_if<Finished>(&phase_);
    return finished != nullptr ? &finished->result : nullptr;
}

Game::Refusal Game::perform(const Flip& flip, Events& events) {
    if (flip.seen && *flip.seen != seq_) {
        return Error(ErrorCode::stale, msg::stale);
    }
    if (std::holds_alternative<Revealing>(phase_)) {
        return still_revealing();
    }
    if (flip.seat != turn_) {
        return out_of_turn();
    }
    if (flip.card < 0 || flip.card >= std::ssize(board_.cards)) {
        return Error(ErrorCode::bad_request, msg::no_such_card(board_.cards.size() - 1), "card");
    }
    Card& card = board_.cards[flip.card];
    if (card.state() != CardState::down) {
        return Error(ErrorCode::card_not_down, msg::card_not_down);
    }

    const auto* awaiting = std::get_if<AwaitingSecond>(&phase_);
    if (setup_.two_backs && awaiting != nullptr && board_.cards[awaiting->first].side() == card.side()) {
        return Error(ErrorCode::bad_request, msg::same_back, "card");
    }
    card.turn_up();
    ++clicks_;
    std::optional<Outcome> outcome;
    if (awaiting != nullptr) {
        const Card& first = board_.cards[awaiting->first];
        outcome = first == card ? Outcome::match : Outcome::miss;
        count_turn(first, first == card);
        phase_ = Revealing{played_, awaiting->first, flip.card, *outcome};
    } else {
        phase_ = AwaitingSecond{std::get<AwaitingFirst>(phase_).since, flip.card};
    }
    events.emplace_back(GameFlipped{setup_.id, ++seq_, turn_, flip.card, card.face(), scores_, outcome});
    return std::nullopt;
}

Game::Refusal Game::perform(const Continue& request, Events& events) {
    const auto* revealing = std::get_if<Revealing>(&phase_);
    if (revealing == nullptr) {
        return Error(ErrorCode::bad_request, msg::nothing_to_turn_back);
    }
    if (!is_held(*revealing) || played_ < revealing->since + setup_.reveal) {
        return still_revealing();
    }
    if (request.seat != turn_) {
        return out_of_turn();
    }
    settle({revealing->first, revealing->second}, Outcome::miss, events);
    return std::nullopt;
}

Game::Refusal Game::perform(const TimeUp& /*time_up*/, Events& events) {
    if (const auto due = deadline(); !due || played_ < *due) {
        return Error(ErrorCode::too_early, msg::time_not_up);
    }
    if (const auto* revealing = std::get_if<Revealing>(&phase_)) {
        settle({revealing->first, revealing->second}, revealing->outcome, events);
    } else if (const auto* awaiting = std::get_if<AwaitingSecond>(&phase_)) {
        count_turn(board_.cards[awaiting->first], false);
        settle({awaiting->first}, Outcome::timeout, events);
    } else {
        ++turns_;
        settle({}, Outcome::timeout, events);
    }
    return std::nullopt;
}

Game::Refusal Game::perform(const Resign& resignation, Events& events) {
    std::vector<Seat> others(setup_.seats);
    std::iota(others.begin(), others.end(), 0);
    std::erase(others, resignation.seat);
    cut_short(EndReason::resigned, others, events);
    return std::nullopt;
}

Game::Refusal Game::perform(const Claim& claim, Events& events) {
    cut_short(EndReason::abandoned, {claim.seat}, events);
    return std::nullopt;
}

Game::Refusal Game::perform(const Stop& /*stop*/, Events& events) {
    finish(EndReason::stopped, {}, events);
    return std::nullopt;
}

void Game::count_turn(const Card& first, bool matched) {
    const bool partner_was_shown = std::ranges::any_of(
        board_.cards, [&](const Card& card) { return &card != &first && card == first && card.was_shown(); });
    Tally& tally = tallies_[tally_index(turn_, first.pair())];
    tally.chances += partner_was_shown ? 1 : 0;
    if (matched) {
        tally.recalls += partner_was_shown ? 1 : 0;
        ++tally.matches;
        ++scores_[turn_];
    }
    ++turns_;
}

void Game::settle(std::vector<int> cards, Outcome outcome, Events& events) {
    for (const int index : cards) {
        outcome == Outcome::match ? board_.cards[index].remove() : board_.cards[index].turn_down();
    }
    if (outcome != Outcome::match) {
        turn_ = (turn_ + 1) % setup_.seats;
    }
    phase_ = AwaitingFirst{played_};
    events.emplace_back(GameSettled{setup_.id, ++seq_, std::move(cards), outcome, turn_});

    if (all_pairs_found()) {
        finish(EndReason::finished, leaders(), events);
    } else if (turns_ >= limits::turns) {
        finish(EndReason::stalled, leaders(), events);
    }
}

void Game::cut_short(EndReason reason, std::vector<Seat> winners, Events& events) {
    // Leaving while the last pair is still showing does not undo a game that has been played out.
    if (const auto* last = std::get_if<Revealing>(&phase_); last != nullptr && all_pairs_found()) {
        settle({last->first, last->second}, Outcome::match, events);
    } else {
        finish(reason, std::move(winners), events);
    }
}

void Game::finish(EndReason reason, std::vector<Seat> winners, Events& events) {
    const GameOver over{setup_.id, ++seq_, reason, scores_, std::move(winners), turns_, clicks_, played_};
    phase_ = Finished{over};
    events.emplace_back(over);
}

bool Game::all_pairs_found() const {
    return std::reduce(scores_.begin(), scores_.end()) == pairs();
}

std::vector<Seat> Game::leaders() const {
    const int best = std::ranges::max(scores_);
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < setup_.seats; ++seat) {
        if (scores_[seat] == best) {
            seats.push_back(seat);
        }
    }
    return seats;
}

Result<Game> replay(Game game, std::span<const Move> moves, const std::function<void(const GameEvent&)>& observe) {
    for (const Move& move : moves) {
        auto step = std::move(game).apply(move.command, move.played);
        if (!step) {
            return step.error();
        }
        if (observe) {
            std::ranges::for_each(step->events, observe);
        }
        game = std::move(step->game);
    }
    return game;
}

} // namespace pairlez::rules
