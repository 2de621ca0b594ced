#include "server/rules/board_generator.hpp"

#include "server/rules/layout.hpp"
#include "server/rules/word_tally.hpp"

#include <algorithm>
#include <numeric>

namespace pairlez::rules {
namespace {

std::size_t fingerprint_of(std::string_view text) {
    return std::hash<std::string_view>{}(text);
}

std::vector<int> shuffled_indexes(std::size_t count, Random& random) {
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    std::shuffle(indexes.begin(), indexes.end(), random);
    return indexes;
}

/// Partners stand next to each other in `faces`.
Board lay_out(Mode mode, const std::vector<SharedFace>& faces, Random& random) {
    const Layout layout = layout_for(mode, static_cast<int>(faces.size()) / 2);
    Board board{.rows = layout.rows, .cols = layout.cols};
    for (const int index : shuffled_indexes(faces.size(), random)) {
        board.cards.emplace_back(layout.places[board.cards.size()], index / 2, faces[index]);
    }
    return board;
}

} // namespace

Deck::Deck(WordSet set) : set_(std::move(set)), graph_(set_.pairs) {
    for (const WordPair& pair : set_.pairs) {
        fingerprints_.push_back(fingerprint_of(pair_key(pair)));
        faces_.push_back(std::make_shared<const Face>(WordFace{pair.term, set_.from, Side::term}));
        faces_.push_back(std::make_shared<const Face>(WordFace{pair.translation, set_.to, Side::translation}));
    }
}

Board BoardGenerator::deal_words(const Deck& deck, int pairs, Random& random) const {
    std::vector<SharedFace> faces;
    for (const int index : deck.graph().choose(freshest_first(deck.fingerprints(), random), pairs)) {
        const auto term = deck.faces().begin() + (std::ptrdiff_t{2} * index);
        faces.insert(faces.end(), term, term + 2);
    }
    return lay_out(Mode::words, faces, random);
}

Board BoardGenerator::deal_pictures(int pairs, Random& random) const {
    std::vector<std::size_t> fingerprints;
    std::ranges::transform(picture_names, std::back_inserter(fingerprints), fingerprint_of);
    const std::vector<int> order = freshest_first(fingerprints, random);
    std::vector<SharedFace> faces;
    for (const int index : std::span(order).first(pairs)) {
        faces.insert(faces.end(), 2, std::make_shared<const Face>(PictureFace{std::string(picture_names.at(index))}));
    }
    return lay_out(Mode::pictures, faces, random);
}

Board BoardGenerator::deal_numbers(int pairs, Random& random) {
    std::vector<SharedFace> faces;
    for (int number = 1; number <= pairs; ++number) {
        faces.insert(faces.end(), 2, std::make_shared<const Face>(NumberFace{number}));
    }
    return lay_out(Mode::numbers, faces, random);
}

void BoardGenerator::remember(const Board& board) {
    ++boards_;
    for (const WordTally& word : words_on(board)) {
        last_dealt_[fingerprint_of(pair_key({word.term.text, word.translation.text}))] = boards_;
    }
    for (const Card& card : board.cards) {
        if (const auto* face = std::get_if<PictureFace>(&card.face())) {
            last_dealt_[fingerprint_of(face->picture)] = boards_;
        }
    }
}

std::vector<int> BoardGenerator::freshest_first(const std::vector<std::size_t>& fingerprints, Random& random) const {
    std::vector<int> order = shuffled_indexes(fingerprints.size(), random);
    std::ranges::stable_sort(order, {}, [&](int index) {
        const auto found = last_dealt_.find(fingerprints[index]);
        return found == last_dealt_.end() ? 0 : found->second;
    });
    return order;
}

} // namespace pairlez::rules
