#include "server/app/games.hpp"

#include "server/app/game_start.hpp"
#include "server/app/tables.hpp"
#include "server/rules/view.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {
namespace {

/// Applies the command, and also the end of a pause that takes no time, so that both share one commit.
Result<rules::Step> run(rules::Game game, const rules::Move& move, std::vector<NumberedMove>& moves) {
    const int seq = game.seq();
    auto step = std::move(game).apply(move.command, move.played);
    if (!step) {
        return step;
    }
    moves.push_back({seq, {move.command, step->game.played()}});
    if (step->game.deadline() == step->game.played()) {
        auto settled = run(std::move(step->game), {rules::TimeUp{}, move.played}, moves);
        step->game = std::move(settled->game);
        std::ranges::move(settled->events, std::back_inserter(step->events));
    }
    return step;
}

} // namespace

Handled<proto::GameFlip> Games::handle(Caller caller, proto::GameFlip request) {
    return act(std::move(caller.user.id), [request](const Room&, Seat seat) {
        return rules::Command(rules::Flip{seat, request.card.value, request.seq});
    });
}

Handled<proto::GameContinue> Games::handle(Caller caller, proto::GameContinue /*request*/) {
    return act(std::move(caller.user.id), [](const Room&, Seat seat) { return rules::Command(rules::Continue{seat}); });
}

Handled<proto::GameResign> Games::handle(Caller caller, proto::GameResign /*request*/) {
    return act(std::move(caller.user.id), [](const Room&, Seat seat) { return rules::Command(rules::Resign{seat}); });
}

Handled<proto::GameClaim> Games::handle(Caller caller, proto::GameClaim /*request*/) {
    return act(std::move(caller.user.id), [this](const Room& room, Seat seat) { return claim(room, seat); });
}

Task<proto::Done> Games::start(Room& room) {
    const rules::Focus focus = co_await focus_for(room);
    const GameStart start = next_game_of(room, focus, context_.random, context_.scheduler.unix_time());
    const GameKey key = co_await context_.storage.write_play([&](Tables& tables) { return tables.games.add(start); });

    const SharedDeck& deck = room.plan.deck;
    const auto computer = computer_of(start, deck ? computer::Vocabulary(deck, &deck->set().pairs) : nullptr);
    const Match& match = room.match.emplace(Match{rules::Game(start.setup, start.board), key, PlayClock(), computer});
    room.generator.remember(start.board);
    ++room.games_dealt;
    room.clear_ready_marks();
    rooms_.announce_change(room);
    rooms_.announce(room, proto::GameStarted{rules::view_of(match.game, Millis{0})});
    await_deadline(room);
    co_return proto::Done{};
}

Task<Result<proto::Done>> Games::play(Room& room, rules::Command command) {
    Match& match = room.match.value();
    std::vector<NumberedMove> moves;
    Result<rules::Step> step = run(match.game, {command, match.clock.played(context_.scheduler.now())}, moves);
    if (!step) {
        co_return step.error();
    }

    const std::optional<GameEnd> end = end_of(step->game, context_.scheduler.unix_time());
    try {
        co_await context_.storage.write_play([&](Tables& tables) {
            for (const NumberedMove& move : moves) {
                tables.games.add_move(match.key, move);
            }
            if (end) {
                tables.games.end(match.key, *end);
            }
        });
    } catch (const StorageFailure&) {
        // An outage costs nobody their time or their turn.
        match.clock = PlayClock(match.game.played());
        await_deadline(room, std::chrono::seconds(1));
        throw;
    }

    match.is_held_up = false;
    flips_ += step->game.clicks() - match.game.clicks();
    match.game = std::move(step->game);
    for (GameEvent& event : step->events) {
        if (match.computer) {
            match.computer->observe(event);
        }
        std::visit([&](auto& each) { rooms_.announce(room, std::move(each)); }, event);
    }
    if (end) {
        ++ended_;
        room.match.reset();
        room.last_result = end->over;
        rooms_.review(room);
    } else {
        await_deadline(room);
    }
    co_return proto::Done{};
}

void Games::resume(const SavedGame& saved, SharedDeck deck) {
    const GameStart& start = saved.start;
    auto computer = computer_of(start, start.computer ? words_dealt(start.board) : nullptr);
    auto game = rules::replay(rules::Game(start.setup, start.board), saved.moves, [&](const GameEvent& event) {
        if (computer) {
            computer->observe(event);
        }
    });
    if (!game) {
        spdlog::error("Game {} cannot be resumed: {}", start.setup.id.text(), game.error().message);
        return;
    }
    const SharedRoom room = rooms_.reopen(start.room, plan_of(start, std::move(deck)));
    const PlayClock clock(game->played());
    room->match.emplace(Match{std::move(*game), saved.key, clock, std::move(computer), saved.left_at});
    room->generator.remember(start.board);
    room->games_dealt = start.setup.starter + 1;
    for (const User& player : start.players) {
        rooms_.seat(room, player);
    }
    if (start.computer) {
        rooms_.seat_computer(*room, *start.computer);
    }
    await_deadline(*room);
}

std::optional<GameView> Games::view(const Room& room) const {
    if (!room.match) {
        return std::nullopt;
    }
    return rules::view_of(room.match->game, room.match->clock.played(context_.scheduler.now()));
}

Task<rules::Focus> Games::focus_for(const Room& room) const {
    const SharedDeck deck = room.plan.deck;
    if (!deck || !room.plan.settings.focus) {
        co_return rules::Focus();
    }
    std::vector<UserId> people;
    for (const Player& player : room.players) {
        if (!player.level) {
            people.push_back(player.user.id);
        }
    }
    // With an odd number of pairs, the players take turns at having one more.
    std::ranges::rotate(people, people.begin() + (room.games_dealt % std::ssize(people)));
    const Millis now = context_.scheduler.unix_time();
    co_return co_await context_.storage.report([&](Tables& tables) {
        std::vector<rules::History> histories;
        std::ranges::transform(people, std::back_inserter(histories),
                               [&](const UserId& user) { return tables.words.history(user, now); });
        return rules::focus_on(*deck, histories, now);
    });
}

Task<Result<proto::Done>> Games::act(UserId user, CommandFor command_for) {
    const std::optional<Seating> seating = co_await rooms_.enter(user);
    if (!seating || !seating->room->match) {
        co_return Error(ErrorCode::no_game, "No game is in progress.");
    }
    const Result<rules::Command> command = command_for(*seating->room, seating->seat);
    if (!command) {
        co_return command.error();
    }
    co_return co_await play(*seating->room, *command);
}

Result<rules::Command> Games::claim(const Room& room, Seat seat) const {
    const auto& away_since = room.players[(seat + 1) % room.players.size()].away_since;
    if (!away_since) {
        return Error(ErrorCode::too_early, "The other player is still here.");
    }
    const Millis left = *away_since + std::chrono::seconds(context_.policy.grace_s) - context_.scheduler.now();
    if (left > Millis{0}) {
        return Error(ErrorCode::too_early, fmt::format("The other player has {} s more to come back.",
                                                       std::chrono::ceil<std::chrono::seconds>(left).count()));
    }
    return rules::Command(rules::Claim{seat});
}

} // namespace pairlez::app
