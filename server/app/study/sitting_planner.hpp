#pragma once

#include "proto/study.hpp"
#include "server/app/recall/answering.hpp"
#include "server/app/recall/word_sources.hpp"

namespace pairlez::app {

inline constexpr int due_words_in_a_sitting = 50;

/// Chooses the words and the steps of one learner's next sitting. It lasts for one request.
class SittingPlanner {
public:
    SittingPlanner(const Context& context, WordSources& sources, const User& user, const Learner& learner,
                   const LocalTime& time)
        : context_(context), sources_(sources), user_(user), learner_(learner), time_(time), random_(context.random()) {
    }

    /// Where new words come from: the set that the learner has chosen, or else the one that they used last. Or null.
    Task<SharedDeck> usual_deck();

    int new_words_left() const;

    /// Only Today and practice can do without a `deck`.
    Task<rules::Sitting> plan(const proto::StudyStart& request, const SharedDeck& deck);

private:
    struct Pick {
        KnownWord word;
        bool is_new = false;
    };

    Task<std::vector<Pick>> due_and_new(const proto::StudyStart& request, const SharedDeck& deck);
    std::vector<Pick> round_the_set(Tables& tables, const rules::Deck& deck, StudyMode mode, int size);
    std::vector<Pick> named(Tables& tables, const rules::Deck* deck, const std::vector<std::string>& ids) const;

    const Context& context_;
    WordSources& sources_;
    const User& user_;
    const Learner& learner_;
    const LocalTime& time_;
    std::mt19937_64 random_;
};

/// A board for about that many studied words. Nothing if the set is too small for any.
std::optional<proto::GameOffer> game_offer(const rules::Deck& deck, int words);

/// Blank for a word that has not been met.
const rules::WordMemory& memory_in(const rules::History& history, rules::WordId word);

} // namespace pairlez::app
