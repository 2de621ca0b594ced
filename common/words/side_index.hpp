#pragma once

#include "common/words/entry.hpp"
#include "common/words/media.hpp"
#include "common/words/word_set.hpp"

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace pairlez {

/// Whether both entries offer one word, and no brackets tell the two apart.
bool can_mean_the_same(const Entry& one, const Entry& other);

/// The words on one side of a set, numbered from 0, and the pairs that offer each.
class SideIndex {
public:
    using Numbers = boost::container::small_vector<int, 2>;

    /// Each pair's files of the `medium` count among its words, so two pairs that share one never share a board.
    SideIndex(std::span<const WordPair> pairs, std::string WordPair::* side, std::string_view language_tag,
              Medium medium);

    std::size_t words() const { return pairs_with_.size(); }
    const Numbers& words_of(int pair) const { return words_of_[pair]; }
    const Numbers& pairs_with(int word) const { return pairs_with_[word]; }

    /// Up to `most` pairs that offer one of the entry's words.
    std::vector<int> pairs_like(const Entry& entry, std::size_t most) const;

private:
    boost::unordered_flat_map<std::size_t, int> numbers_; ///< By the hash of a word.
    std::vector<Numbers> words_of_;
    std::vector<Numbers> pairs_with_;
};

} // namespace pairlez
