#include "common/words/side_index.hpp"

#include "common/base/text.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace pairlez {
namespace {

/// A word that an entry offers, as two hashes. They are equal if it has no qualifier.
struct Sense {
    std::size_t word;
    std::size_t qualified;
};

std::vector<Sense> senses_of(const Entry& entry) {
    const std::hash<std::string> hash;
    std::vector<Sense> senses;
    for (const Alternative& alternative : entry.alternatives) {
        for (const std::string& form : alternative.forms) {
            // A question mark stays, since "Ça va ?" is not "Ça va."
            std::string key = text::key(form);
            key.resize(std::min(key.find_last_not_of(".! "), key.size()) + 1);
            const bool is_qualified = !alternative.qualifier.empty() && &form == &alternative.forms.front();
            senses.push_back({hash(key), hash(is_qualified ? key + '\t' + alternative.qualifier : key)});
        }
    }
    return senses;
}

} // namespace

bool can_mean_the_same(const Entry& one, const Entry& other) {
    const auto are_one = [](const Sense& a, const Sense& b) {
        return a.qualified == b.qualified || a.qualified == b.word || a.word == b.qualified;
    };
    const std::vector<Sense> senses = senses_of(one);
    return std::ranges::find_first_of(senses, senses_of(other), are_one) != senses.end();
}

SideIndex::SideIndex(std::span<const WordPair> pairs, std::string WordPair::* side, std::string_view language_tag,
                     Medium medium)
    : words_of_(pairs.size()) {
    std::vector<std::pair<int, Sense>> offered;
    boost::unordered_flat_set<std::size_t> unqualified;
    for (int pair = 0; pair < std::ssize(pairs); ++pair) {
        for (const Sense& sense : senses_of(parse_entry(pairs[pair].*side, language_tag))) {
            offered.emplace_back(pair, sense);
            if (sense.word == sense.qualified) {
                unqualified.insert(sense.word);
            }
        }
        for (const Side each : {Side::term, Side::translation}) {
            if (const std::optional<std::string>& id = pairs[pair].*slot_of(each, medium)) {
                const std::size_t hash = std::hash<std::string>()('\n' + *id); // No word has a line feed.
                offered.emplace_back(pair, Sense{hash, hash});
            }
        }
    }
    for (const auto& [pair, sense] : offered) {
        // A plain "you" could be either of "you (formal)" and "you (informal)", which makes all three one word.
        const auto [entry, is_new] = numbers_.try_emplace(
            unqualified.contains(sense.word) ? sense.word : sense.qualified, static_cast<int>(words()));
        if (is_new) {
            pairs_with_.emplace_back();
        }
        if (Numbers& with_it = pairs_with_[entry->second]; with_it.empty() || with_it.back() != pair) {
            with_it.push_back(pair);
            words_of_[pair].push_back(entry->second);
        }
    }
}

std::vector<int> SideIndex::pairs_like(const Entry& entry, std::size_t most) const {
    std::vector<int> pairs;
    for (const Sense& sense : senses_of(entry)) {
        const auto found = numbers_.find(numbers_.contains(sense.word) ? sense.word : sense.qualified);
        if (found == numbers_.end()) {
            continue;
        }
        for (const int pair : pairs_with_[found->second]) {
            if (pairs.size() == most) {
                return pairs;
            }
            if (std::ranges::find(pairs, pair) == pairs.end()) {
                pairs.push_back(pair);
            }
        }
    }
    return pairs;
}

} // namespace pairlez
