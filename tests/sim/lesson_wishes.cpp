// What a simulated teacher, and someone who might be their pupil, ask for next.

#include "tests/sim/player.hpp"

namespace pairlez::sim {

std::optional<proto::Request> Player::wish_as_teacher() {
    if (role_ != Role::admin) {
        return proto::ServerAdopt{Machine::owner_key};
    }
    if (!has_asked_for_lesson_) {
        return proto::LessonGet{};
    }
    proto::LessonConfigure change;
    if (scene_.is_calm) {
        change.paused = false;
        return lesson_ && lesson_->paused ? std::optional<proto::Request>(change) : std::nullopt;
    }
    if (!lesson_ && scene_.slips.empty()) {
        return proto::ClassCreate{"7B", {"Ada", "Ada", "Ben"}};
    }
    if (!lesson_) {
        return proto::LessonCreate{{{.set = SetId(Machine::set),
                                     .pairs = 2 + scene_.roll(2),
                                     .reveal_ms = Millis{300 * scene_.roll(2)},
                                     .focus = scene_.one_in(2)},
                                    true,
                                    proto::Pairing::results,
                                    Level::hard,
                                    15 * scene_.roll(2)}};
    }
    const std::vector<proto::Member>& members = lesson_->members;
    const UserId someone = members.empty() ? UserId() : members[scene_.roll(members.size())].id;
    change.paused = !lesson_->paused;
    const std::array<proto::Request, 10> wishes{change,
                                                proto::LessonEndRound{},
                                                proto::LessonTakeOver{{}, someone},
                                                proto::LessonTakeOver{{}, someone},
                                                proto::LessonRemove{{}, someone},
                                                proto::LessonRename{{}, someone, "Renamed"},
                                                proto::LessonPlay{{}, someone},
                                                proto::LessonCheck{},
                                                proto::LessonReport{lesson_->code},
                                                proto::LessonClose{}};
    if (lesson_->paused || !lesson_->playing) {
        return scene_.one_in(3) ? std::optional(lesson_->paused ? wishes.front() : proto::LessonRound{}) : std::nullopt;
    }
    return scene_.one_in(4) ? std::optional(wishes.at(scene_.roll(wishes.size()))) : std::nullopt;
}

std::optional<proto::Request> Player::wish_as_pupil() {
    if (scene_.one_in(60)) {
        return proto::LessonLeave{};
    }
    const std::optional<GameId>& game = lesson_.value().last_game;
    if (game && scene_.one_in(10)) {
        return proto::ReviewStart{game};
    }
    return scene_.one_in(10) ? std::optional<proto::Request>(proto::LessonPlay{}) : std::nullopt;
}

void Player::take_lesson(const proto::LessonView& lesson) {
    lesson_ = lesson.attending ? std::optional(lesson) : std::nullopt;
    scene_.lesson_code = is_teacher_ ? lesson.code : scene_.lesson_code;
}

void Player::take_about_lessons(const proto::Request& request, const Result<proto::Reply>& reply) {
    const bool has_asked = std::holds_alternative<proto::LessonGet>(request);
    has_asked_for_lesson_ = has_asked_for_lesson_ || has_asked;
    if (!reply) {
        const ErrorCode code = reply.error().code;
        lesson_ = has_asked ? std::nullopt : lesson_;
        // A pupil's sign-in ends with their part in the lesson.
        if (slip_ && (code == ErrorCode::unauthenticated || code == ErrorCode::bad_credentials)) {
            token_.clear();
            is_signed_in_ = false;
            is_up_to_date_ = false;
        }
        has_given_up_ =
            scene_.is_calm && std::holds_alternative<proto::AuthPupil>(request) && code != ErrorCode::storage_failed;
    } else if (const auto* one = std::get_if<proto::OneLesson>(&*reply)) {
        take_lesson(one->lesson);
    } else if (const auto* adopted = std::get_if<proto::OneUser>(&*reply)) {
        role_ = adopted->user.role;
    } else if (const auto* made = std::get_if<proto::Classes>(&*reply)) {
        scene_.slips = made->classes.back().pupils;
        for (const proto::Pupil& pupil : scene_.slips) {
            scene_.ledger.note_user(pupil.id);
        }
    }
}

} // namespace pairlez::sim
