#pragma once

#include "proto/lesson_view.hpp"
#include "server/app/ports/exercise_tables.hpp"
#include "server/app/rooms/deck_cache.hpp"

/// The words that a teacher picks from a set: for a lesson, a check or an assignment.
namespace pairlez::app {

/// Where the deck has each of them, or what is wrong with the choice.
Result<std::vector<int>> checked_choice(const rules::Deck& deck, const std::vector<WordPair>& words, int fewest,
                                        int most);

/// What a lesson deals from: today's words, or else the whole set.
struct LessonDeck {
    /// It may take a while, so call it on the workers. Words that the set has lost are left out.
    LessonDeck(const SharedDeck& whole, std::vector<WordPair> words);

    std::vector<WordPair> chosen;
    SharedDeck deck;          ///< Null once the set has been deleted.
    rules::SharedFacts facts; ///< The whole set's summary, with the largest board that `deck` fills.
    bool is_part = false;
};

Task<LessonDeck> lesson_deck_of(const Context& context, const SharedDeck& whole, const std::vector<WordPair>& words);

proto::LessonWord lesson_word(const KnownWord& word);

/// A new exercise on that set, which still needs its target and its class or lesson.
ExerciseRecord exercise_on(const SetSummary& set, proto::Goal goal, rules::Random& random, Millis now);

/// The plan's words, or else those of the deck: `usual` first, and others by chance.
Result<std::vector<KnownWord>> words_of_test(const rules::Deck& deck, const proto::TestPlan& plan,
                                             std::vector<int> usual, int usual_size, rules::Random& random);

/// Refuses once the class has as many exercises as it may.
std::optional<Error> refusal_if_gradebook_full(Tables& tables, const std::optional<ClassId>& id);

} // namespace pairlez::app
