#include "server/app/recall/assigned_words.hpp"

#include "common/base/message_ids.hpp"
#include "server/rules/word_choice.hpp"

namespace pairlez::app {
namespace {

/// A test keeps a word that has left the set, since dropping it would change the marks that have been given.
std::vector<ExerciseWord> words_as_they_are(const rules::Deck& deck, const std::vector<ExerciseWord>& words,
                                            proto::Goal goal) {
    std::vector<WordPair> pairs;
    pairs.reserve(words.size());
    for (const auto& [number, word] : words) {
        pairs.push_back({word.term.text, word.translation.text});
    }
    std::vector<ExerciseWord> kept;
    for (auto word = words.begin(); const std::optional<int> pair : rules::find_again(deck, pairs)) {
        if (pair) {
            kept.push_back({word->number, word_in(deck, *pair)});
        } else if (goal == proto::Goal::test) {
            kept.push_back(*word);
        }
        ++word;
    }
    return kept;
}

} // namespace

Task<ExerciseRecord> after_following_its_set(const Context& context, DeckCache& decks, ExerciseRecord assignment) {
    if (!assignment.open) {
        co_return assignment;
    }
    const SharedDeck deck = co_await decks.load(assignment.set);
    if (!deck || deck->set().revision == assignment.set_revision) {
        co_return assignment;
    }
    const auto words =
        co_await context.storage.report([&](Tables& tables) { return tables.exercises.words(assignment); });
    const auto kept = co_await context.workers.run([&] { return words_as_they_are(*deck, words, assignment.goal); });
    // A set that has been emptied or rewritten is another set, and the marks so far must not go with it.
    if (2 * kept.size() < words.size()) {
        assignment.set_is_gone = true;
        co_return assignment;
    }
    const Millis now = context.calendar.now();
    co_return co_await context.storage.write([&](Tables& tables) {
        const std::optional<ExerciseRecord> current = tables.exercises.find(assignment.id, now);
        if (current && current->set_revision == assignment.set_revision) {
            tables.exercises.follow_set(assignment.key, deck->set(), kept);
        }
        return tables.exercises.find(assignment.id, now).value_or(assignment);
    });
}

Task<Result<ExerciseRecord>> assignment_of(const Context& context, DeckCache& decks, const UserId& pupil,
                                           const ExerciseId& id, proto::Goal goal) {
    const Millis now = context.calendar.now();
    const std::optional<ExerciseRecord> found = co_await context.storage.report([&](Tables& tables) {
        const std::optional<ExerciseRecord> any = tables.exercises.find(id, now);
        return any && any->class_ && any->class_ == tables.classes.class_of(pupil) ? any : std::nullopt;
    });
    if (found && !found->open) {
        co_return exercise_closed();
    }
    if (!found || found->goal != goal) {
        co_return no_such_exercise();
    }
    auto following = after_following_its_set(context, decks, *found);
    co_return co_await following;
}

Error no_such_exercise(const char* field) {
    return {ErrorCode::not_found, msg::no_such_exercise, field};
}

Error exercise_closed() {
    return {ErrorCode::conflict, msg::exercise_closed, "exercise"};
}

} // namespace pairlez::app
