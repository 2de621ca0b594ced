#include "server/app/lessons/checks.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "server/app/lessons/summaries.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {
namespace {

std::optional<Error> obstacle_to_checking(Tables& tables, const LessonRecord& lesson) {
    if (std::ssize(tables.exercises.checks_of(lesson.code)) >= limits::checks_in_a_lesson) {
        return Error(ErrorCode::bad_request, msg::too_many_checks(limits::checks_in_a_lesson));
    }
    return refusal_if_gradebook_full(tables, lesson.class_id);
}

/// One that nobody answered was a slip of the teacher's finger.
void drop_unanswered_checks(Tables& tables, const std::string& lesson) {
    for (const ExerciseRecord& check : tables.exercises.checks_of(lesson)) {
        if (tables.marks.work(check.key).empty()) {
            tables.exercises.remove(check.key);
        }
    }
}

} // namespace

Handled<proto::LessonCheck> Checks::handle(Caller caller, proto::LessonCheck request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    if (lesson.is_playing()) {
        co_return Error(ErrorCode::too_early, msg::recall_needs_round);
    }
    LessonRecord record = lesson.record;
    if (auto obstacle =
            co_await context_.storage.report([&](Tables& tables) { return obstacle_to_checking(tables, record); })) {
        co_return *obstacle;
    }
    const Result<std::vector<KnownWord>> words = co_await words_for(lesson, request);
    if (!words) {
        co_return words.error();
    }
    ExerciseRecord check =
        exercise_on(lesson.set->summary, proto::Goal::check, context_.random, context_.calendar.now());
    check.lesson = record.code;
    check.class_ = record.class_id;
    check.target = static_cast<int>(words->size());
    check.style = request.style;
    ++record.checks;
    record.is_checking = true;
    record.settings.paused = false;
    std::optional<ExerciseRecord> stored;
    const std::function<void(Tables&)> add = [&](Tables& tables) {
        drop_unanswered_checks(tables, record.code);
        tables.exercises.add(check, *words);
        stored = tables.exercises.find(check.id, check.created_at);
    };
    co_await lessons_.commit(lesson, record, add);
    lesson.check = stored;
    lesson.marks.clear();
    lessons_.announce(lesson);
    co_return proto::Done{};
}

Handled<proto::LessonEndCheck> Checks::handle(Caller caller, proto::LessonEndCheck request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    if (Lesson& lesson = **held; lesson.check) {
        LessonRecord record = lesson.record;
        record.is_checking = false;
        record.settings.paused = false;
        const std::function<void(Tables&)> tidy = [&](Tables& tables) { drop_unanswered_checks(tables, record.code); };
        co_await lessons_.commit(lesson, record, tidy);
        lesson.check.reset();
        lesson.marks.clear();
        lessons_.announce(lesson);
    }
    co_return proto::Done{};
}

Task<Result<std::vector<KnownWord>>> Checks::words_for(Lesson& lesson, const proto::TestPlan& plan) {
    constexpr int of_a_whole_set = 10;
    const SetId set = lesson.record.settings.set.value();
    const SharedDeck whole = co_await decks_.load(set);
    const LessonDeck today = co_await context_.workers.run([&] { return LessonDeck(whole, lesson.words); });
    lesson.take(today);
    if (!whole) {
        co_return Error(ErrorCode::not_found, msg::room_set_deleted, "set");
    }
    const rules::Deck& deck = plan.words && !plan.words->empty() ? *whole : *today.deck;
    const std::string code = lesson.record.code;
    std::vector<int> played =
        co_await context_.storage.report([&](Tables& tables) { return most_dealt(tables, code, deck); });
    const int size = today.is_part ? std::min(deck.set().size, limits::words_in_a_test) : of_a_whole_set;
    co_return words_of_test(deck, plan, std::move(played), size, context_.random);
}

} // namespace pairlez::app
