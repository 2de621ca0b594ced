#include "server/app/lessons/chosen_words.hpp"

#include <numeric>

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "server/app/ports/tables.hpp"
#include "server/rules/word_choice.hpp"

namespace pairlez::app {

Result<std::vector<int>> checked_choice(const rules::Deck& deck, const std::vector<WordPair>& words, int fewest,
                                        int most) {
    const Error out_of_range(ErrorCode::bad_request, msg::choose_words_between(fewest, most), "words");
    if (std::ssize(words) > most) {
        return out_of_range;
    }
    std::vector<int> pairs;
    for (const WordPair& word : words) {
        const bool fits = std::max(word.term.size(), word.translation.size()) <= 4 * limits::word_length;
        const std::optional<int> pair =
            fits ? deck.find(rules::word_id({word.term, deck.set().from}, {word.translation, deck.set().to}))
                 : std::nullopt;
        if (!pair) {
            const std::string shown(text::first_of(word.term, limits::word_length));
            return Error(ErrorCode::not_found, msg::word_not_in_set(text::harmless(shown)), "words");
        }
        if (std::ranges::count(pairs, *pair) == 0) {
            pairs.push_back(*pair);
        }
    }
    return std::ssize(pairs) < fewest ? Result<std::vector<int>>(out_of_range) : pairs;
}

LessonDeck::LessonDeck(const SharedDeck& whole, std::vector<WordPair> words)
    : chosen(std::move(words)), deck(whole), facts(facts_of(whole)) {
    if (!whole) {
        return;
    }
    std::vector<int> pairs;
    for (const std::optional<int> pair : rules::find_again(*whole, chosen)) {
        if (pair) {
            pairs.push_back(*pair);
        }
    }
    is_part = !pairs.empty();
    if (is_part) {
        deck = std::make_shared<const rules::Deck>(rules::part_of(*whole, pairs), whole->suits_a_class());
    }
    const bool withholds = !deck->suits_a_class();
    facts = std::make_shared<const rules::DeckFacts>(rules::DeckFacts{
        whole->set(), deck->facts()->capacity, withholds ? 0 : deck->facts()->capacity_with_pictures, withholds});
}

Task<LessonDeck> lesson_deck_of(const Context& context, const SharedDeck& whole, const std::vector<WordPair>& words) {
    if (words.empty()) {
        co_return LessonDeck(whole, words);
    }
    co_return co_await context.workers.run([&] { return LessonDeck(whole, words); });
}

proto::LessonWord lesson_word(const KnownWord& word) {
    const Side learnt = learnt_side(word);
    return {id_text(word.id(), word.language), word.spoken_face(opposite(learnt)), word.spoken_face(learnt)};
}

ExerciseRecord exercise_on(const SetSummary& set, proto::Goal goal, rules::Random& random, Millis now) {
    ExerciseRecord exercise{{.id = ExerciseId(new_id(random)),
                             .goal = goal,
                             .set = set.id,
                             .set_name = set.name,
                             .language = set.language,
                             .created_at = now}};
    exercise.set_revision = set.revision;
    exercise.from = set.from;
    exercise.to = set.to;
    return exercise;
}

Result<std::vector<KnownWord>> words_of_test(const rules::Deck& deck, const proto::TestPlan& plan,
                                             std::vector<int> usual, int usual_size, rules::Random& random) {
    const bool is_chosen = plan.words && !plan.words->empty();
    if (is_chosen) {
        Result<std::vector<int>> chosen = checked_choice(deck, *plan.words, 1, limits::words_in_a_test);
        if (!chosen) {
            return chosen.error();
        }
        usual = std::move(*chosen);
    }
    const int size = plan.size.value_or(is_chosen ? static_cast<int>(usual.size()) : usual_size);
    if (size < 1 || size > limits::words_in_a_test || deck.set().size == 0) {
        return Error(ErrorCode::bad_request, msg::choose_words_between(1, limits::words_in_a_test), "size");
    }
    if (!is_chosen) {
        std::vector<int> others(deck.set().size);
        std::iota(others.begin(), others.end(), 0);
        std::ranges::shuffle(others, random);
        usual.insert(usual.end(), others.begin(), others.end());
    }
    std::vector<KnownWord> words;
    std::set<rules::WordId> taken;
    for (const int pair : usual) {
        if (std::ssize(words) < size && taken.insert(deck.ids()[pair]).second) {
            words.push_back(word_in(deck, pair));
        }
    }
    return words;
}

std::optional<Error> refusal_if_gradebook_full(Tables& tables, const std::optional<ClassId>& id) {
    if (id && tables.exercises.count(*id) >= limits::exercises_of_a_class) {
        return Error(ErrorCode::bad_request, msg::gradebook_full(limits::exercises_of_a_class));
    }
    return std::nullopt;
}

} // namespace pairlez::app
