#include "server/app/study/sittings.hpp"

#include "common/base/limits.hpp"
#include "server/app/recall/assigned_words.hpp"
#include "server/app/study/sitting_planner.hpp"

namespace pairlez::app {
namespace {

std::optional<Error> fault_in(const proto::StudyStart& request) {
    const Message range = msg::words_out_of_range(1, limits::words_in_a_sitting);
    if (const int size = request.size.value_or(1); size < 1 || size > limits::words_in_a_sitting) {
        return Error(ErrorCode::bad_request, range, "size");
    }
    const auto named = request.words ? std::ssize(*request.words) : 0;
    if (request.mode == StudyMode::practice && (named < 1 || named > limits::words_in_a_sitting)) {
        return Error(ErrorCode::bad_request, range, "words");
    }
    return std::nullopt;
}

/// Moves the sitting on by that answer.
void take_answer(rules::Sitting& sitting, Answering& answering, const proto::StudyAnswer& request,
                 const std::string& given, std::string id) {
    const StepKind kind = sitting.steps.front().kind;
    if (kind == StepKind::card) {
        answering.grade(request.grade.value_or(Mark::wrong));
    } else if (kind != StepKind::meet) {
        answering.mark(kind == StepKind::choose ? proto::AnswerStyle::choice : proto::AnswerStyle::typing, given);
    }
    if (sitting.answer(answering.reply().mark, kind == StepKind::card ? "" : given)) {
        answering.log(std::move(id));
    }
}

} // namespace

Handled<proto::StudyStart> Sittings::handle(Caller caller, proto::StudyStart request) {
    const Result<LocalTime> time = local_time(request, context_.calendar.now());
    if (!time) {
        co_return time.error();
    }
    constexpr std::size_t answers_that_it_costs = 5;
    if (auto refusal = fault_in(request)) {
        co_return *refusal;
    }
    if (auto refusal = allowances_.spend(Allowances::Kind::answers, caller.session, answers_that_it_costs)) {
        co_return *refusal;
    }
    const User& user = caller.user;
    if (request.exercise) {
        Result<proto::StudyStart> practice = co_await practice_for(user.id, *request.exercise);
        if (!practice) {
            co_return practice.error();
        }
        request = std::move(*practice);
    }
    const StudyMode mode = request.mode.value_or(StudyMode::today);
    Learner learner = co_await context_.storage.report([&](Tables& tables) { return tables.study.learner(user.id); });
    SittingPlanner planner(context_, sources_, user, learner, *time);
    SharedDeck deck;
    if (request.set) {
        deck = co_await sources_.use(user, *request.set);
    } else if (mode != StudyMode::practice) {
        deck = co_await planner.usual_deck();
    }
    if (!deck && request.set) {
        co_return no_such_set();
    }
    if (!deck && mode != StudyMode::today && mode != StudyMode::practice) {
        co_return Error(ErrorCode::bad_request, msg::choose_set_to_study, "set");
    }
    co_await follower_.follow(user);
    rules::Sitting sitting = co_await planner.plan(request, deck);
    if (deck && (mode == StudyMode::today || mode == StudyMode::learn)) {
        learner.set = deck->set().id;
    }
    co_await context_.storage.write([&](Tables& tables) {
        tables.study.save_learner(user.id, learner);
        tables.study.save_sitting(user.id, sitting);
    });
    co_return co_await presenter_.turn_of(user, sitting);
}

Handled<proto::StudyGet> Sittings::handle(Caller caller, proto::StudyGet /*request*/) {
    Result<rules::Sitting> sitting = co_await open(caller, 0);
    if (!sitting) {
        co_return sitting.error();
    }
    co_return co_await presenter_.turn_of(caller.user, *sitting);
}

Handled<proto::StudyAnswer> Sittings::handle(Caller caller, proto::StudyAnswer request) {
    const Result<LocalTime> time = local_time(request, context_.calendar.now());
    const Result<std::string> given = checked_answer(request.answer.value_or(""));
    if (!time || !given) {
        co_return time ? given.error() : time.error();
    }
    Result<rules::Sitting> sitting = co_await open(caller, 1);
    if (!sitting) {
        co_return sitting.error();
    }
    const User& user = caller.user;
    const std::optional<WordToAsk> asked = co_await presenter_.current_word(user, *sitting);
    // It was sent twice, or from a second device, or its word has been deleted.
    if (!asked || request.sitting != sitting->id || request.step != sitting->steps_done) {
        co_return co_await presenter_.turn_of(user, *sitting);
    }
    const StepKind kind = sitting->steps.front().kind;
    if (kind == StepKind::card && !request.grade) {
        co_return Error(ErrorCode::bad_request, msg::card_needs_grade, "grade");
    }
    Answering answering = co_await context_.storage.report(
        [&](Tables& tables) { return Answering(tables, user.id, *asked, *time, AnswerSource::sitting); });
    const std::string id = new_id(context_.random);
    proto::Marked marked = co_await context_.workers.run([&] {
        take_answer(*sitting, answering, request, *given, id);
        return answering.reply();
    });
    co_await context_.storage.write([&](Tables& tables) {
        answering.store(tables);
        tables.study.save_sitting(user.id, *sitting);
    });
    proto::StudyTurn turn = co_await presenter_.turn_of(user, *sitting);
    if (kind != StepKind::meet && sitting->mode != StudyMode::test) {
        turn.marked = std::move(marked);
    }
    co_return turn;
}

Handled<proto::StudyOverrule> Sittings::handle(Caller caller, proto::StudyOverrule request) {
    Result<rules::Sitting> sitting = co_await open(caller, 1);
    if (!sitting) {
        co_return sitting.error();
    }
    const User& user = caller.user;
    const std::optional<rules::Disputable> last = sitting->disputable;
    if (!last || request.sitting != sitting->id || request.step != sitting->steps_done - 1) {
        co_return Error(ErrorCode::conflict, msg::cannot_overrule, "step");
    }
    const std::optional<WordToAsk> asked = co_await presenter_.as_it_is_now(user, sitting->words.at(last->word));
    if (!asked) {
        co_return no_such_word();
    }
    const LocalTime time{context_.calendar.now()};
    const Answering answering = co_await context_.storage.report([&](Tables& tables) {
        Answering found(tables, user.id, *asked, time, AnswerSource::sitting);
        found.overrule(last->given, last->gave_the_mark);
        return found;
    });
    sitting->overrule();
    co_await context_.storage.write([&](Tables& tables) {
        answering.store(tables);
        tables.study.save_sitting(user.id, *sitting);
    });
    proto::StudyTurn turn = co_await presenter_.turn_of(user, *sitting);
    turn.marked = answering.reply();
    co_return turn;
}

Task<Result<proto::StudyStart>> Sittings::practice_for(const UserId& user, const ExerciseId& assignment) {
    constexpr std::size_t words_at_a_time = 10;
    const Result<ExerciseRecord> found = co_await assignment_of(context_, decks_, user, assignment, proto::Goal::learn);
    if (!found) {
        co_return found.error();
    }
    if (found->set_is_gone) {
        co_return Error(ErrorCode::not_found, msg::assigned_set_deleted, "exercise");
    }
    std::vector<KnownWord> words = co_await context_.storage.report([&](Tables& tables) {
        const std::vector<int> known = tables.marks.known(found->key, user);
        std::vector<KnownWord> next;
        for (const auto& [number, word] : tables.exercises.words(*found)) {
            if (next.size() < words_at_a_time && !std::ranges::binary_search(known, number)) {
                next.push_back(word);
            }
        }
        return next;
    });
    proto::StudyStart practice{{}, StudyMode::practice, found->set, StudyDirection::to_learnt};
    practice.words.emplace();
    for (const KnownWord& word : words) {
        practice.words->push_back(id_text(word.id(), word.language));
    }
    co_await context_.storage.write_play(
        [&](Tables& tables) { // Or a word that they have set aside could never be learnt.
            for (const KnownWord& word : words) {
                tables.words.set_suspended(user, word.id(), false);
            }
        });
    co_return practice;
}

Task<Result<rules::Sitting>> Sittings::open(const Caller& caller, std::size_t answers) {
    if (auto refusal = allowances_.spend(Allowances::Kind::answers, caller.session, answers)) {
        co_return *refusal;
    }
    co_await follower_.follow(caller.user);
    std::optional<rules::Sitting> sitting =
        co_await context_.storage.report([&](Tables& tables) { return tables.study.sitting(caller.user.id); });
    if (!sitting) {
        co_return Error(ErrorCode::not_found, msg::no_sitting);
    }
    co_return std::move(*sitting);
}

} // namespace pairlez::app
