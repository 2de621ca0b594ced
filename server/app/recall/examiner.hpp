#pragma once

#include "server/app/recall/word_sources.hpp"

namespace pairlez::app {

/// Asks and marks the words of a lesson's check, or of a test that is an assignment. Everyone gets the same words and
/// the same choices, and nothing of their own history changes how they are marked.
class Examiner {
public:
    /// A check or a test, as far as one pupil has got with it.
    struct Paper {
        ExerciseRecord exercise;
        SharedLesson lesson; ///< A check's.
        std::vector<ExerciseWord> words;
        std::map<int, FirstAnswer> answers;

        const ExerciseWord* find(rules::WordId word) const;
        bool is_finished() const { return answers.size() >= words.size(); }
    };

    Examiner(const Context& context, LessonDirectory& lessons, DeckCache& decks, WordSources& sources)
        : context_(context), lessons_(lessons), decks_(decks), sources_(sources) {}

    /// The one that is named, or else the check that is on in the user's lesson, if there is one.
    Task<Result<std::optional<Paper>>> paper_of(const UserId& user, const std::optional<ExerciseId>& named);

    /// Those that are still to be answered, in an order of the pupil's own.
    Task<proto::Questions> questions(const User& user, const Paper& paper);

    /// A word that has been answered before gets the same reply again, and nothing changes.
    Task<Result<proto::Marked>> take_answer(const User& user, const Paper& paper, const proto::ReviewAnswer& request);

private:
    Task<WordToAsk> ready_to_ask(const User& user, const KnownWord& word);

    const Context& context_;
    LessonDirectory& lessons_;
    DeckCache& decks_;
    WordSources& sources_;
};

} // namespace pairlez::app
