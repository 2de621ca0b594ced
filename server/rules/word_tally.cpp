#include "server/rules/word_tally.hpp"

namespace pairlez::rules {

std::vector<WordTally> words_on(const Board& board) {
    std::vector<WordTally> words;
    for (const Card& card : board.cards) {
        if (const auto* face = std::get_if<WordFace>(&card.face())) {
            words.resize(board.cards.size() / 2);
            WordTally& word = words[card.pair()];
            (face->side == Side::term ? word.term : word.translation) = *face;
        }
    }
    return words;
}

std::vector<WordTally> word_tallies(const Game& game, Seat seat) {
    std::vector<WordTally> words = words_on(game.board());
    for (int pair = 0; pair < std::ssize(words); ++pair) {
        words[pair].tally = game.tally(seat, pair);
    }
    std::erase_if(words, [](const WordTally& word) { return word.tally == Tally{}; });
    return words;
}

} // namespace pairlez::rules
