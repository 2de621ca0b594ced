#pragma once

#include "common/words/pair_graph.hpp"
#include "server/rules/card.hpp"
#include "server/rules/vocabulary.hpp"
#include "server/rules/word_id.hpp"

#include <mutex>

namespace pairlez::rules {

/// What a room needs to know of its set between deals.
struct DeckFacts {
    SetSummary summary;
    int capacity = 0; ///< The most pairs that a board can have.
    int capacity_with_pictures = 0;
    bool withholds_pictures = false; ///< From a class, since the set is not a teacher's.

    int capacity_for(Showing showing) const { return needs_pictures(showing) ? capacity_with_pictures : capacity; }
};
using SharedFacts = std::shared_ptr<const DeckFacts>;

/// A word set, made ready for dealing and asking once, and shared by all who use it.
class Deck {
public:
    /// A set is vetted if a teacher or an admin has the say over it.
    explicit Deck(WordSet set, bool is_vetted = true);

    /// Whether a class may see and hear its media. Anyone can make a set, and change it in the middle of a lesson.
    bool suits_a_class() const { return suits_a_class_; }

    const WordSet& set() const { return set_; }
    const PairGraph& graph() const { return graph_; }
    const SharedFacts& facts() const { return facts_; }

    /// Roughly the memory that it takes.
    std::size_t bytes() const { return bytes_; }

    /// One for each pair, so that a room knows a word again after the set has changed.
    const std::vector<WordId>& ids() const { return ids_; }

    /// The index of that pair.
    std::optional<int> find(WordId word) const;

    /// Each pair's term, and then its translation.
    const std::vector<SharedFace>& faces() const { return faces_; }
    const WordFace& face(int pair, Side side) const;

    /// The cards that the set pairs with this one, or with another of the same meaning.
    std::vector<WordFace> partners_of(const WordFace& face, std::size_t most) const;

    /// It is made when it is first asked for, on any thread.
    const Vocabulary& vocabulary() const;

private:
    WordSet set_;
    PairGraph graph_;
    std::vector<WordId> ids_;
    boost::unordered_flat_map<WordId, int> indexes_;
    std::vector<SharedFace> faces_;
    SharedFacts facts_;
    bool suits_a_class_;
    std::size_t bytes_ = 0;
    mutable std::once_flag has_vocabulary_;
    mutable Vocabulary vocabulary_;
};

} // namespace pairlez::rules
