#include "server/app/classes/assignments.hpp"

#include "common/base/limits.hpp"
#include "common/game/room_code.hpp"
#include "server/app/access/set_access.hpp"
#include "server/app/lessons/lessons.hpp"

namespace pairlez::app {
namespace {

std::optional<Error> fault_in_due_date(Millis due_at, Millis now) {
    if (due_at <= now - limits::late_work || due_at > now + limits::furthest_due) {
        return Error(ErrorCode::bad_request, msg::due_out_of_range, "due_at");
    }
    return std::nullopt;
}

std::optional<Error> obstacle_to_opening(Tables& tables, const UserId& teacher, const ClassId& id, Millis now) {
    if (const auto found = tables.classes.find(id); !found || found->teacher != teacher || found->year) {
        return no_such_class();
    }
    if (tables.exercises.count_open(id, now) >= limits::open_assignments) {
        return Error(ErrorCode::bad_request, msg::too_many_assignments(limits::open_assignments));
    }
    return std::nullopt;
}

/// Fills in the assignment's target, and gives its words.
Result<std::vector<KnownWord>> plan_games(ExerciseRecord& assignment, const rules::Deck& deck,
                                          const proto::AssignmentCreate& request) {
    constexpr int usual_games = 3;
    constexpr int smallest_worthwhile_board = 8;
    assignment.target = request.games.value_or(usual_games);
    assignment.pairs = std::min(deck.graph().capacity(), smallest_worthwhile_board);
    if (assignment.target < 1 || assignment.target > limits::games_to_play) {
        return Error(ErrorCode::bad_request, msg::games_out_of_range(limits::games_to_play), "games");
    }
    if (request.words && !request.words->empty()) {
        return Error(ErrorCode::bad_request, msg::games_use_whole_set, "words");
    }
    if (deck.graph().capacity() < limits::fewest_pairs) {
        return Error(ErrorCode::set_too_small, msg::board_needs_pairs(limits::fewest_pairs, deck.graph().capacity()));
    }
    return std::vector<KnownWord>();
}

Result<std::vector<KnownWord>> words_to_learn(const rules::Deck& deck, const proto::AssignmentCreate& request) {
    const bool is_chosen = request.words && !request.words->empty();
    const Result<std::vector<int>> pairs =
        checked_choice(deck, is_chosen ? *request.words : deck.set().pairs, 1, limits::words_to_learn);
    if (!pairs) {
        return pairs.error();
    }
    std::vector<KnownWord> words;
    for (const int pair : *pairs) {
        words.push_back(word_in(deck, pair));
    }
    return words;
}

Result<std::vector<KnownWord>> plan_assignment(ExerciseRecord& assignment, const rules::Deck& deck,
                                               const proto::AssignmentCreate& request, rules::Random& random) {
    constexpr int usual_test = 20;
    if (assignment.goal == proto::Goal::check) {
        return Error(ErrorCode::bad_request, msg::goal_not_assignable, "goal");
    }
    if (assignment.goal == proto::Goal::games) {
        return plan_games(assignment, deck, request);
    }
    const bool is_test = assignment.goal == proto::Goal::test;
    auto words = is_test ? words_of_test(deck, request, {}, usual_test, random) : words_to_learn(deck, request);
    assignment.target = words ? static_cast<int>(words->size()) : 0;
    assignment.style = is_test ? std::optional(request.style.value_or(proto::AnswerStyle::typing)) : std::nullopt;
    return words;
}

} // namespace

Handled<proto::AssignmentCreate> Assignments::handle(Caller caller, proto::AssignmentCreate request) {
    const Millis now = context_.calendar.now();
    if (auto fault = fault_in_due_date(request.due_at, now)) {
        co_return *fault;
    }
    const SharedDeck deck = co_await decks_.load(request.set);
    if (!deck || !may_read(caller.user, deck->set())) {
        co_return no_such_set();
    }
    if (auto refusal = allowances_.spend(Allowances::Kind::games, caller.session)) {
        co_return *refusal;
    }
    ExerciseRecord assignment =
        exercise_on(deck->set(), request.goal.value_or(proto::Goal::learn), context_.random, now);
    assignment.class_ = request.class_;
    assignment.due_at = request.due_at;
    assignment.closes_at = request.due_at + limits::late_work;
    const Result<std::vector<KnownWord>> words = plan_assignment(assignment, *deck, request, context_.random);
    if (!words) {
        co_return words.error();
    }
    std::optional<ExerciseRecord> stored;
    while (!stored) {
        assignment.code = new_code(context_.random, lesson_code_length);
        const std::optional<Error> refusal = co_await context_.storage.write([&](Tables& tables) {
            std::optional<Error> obstacle = obstacle_to_opening(tables, caller.user.id, request.class_, now);
            obstacle = obstacle ? obstacle : refusal_if_gradebook_full(tables, request.class_);
            if (!obstacle && !is_code_taken(tables, assignment.code.value())) {
                tables.exercises.revoke_idle_pupils_tokens(now); // A sign-in that has lapsed must not come back.
                tables.exercises.add(assignment, *words);
            }
            stored = tables.exercises.find(assignment.id, now);
            return obstacle;
        });
        if (refusal) {
            co_return *refusal;
        }
    }
    co_await pupils_.refresh();
    co_return proto::OneAssignment{*stored};
}

Handled<proto::AssignmentUpdate> Assignments::handle(Caller caller, proto::AssignmentUpdate request) {
    const Millis now = context_.calendar.now();
    const Result<ExerciseRecord> changed =
        co_await context_.storage.write([&](Tables& tables) -> Result<ExerciseRecord> {
            const std::optional<ExerciseRecord> found = tables.exercises.find(request.assignment, now);
            if (!found || found->teacher != caller.user.id || !found->due_at) {
                return no_such_exercise("assignment");
            }
            const Millis due_at = request.due_at.value_or(*found->due_at);
            const bool is_open = request.open.value_or(found->open);
            std::optional<Error> obstacle = request.due_at ? fault_in_due_date(due_at, now) : std::nullopt;
            if (!obstacle && is_open && !found->open) {
                obstacle = obstacle_to_opening(tables, caller.user.id, found->class_.value(), now);
            }
            if (obstacle) {
                return *obstacle;
            }
            tables.exercises.revoke_idle_pupils_tokens(now);
            // One that is opened again long after its date still gives the pupils time.
            const Millis closes_at = std::max(due_at, now) + limits::late_work;
            tables.exercises.set_dates(found->key, due_at, is_open ? closes_at : Millis{0});
            return tables.exercises.find(request.assignment, now).value();
        });
    if (!changed) {
        co_return changed.error();
    }
    co_await pupils_.refresh();
    co_return proto::OneAssignment{*changed};
}

Handled<proto::AssignmentList> Assignments::handle(Caller caller, proto::AssignmentList request) {
    co_return co_await list(caller.user.id, request);
}

Handled<proto::AdminAssignments> Assignments::handle(Caller /*caller*/, proto::AdminAssignments request) {
    co_return co_await list(std::nullopt, request);
}

Task<Result<proto::AssignmentRows>> Assignments::list(std::optional<UserId> teacher, const proto::Paged& request) {
    const Result<Page> page = page_of(request);
    if (!page) {
        co_return page.error();
    }
    const Millis now = context_.calendar.now();
    auto found = co_await context_.storage.report(
        [&](Tables& tables) { return tables.exercises.assignments(teacher, *page, now); });
    co_return proto::AssignmentRows{std::move(found.rows), found.next};
}

} // namespace pairlez::app
