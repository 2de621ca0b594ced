#include "server/rules/deck.hpp"

namespace pairlez::rules {

Deck::Deck(WordSet set, bool is_vetted)
    : set_(std::move(set)), graph_(set_.pairs, set_.from, set_.to),
      facts_(std::make_shared<const DeckFacts>(
          DeckFacts{set_, graph_.capacity(), graph_.capacity(Showing::picture_word)})),
      suits_a_class_(is_vetted || uploaded_media(set_.pairs).empty()) {
    constexpr std::size_t bytes_beside_the_text = 1000;
    constexpr std::size_t bytes_of_an_indexed_word = 80;
    for (const WordPair& pair : set_.pairs) {
        const WordFace term = with_media(word_face(pair.term, set_.from, Side::term), pair);
        const WordFace translation = with_media(word_face(pair.translation, set_.to, Side::translation), pair);
        ids_.push_back(word_id(term, translation));
        indexes_.emplace(ids_.back(), static_cast<int>(ids_.size()) - 1);
        faces_.push_back(std::make_shared<const Face>(term));
        faces_.push_back(std::make_shared<const Face>(translation));
        bytes_ += bytes_beside_the_text + (3 * size_as_json(pair));
    }
    const std::size_t words = graph_.index_of(Side::term).words() + graph_.index_of(Side::translation).words();
    bytes_ += bytes_beside_the_text + (bytes_of_an_indexed_word * words);
}

std::optional<int> Deck::find(WordId word) const {
    const auto found = indexes_.find(word);
    return found == indexes_.end() ? std::nullopt : std::optional(found->second);
}

const WordFace& Deck::face(int pair, Side side) const {
    return std::get<WordFace>(*faces_.at((2 * static_cast<std::size_t>(pair)) + static_cast<std::size_t>(side)));
}

std::vector<WordFace> Deck::partners_of(const WordFace& face, std::size_t most) const {
    const Entry entry = parse_entry(face.text, face.lang);
    std::vector<WordFace> partners;
    for (const Side side : {Side::term, Side::translation}) {
        if (primary_subtag(side == Side::term ? set_.from : set_.to) != primary_subtag(face.lang)) {
            continue;
        }
        for (const int pair : graph_.index_of(side).pairs_like(entry, most)) {
            if (can_mean_the_same(entry, parse_entry(this->face(pair, side).text, face.lang))) {
                partners.push_back(this->face(pair, opposite(side)));
            }
        }
    }
    return partners;
}

const Vocabulary& Deck::vocabulary() const {
    std::call_once(has_vocabulary_, [this] {
        for (const SharedFace& each : faces_) {
            vocabulary_.add(std::get<WordFace>(*each));
        }
    });
    return vocabulary_;
}

} // namespace pairlez::rules
