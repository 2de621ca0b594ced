#include "client/core/room_state.hpp"

#include "common/base/overloaded.hpp"

#include <algorithm>

namespace pairlez::client {
namespace {

bool follow(CurrentGame& game, const GameFlipped& flipped) {
    const bool fits = advance(game.view, flipped);
    game.run += fits && flipped.outcome == Outcome::match ? 1 : 0;
    return fits;
}

bool follow(CurrentGame& game, const GameSettled& settled) {
    game.run = settled.outcome == Outcome::match ? game.run : 0;
    return advance(game.view, settled);
}

} // namespace

const proto::Player* find_player(const std::vector<proto::Player>& players, const UserId& user) {
    const auto found = std::ranges::find(players, user, &proto::Player::id);
    return found == players.end() ? nullptr : &*found;
}

std::optional<Level> level_among(const std::vector<proto::Player>& players) {
    const auto found =
        std::ranges::find_if(players, [](const proto::Player& player) { return player.level.has_value(); });
    return found == players.end() ? std::nullopt : found->level;
}

proto::GameKind kind_of(const std::vector<proto::Player>& players, int seats) {
    if (seats == 1) {
        return proto::GameKind::solo;
    }
    return level_among(players) ? proto::GameKind::computer : proto::GameKind::duel;
}

proto::ScoresTop score_table_of(const CurrentGame& game) {
    return {.mode = game.view.mode,
            .language = game.set ? std::optional(game.set->language) : std::nullopt,
            .pairs = pairs_on(game.view),
            .kind = kind_of(game.players, static_cast<int>(game.players.size())),
            .level = level_among(game.players),
            .showing = game.view.showing,
            .two_backs = game.view.backs.has_value()};
}

bool RoomState::apply(const proto::Event& event, const UserId& me) {
    return std::visit(Overloaded{
                          [&](const proto::RoomChanged& changed) { return take_room(changed.room, me); },
                          [&](const proto::GameStarted& started) { return take_game(started.game, me); },
                          [&](const GameFlipped& flipped) { return game_ && follow(*game_, flipped); },
                          [&](const GameSettled& settled) { return game_ && follow(*game_, settled); },
                          [&](const GameOver& over) { return take_result(over); },
                          [](const auto&) { return true; },
                      },
                      event);
}

bool RoomState::skip(int seq) {
    if (!game_ || seq != game_->view.seq + 1) {
        return false;
    }
    game_->view.seq = seq;
    return true;
}

void RoomState::replace(const proto::RoomAndGame& snapshot, const UserId& me) {
    take_room(snapshot.room, me);
    if (snapshot.game) {
        take_game(*snapshot.game, me);
    } else if (is_playing() && !(snapshot.result && take_result(*snapshot.result))) {
        game_.reset();
    }
}

void RoomState::dismiss_result() {
    if (!is_playing()) {
        game_.reset();
    }
}

bool RoomState::take_room(const proto::RoomView& room, const UserId& me) {
    const bool seated = find_player(room.players, me) != nullptr;
    if (!seated && room_ && room_->code != room.code) { // The user is only watching this room.
        return true;
    }
    if (!seated || (room_ && room_->code != room.code)) {
        game_.reset();
    }
    if (is_playing() && room.players.size() == game_->players.size()) { // A teacher may rename or replace a player.
        game_->players = room.players;
    }
    room_ = seated ? std::optional(room) : std::nullopt;
    return true;
}

bool RoomState::take_game(const GameView& view, const UserId& me) {
    // Front ends index the players and scores by seat.
    if (!room_ || room_->players.size() != view.scores.size()) {
        return false;
    }
    const auto my_seat = static_cast<Seat>(find_player(room_->players, me) - room_->players.data());
    game_ = CurrentGame{view, room_->players, room_->set_summary, my_seat};
    return true;
}

bool RoomState::take_result(const GameOver& over) {
    // A result needs no earlier event, so it is taken even if some were missed.
    if (!game_ || game_->view.id != over.game || over.scores.size() != game_->players.size()) {
        return false;
    }
    game_->over = over;
    return true;
}

} // namespace pairlez::client
