#include "server/app/rooms/games.hpp"

#include "common/base/message_ids.hpp"
#include "server/app/ports/tables.hpp"
#include "server/app/rooms/game_start.hpp"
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

Task<proto::Done> Games::start(Room& room, const SharedDeck& deck) {
    std::vector<User> people;
    for (const Player& player : room.players) {
        if (!player.level) {
            people.push_back(player.user);
        }
    }
    // With an odd number of pairs, the players take turns at having one more of their own words.
    std::ranges::rotate(people, people.begin() + (room.games_dealt % std::ssize(people)));
    const std::span<const std::vector<User>> table(&people, 1);
    const std::vector<rules::Focus> focus = co_await focus_for(room.plan, deck, table);
    const GameStart start = next_game_of(room, deck, focus.front(), context_.random, context_.calendar.now());
    const RoomRecord record = room.record();
    const GameKey key = co_await context_.storage.write_play([&](Tables& tables) {
        tables.rooms.save(record);
        return tables.games.add(start);
    });
    begin(room, start, key);
    co_return proto::Done{};
}

void Games::begin(Room& room, const GameStart& start, GameKey key) {
    const Match& match =
        room.match.emplace(Match{rules::Game(start.setup, start.board), key, PlayClock(), computer_of(start)});
    room.generator.remember(start.board);
    ++room.games_dealt;
    room.clear_ready_marks();
    room.end_joint_editing();
    rooms_.announce_change(room);
    rooms_.announce(room, proto::GameStarted{rules::view_of(match.game, Millis{0})});
    timers_.set(room);
}

Task<Result<proto::Done>> Games::play(Room& room, rules::Command command) {
    Match& match = room.match.value();
    std::vector<NumberedMove> moves;
    Result<rules::Step> step = run(match.game, {command, match.clock.played(context_.scheduler.now())}, moves);
    if (!step) {
        co_return step.error();
    }

    const std::optional<GameEnd> end = end_of(step->game, context_.calendar.now());
    std::optional<RoomRecord> with_result;
    if (end && !room.lesson) {
        with_result.emplace(room.record()).result = end->over;
    }
    const auto store = [&](Tables& tables) {
        for (const NumberedMove& move : moves) {
            tables.games.add_move(match.key, move);
        }
        if (end) {
            tables.games.end(match.key, *end);
        }
        if (with_result) {
            tables.rooms.save(*with_result);
        }
    };
    try {
        if (end) {
            co_await context_.storage.write_play(store);
        } else {
            co_await context_.storage.write_brief(store);
        }
    } catch (const StorageFailure&) {
        // An outage costs nobody their time or their turn.
        match.clock = PlayClock(match.game.played());
        timers_.set(room, std::chrono::seconds(1));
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
        rooms_.keep(room);
        rooms_.review(room);
    } else {
        timers_.set(room);
    }
    if (room.lesson) {
        on_lesson_move_(room);
    }
    co_return proto::Done{};
}

void Games::set_paused(Room& room, bool is_paused) {
    if (room.match && std::exchange(room.match->is_paused, is_paused) != is_paused) {
        timers_.set(room);
    }
}

Task<GameOver> Games::hand_over(Room& room, Seat seat, Level level) {
    Match& match = room.match.value();
    const GameId id = match.game.setup().id;
    const GameId own_id(new_id(context_.random));
    const Millis now = context_.calendar.now();
    std::optional<ComputerSeat> computer;
    // The leaver keeps a stopped game of their own, so nothing that the computer does next is put down to them.
    const GameOver own_part = co_await context_.storage.write_play([&](Tables& tables) {
        SavedGame own = tables.games.find(id).value();
        own.start.setup.id = own_id;
        own.start.room.clear();
        own.start.players[1 - seat] = {.name = own.start.players[1 - seat].name};
        own.moves.push_back({rules::Stop{}, match.game.played()});
        // The computer is shown the game from its start, so that it can finish a turn that has begun.
        computer.emplace(seat, level, words_dealt(own.start.board), ComputerSeat::Pace::brisk);
        const auto stopped = rules::replay(rules::Game(own.start.setup, own.start.board), own.moves,
                                           [&](const GameEvent& event) { computer->observe(event); });
        const GameEnd end = end_of(*stopped, now).value();
        tables.games.add_ended(own.start, own.moves, end);
        tables.games.hand_over(match.key, seat, level);
        return end.over;
    });
    match.computer = std::move(computer);
    rooms_.replace_with_computer(room, seat, level);
    timers_.set(room);
    co_return own_part;
}

