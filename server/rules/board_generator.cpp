#include "server/rules/board_generator.hpp"

#include "server/rules/layout.hpp"
#include "server/rules/word_tally.hpp"

#include <algorithm>
#include <numeric>

namespace pairlez::rules {
namespace {

WordId picture_id(std::string_view name) {
    return WordId{stable_hash(name)};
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

Board BoardGenerator::deal_words(const Deck& deck, int pairs, Random& random, const Focus& focus,
                                 CardStyle style) const {
    std::vector<bool> is_first(deck.ids().size());
    for (const int index : focus.first) {
        is_first[index] = true;
    }
    std::vector<int> order = focus.first;
    std::ranges::copy_if(freshest_first(deck.ids(), focus.known, random), std::back_inserter(order),
                         [&](int index) { return !is_first[index]; });
    std::vector<SharedFace> faces;
    for (const int index : deck.graph().choose(std::move(order), pairs, style.showing)) {
        std::ranges::move(cards_of(deck, index, style), std::back_inserter(faces));
    }
    return lay_out(Mode::words, faces, random);
}

Board BoardGenerator::deal_pictures(int pairs, Random& random) const {
    std::vector<WordId> ids;
    std::ranges::transform(picture_names, std::back_inserter(ids), picture_id);
    const std::vector<int> order = freshest_first(ids, {}, random);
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
    last_dealt_.reserve(board.cards.size() / 2);
    for (const WordTally& word : words_on(board)) {
        last_dealt_[word_id(word.term, word.translation)] = boards_;
    }
    for (const Card& card : board.cards) {
        if (const auto* face = std::get_if<PictureFace>(&card.face())) {
            last_dealt_[picture_id(face->picture)] = boards_;
        }
    }
}

std::vector<int> BoardGenerator::freshest_first(const std::vector<WordId>& ids, const std::vector<bool>& known,
                                                Random& random) const {
    std::vector<int> staleness(ids.size());
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const auto found = last_dealt_.find(ids[index]);
        const int last_board = found == last_dealt_.end() ? 0 : found->second;
        staleness[index] = (2 * last_board) + (!known.empty() && known[index] ? 1 : 0);
    }
    std::vector<int> order = shuffled_indexes(ids.size(), random);
    std::ranges::stable_sort(order, {}, [&](int index) { return staleness[index]; });
    return order;
}

} // namespace pairlez::rules
