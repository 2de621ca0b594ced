#include "server/app/classes/marks.hpp"

#include "server/app/classes/class_changes.hpp"
#include "server/app/classes/mark_sheet.hpp"
#include "server/app/recall/answering.hpp"

namespace pairlez::app {
namespace {

/// Gives the logged answer its new mark, and the word the schedule that follows from it.
void amend_history(Tables& tables, const UserId& user, const FirstAnswer& answer, Millis now) {
    const std::optional<rules::WordId> word = tables.words.amend_review(user, answer.review, answer.mark);
    if (!word) {
        return;
    }
    if (const auto schedule =
            rules::schedule_from(tables.words.reviews(user, *word), now, tables.study.learner(user).time_zone)) {
        tables.words.set_schedule(user, *word, *schedule);
    }
}

} // namespace

Handled<proto::AssignmentReport> Marks::handle(Caller caller, proto::AssignmentReport request) {
    const Result<ExerciseRecord> own = co_await own_exercise(caller.user.id, request.assignment, "assignment");
    if (!own) {
        co_return own.error();
    }
    auto following = after_following_its_set(context_, decks_, *own);
    const ExerciseRecord assignment = co_await following;
    co_return co_await sheet_of(assignment);
}

Handled<proto::ExerciseAccept> Marks::handle(Caller caller, proto::ExerciseAccept request) {
    const Result<ExerciseRecord> own = co_await own_exercise(caller.user.id, request.exercise, "exercise");
    const Result<std::string> answer = checked_answer(request.answer);
    if (!own || !answer) {
        co_return own ? answer.error() : own.error();
    }
    const Millis now = context_.calendar.now();
    std::map<UserId, WorkDone> work;
    const bool was_given = co_await context_.storage.write([&](Tables& tables) {
        if (answer->empty() || !tables.exercises.find(own->id, now)) {
            return false;
        }
        const auto concerned =
            tables.marks.set_accepted(own->key, request.number, *answer, request.accepted.value_or(true));
        for (const auto& [pupil, theirs] : concerned) {
            amend_history(tables, pupil, theirs, now);
        }
        work = tables.marks.work(own->key);
        return !concerned.empty();
    });
    if (!was_given) {
        co_return Error(ErrorCode::not_found, msg::no_such_answer, "answer");
    }
    if (const SharedLesson lesson = lesson_taking(*own)) {
        lesson->marks = std::move(work);
        lessons_.tell_teacher_soon(*lesson);
    }
    co_return co_await sheet_of(*own);
}

Handled<proto::ExerciseDelete> Marks::handle(Caller caller, proto::ExerciseDelete request) {
    const Result<ExerciseRecord> own = co_await own_exercise(caller.user.id, request.exercise, "exercise");
    if (!own) {
        co_return own.error();
    }
    if (lesson_taking(*own)) {
        co_return Error(ErrorCode::too_early, msg::check_still_on, "exercise");
    }
    co_await context_.storage.write([&](Tables& tables) {
        if (tables.exercises.find(own->id, {})) {
            tables.exercises.remove(own->key);
        }
    });
    co_return co_await pupils_.refresh();
}

Handled<proto::ExerciseList> Marks::handle(Caller caller, proto::ExerciseList request) {
    constexpr int most_listed = 200;
    const UserId pupil = request.pupil.value_or(caller.user.id);
    const Millis now = context_.calendar.now();
    auto exercises = co_await context_.storage.report([&](Tables& tables) -> Result<std::vector<ExerciseRecord>> {
        const std::optional<ClassId> theirs = tables.classes.class_of(pupil);
        if (pupil != caller.user.id && !(theirs && tables.classes.find(*theirs).value().teacher == caller.user.id)) {
            return no_such_pupil();
        }
        std::vector<ExerciseRecord> found = tables.exercises.of_pupil(pupil, most_listed, now);
        for (ExerciseRecord& each : found) {
            each.open = each.open && each.class_ == theirs; // They may have moved to another class.
        }
        return found;
    });
    if (!exercises) {
        co_return exercises.error();
    }
    for (ExerciseRecord& each : *exercises) {
        auto following = after_following_its_set(context_, decks_, each);
        each = co_await following;
    }
    const SharedLesson lesson = lessons_.attended_by(pupil) ? nullptr : lessons_.of_the_class_of(pupil);
    const std::optional<std::string> code = lesson ? std::optional(lesson->record.code) : std::nullopt;
    co_return co_await context_.storage.report([&](Tables& tables) {
        proto::OwnExercises reply{.lesson = code};
        for (const ExerciseRecord& each : *exercises) {
            reply.exercises.push_back({each, work_on(each, tables.marks.work(each.key, pupil), now)});
        }
        return reply;
    });
}

Task<Result<ExerciseRecord>> Marks::own_exercise(const UserId& teacher, const ExerciseId& id, const char* field) {
    const Millis now = context_.calendar.now();
    const auto found = co_await context_.storage.report([&](Tables& tables) { return tables.exercises.find(id, now); });
    if (!found || found->teacher != teacher) {
        co_return no_such_exercise(field);
    }
    co_return *found;
}

Task<proto::MarkSheet> Marks::sheet_of(const ExerciseRecord& exercise) {
    const Millis now = context_.calendar.now();
    co_return co_await context_.storage.report([&](Tables& tables) { return mark_sheet_of(tables, exercise, now); });
}

SharedLesson Marks::lesson_taking(const ExerciseRecord& exercise) const {
    const SharedLesson lesson = lessons_.find(exercise.lesson.value_or(""));
    return lesson && lesson->check && lesson->check->id == exercise.id ? lesson : nullptr;
}

} // namespace pairlez::app