void Games::resume(const SavedGame& saved, rules::SharedFacts set) {
    const GameStart& start = saved.start;
    auto computer = computer_of(start);
    auto game = rules::replay(rules::Game(start.setup, start.board), saved.moves, [&](const GameEvent& event) {
        if (computer) {
            computer->observe(event);
        }
    });
    if (!game) {
        spdlog::error("Game {} cannot be resumed: {}", start.setup.id.text(), game.error().message);
        return;
    }
    const SharedRoom room = rooms_.reopen(start.room, plan_of(start, std::move(set)));
    const PlayClock clock(game->played());
    room->match.emplace(Match{std::move(*game), saved.key, clock, std::move(computer), saved.left_at});
    room->generator.remember(start.board);
    room->games_dealt = start.setup.starter + 1;
    room->lesson = start.lesson;
    seat_players(room, start);
    timers_.set(*room);
}

void Games::seat_players(const SharedRoom& room, const GameStart& start) {
    for (Seat seat = 0; seat < start.setup.seats; ++seat) {
        if (seat < std::ssize(start.players) && start.players[seat].id != UserId()) {
            rooms_.seat(room, start.players[seat]);
        } else {
            rooms_.seat_computer(*room, start.computer.value());
        }
    }
}

std::optional<GameView> Games::view(const Room& room) const {
    if (!room.match) {
        return std::nullopt;
    }
    return rules::view_of(room.match->game, room.match->clock.played(context_.scheduler.now()));
}

Task<std::vector<rules::Focus>> Games::focus_for(const Plan& plan, const SharedDeck& deck,
                                                 std::span<const std::vector<User>> tables) const {
    if (!deck || !plan.settings.focus) {
        co_return std::vector<rules::Focus>(tables.size());
    }
    const Millis now = context_.calendar.now();
    // One job for all the tables, since each job waits for its turn.
    co_return co_await context_.storage.report([&](Tables& stored) {
        std::vector<rules::Focus> focus;
        for (const std::vector<User>& people : tables) {
            std::vector<rules::History> histories;
            std::ranges::transform(people, std::back_inserter(histories),
                                   [&](const User& user) { return stored.words.history(user.id, now); });
            focus.push_back(rules::focus_on(*deck, histories, now));
        }
        return focus;
    });
}

Task<Result<proto::Done>> Games::act(UserId user, CommandFor command_for) {
    const std::optional<Seating> seating = co_await rooms_.enter(user);
    if (!seating || !seating->room->match) {
        co_return Error(ErrorCode::no_game, msg::no_game);
    }
    const Result<rules::Command> command = command_for(*seating->room, seating->seat);
    if (!command) {
        co_return command.error();
    }
    if (seating->room->match->is_paused) {
        co_return Error(ErrorCode::paused, msg::paused);
    }
    co_return co_await play(*seating->room, *command);
}

Result<rules::Command> Games::claim(const Room& room, Seat seat) const {
    const std::optional<Millis> left = room.time_to_claim(room.players[(seat + 1) % room.players.size()]);
    if (!left) {
        return Error(ErrorCode::too_early, msg::opponent_is_here);
    }
    if (*left > Millis{0}) {
        return Error(ErrorCode::too_early,
                     msg::opponent_may_return(std::chrono::ceil<std::chrono::seconds>(*left).count()));
    }
    return rules::Command(rules::Claim{seat});
}

} // namespace pairlez::app
