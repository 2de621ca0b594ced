// What a simulated player asks for next.

#include "tests/sim/player.hpp"
#include "tests/support/words.hpp"

namespace pairlez::sim {

std::optional<proto::Request> Player::wish() {
    if (!is_signed_in_) {
        return wish_to_sign_in();
    }
    if (is_teacher_) {
        return wish_as_teacher();
    }
    if (!is_up_to_date_) {
        return proto::RoomGet{};
    }
    if (state_.is_playing()) {
        return wish_in_game(state_.game().value());
    }
    if (scene_.is_calm) {
        return std::nullopt;
    }
    if (!has_asked_for_lesson_ && !scene_.lesson_code.empty()) {
        return proto::LessonGet{};
    }
    if (lesson_) {
        return wish_as_pupil();
    }
    if (slip_) {
        return wish_at_home();
    }
    return state_.room() ? wish_in_room(state_.room().value()) : wish_for_a_seat();
}

std::optional<proto::Request> Player::wish_to_sign_in() {
    if (!token_.empty()) {
        return proto::AuthResume{token_};
    }
    if (slip_) {
        if (scene_.lesson_code.empty() || has_given_up_) {
            return std::nullopt;
        }
        const auto lesson = scene_.one_in(3) ? std::nullopt : std::optional(scene_.lesson_code);
        return proto::AuthPupil{lesson, scene_.slips.at(*slip_).code};
    }
    const std::string name = "p" + std::to_string(scene_.roll(1'000'000));
    return !is_teacher_ && scene_.one_in(2) ? proto::Request(proto::AuthGuest{name})
                                            : proto::AuthSignup{name, "correct horse"};
}

std::optional<proto::Request> Player::wish_for_a_seat() {
    if (!scene_.lesson_code.empty() && !scene_.one_in(4)) {
        return proto::LessonJoin{scene_.lesson_code};
    }
    if (scene_.one_in(10)) {
        return proto::SetsCreate{"Mine", "en", "it", test::numbered_pairs(2)};
    }
    if (!scene_.room_codes.empty() && !scene_.one_in(3)) {
        return proto::RoomJoin{scene_.room_codes.back()};
    }
    const bool is_words = !scene_.one_in(30);
    return proto::RoomCreate{{.seats = scene_.one_in(6) ? 1 : 2,
                              .set = SetId(Machine::set),
                              .pairs = is_words ? 2 + scene_.roll(2) : 8,
                              .reveal_ms = Millis{300 * scene_.roll(2)},
                              .hold = scene_.one_in(4),
                              .turn_s = scene_.one_in(4) ? 3 : 0,
                              .focus = scene_.one_in(3)},
                             is_words ? Mode::words : Mode::numbers};
}

std::optional<proto::Request> Player::wish_in_room(const proto::RoomView& room) {
    if (scene_.one_in(25)) {
        return proto::RoomLeave{};
    }
    if (std::ssize(room.players) < room.seats && scene_.one_in(12)) {
        return proto::RoomAddComputer{static_cast<Level>(scene_.roll(4))};
    }
    if (!client::find_player(room.players, id_.value())->ready) {
        return proto::RoomReady{};
    }
    return std::nullopt;
}

std::optional<proto::Request> Player::wish_in_game(const client::CurrentGame& game) {
    const GameView& view = game.view;
    if (!scene_.is_calm) {
        if (scene_.one_in(150)) {
            return scene_.one_in(2) ? proto::Request(proto::GameResign{}) : proto::RoomLeave{};
        }
        const proto::RoomView& room = state_.room().value();
        if (!room.lesson && !std::ranges::all_of(room.players, &proto::Player::connected) && scene_.one_in(3)) {
            return proto::GameClaim{};
        }
        if (last_flip_ && last_flip_->first == view.id && scene_.one_in(8)) {
            return last_flip_->second; // As someone does who never saw it answered.
        }
    }
    if (view.turn != game.my_seat) {
        return std::nullopt;
    }
    if (view.phase == Phase::reveal) {
        return state_.room().value().hold ? std::optional<proto::Request>(proto::GameContinue{}) : std::nullopt;
    }
    int card = scene_.roll(view.cards.size());
    while (face_of(view.cards[card]) != nullptr) {
        card = scene_.roll(view.cards.size());
    }
    return last_flip_.emplace(view.id, proto::GameFlip{{card}, view.seq}).second;
}

} // namespace pairlez::sim
