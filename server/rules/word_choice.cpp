#include "server/rules/word_choice.hpp"

#include "server/rules/respelling.hpp"

#include <set>

namespace pairlez::rules {

std::vector<std::optional<int>> find_again(const Deck& deck, std::span<const WordPair> chosen) {
    const auto term = [&](const WordPair& pair) { return WordFace{pair.term, deck.set().from}; };
    const auto translation = [&](const WordPair& pair) {
        return WordFace{pair.translation, deck.set().to, Side::translation};
    };
    std::set<int> taken;
    const auto if_new = [&](std::optional<int> pair) {
        return pair && taken.insert(*pair).second ? pair : std::nullopt;
    };
    std::vector<std::optional<int>> found;
    for (const WordPair& pair : chosen) {
        found.push_back(if_new(deck.find(word_id(term(pair), translation(pair)))));
    }
    if (taken.size() < chosen.size()) {
        const Respellings respellings(deck, false);
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            if (!found[index]) {
                found[index] = if_new(respellings.of(term(chosen[index]), translation(chosen[index])));
            }
        }
    }
    return found;
}

WordSet part_of(const Deck& deck, std::span<const int> pairs) {
    WordSet part{static_cast<const SetSummary&>(deck.set())};
    for (const int pair : pairs) {
        part.pairs.push_back(deck.set().pairs.at(pair));
    }
    part.size = static_cast<int>(pairs.size());
    return part;
}

} // namespace pairlez::rules
