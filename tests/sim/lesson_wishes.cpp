// What a simulated teacher, and someone who might be their pupil, ask for next.

#include "tests/sim/player.hpp"
#include "tests/support/words.hpp"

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
        if (lesson_ && lesson_->playing && lesson_->board) {
            return proto::LessonEndRound{};
        }
        change.paused = false;
        return lesson_ && lesson_->paused ? std::optional<proto::Request>(change) : std::nullopt;
    }
    if (!lesson_ && scene_.slips.empty()) {
        return proto::ClassCreate{"7B", {"Ada", "Ada", "Ben"}};
    }
    if (!lesson_) {
        proto::LessonCreate create;
        create.set = SetId(Machine::set);
        create.pairs = 2 + scene_.roll(2);
        create.reveal_ms = Millis{300 * scene_.roll(2)};
        create.focus = scene_.one_in(2);
        create.guests = true;
        create.pairing = proto::Pairing::results;
        create.level = Level::hard;
        create.round_s = 15 * scene_.roll(2);
        create.class_ = scene_.class_id;
        return create;
    }
    return wish_in_lesson(*lesson_);
}

std::optional<proto::Request> Player::wish_in_lesson(const proto::LessonView& lesson) {
    proto::LessonConfigure change;
    const std::vector<proto::Member>& members = lesson.members;
    const UserId someone = members.empty() ? UserId() : members[scene_.roll(members.size())].id;
    change.paused = !lesson.paused;
    const std::array<proto::Request, 10> wishes{change,
                                                proto::LessonEndRound{},
                                                proto::LessonTakeOver{{}, someone},
                                                proto::LessonTakeOver{{}, someone},
                                                proto::LessonRemove{{}, someone},
                                                proto::LessonRename{{}, someone, "Renamed"},
                                                proto::LessonPlay{{}, someone},
                                                proto::LessonCheck{},
                                                proto::LessonReport{lesson.code},
                                                proto::LessonClose{}};
    if (lesson.playing && lesson.board && !scene_.one_in(8)) {
        return proto::LessonFlip{{{scene_.roll(6)}}, {}};
    }
    if (!lesson.playing && scene_.one_in(3)) {
        return wish_between_rounds(someone);
    }
    if (lesson.paused || !lesson.playing) {
        return scene_.one_in(lesson.check ? 12 : 3)
                   ? std::optional(lesson.paused ? wishes.front() : proto::LessonRound{})
                   : std::nullopt;
    }
    return scene_.one_in(4) ? std::optional(wishes.at(scene_.roll(wishes.size()))) : std::nullopt;
}

proto::Request Player::wish_between_rounds(const UserId& someone) {
    const proto::LessonView& lesson = lesson_.value();
    const ClassId& of_class = scene_.class_id.value();
    const ExerciseId assignment = scene_.assignments.empty() ? ExerciseId() : scene_.assignments.back();
    const Millis now = scene_.machine.scheduler().unix_time();
    const UserId& pupil = scene_.slips.at(scene_.roll(3)).id;
    proto::LessonConfigure change;
    change.teams = 2 * scene_.roll(2);
    change.words = test::numbered_pairs(3 * scene_.roll(2));
    const std::array<proto::Request, 13> wishes{
        change,
        proto::LessonCheck{{}, {.size = 2}},
        proto::LessonCheck{{}, {.size = 3, .style = proto::AnswerStyle::typing}},
        proto::LessonEndCheck{},
        proto::LessonBoard{},
        proto::LessonSetTeam{{}, someone, 1},
        proto::LessonReadmit{{}, pupil},
        proto::LessonMerge{{}, someone, pupil},
        proto::AssignmentCreate{{.size = 3}, of_class, SetId(Machine::set), now, proto::Goal::test},
        proto::AssignmentUpdate{assignment, std::nullopt, scene_.one_in(2)},
        proto::ExerciseAccept{lesson.checking ? lesson.checking->id : assignment, 0, "mot 1", scene_.one_in(2)},
        proto::GradebookGet{{}, of_class},
        proto::LessonClose{}};
    const proto::Request& wish = wishes.at(scene_.roll(wishes.size()));
    const auto is_a_guest = [&](const proto::Member& each) { return each.id == someone && !each.in_class; };
    if (std::holds_alternative<proto::LessonMerge>(wish) && std::ranges::any_of(lesson.members, is_a_guest)) {
        scene_.merged.insert(someone);
        scene_.ledger.note_merger(someone);
        scene_.ledger.note_merger(pupil);
    }
    return wish;
}

std::optional<proto::Request> Player::wish_at_home() {
    if (scene_.assignments.empty() || scene_.one_in(6)) {
        return proto::AuthPupil{scene_.lesson_code, scene_.slips.at(slip_.value()).code};
    }
    return wish_to_answer(scene_.assignments.back());
}

std::optional<proto::Request> Player::wish_to_answer(const ExerciseId& exercise) {
    if (questions_.empty() || scene_.one_in(4)) {
        return proto::ReviewStart{.exercise = exercise};
    }
    return proto::ReviewAnswer{.word = questions_.at(scene_.roll(questions_.size())).word,
                               .answer = "mot " + std::to_string(scene_.roll(3)),
                               .exercise = exercise};
}

std::optional<proto::Request> Player::wish_as_pupil() {
    if (scene_.one_in(60)) {
        return proto::LessonLeave{};
    }
    if (lesson_.value().checking) {
        return wish_to_answer(lesson_.value().checking->id);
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
        if (may_be_signed_out() && (code == ErrorCode::unauthenticated || code == ErrorCode::bad_credentials)) {
            token_.clear();
            is_signed_in_ = false;
            is_up_to_date_ = false;
        }
        has_given_up_ =
            scene_.is_calm && std::holds_alternative<proto::AuthPupil>(request) && code != ErrorCode::storage_failed;
    } else if (const auto* one = std::get_if<proto::OneLesson>(&*reply)) {
        take_lesson(one->lesson);
    } else if (const auto* asked = std::get_if<proto::Questions>(&*reply)) {
        questions_ = asked->questions;
    } else if (const auto* assigned = std::get_if<proto::OneAssignment>(&*reply)) {
        scene_.assignments.push_back(assigned->assignment.id);
    } else if (const auto* adopted = std::get_if<proto::OneUser>(&*reply)) {
        role_ = adopted->user.role;
    } else if (const auto* made = std::get_if<proto::Classes>(&*reply)) {
        scene_.class_id = made->classes.back().id;
        scene_.slips = made->classes.back().pupils;
        for (const proto::Pupil& pupil : scene_.slips) {
            scene_.ledger.note_user(pupil.id);
        }
    }
}

} // namespace pairlez::sim
