#include "server/rules/word_tally.hpp"

#include <algorithm>

namespace pairlez::rules {
namespace {

std::vector<WordTally> shown_with_tallies(std::vector<WordTally> words, const Game& game, Seat seat) {
    std::vector<WordTally> shown;
    for (int pair = 0; pair < std::ssize(words); ++pair) {
        const auto was_up = [pair](const Card& card) {
            return card.pair() == pair && (card.was_shown() || card.state() == CardState::up);
        };
        if (std::ranges::any_of(game.board().cards, was_up)) {
            shown.emplace_back(std::move(words[pair])).tally = game.tally(seat, pair);
        }
    }
    return shown;
}

} // namespace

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
    return shown_with_tallies(words_on(game.board()), game, seat);
}

Result<std::vector<WordTally>> words_looked_back_on(const Game& dealt, std::span<const Move> moves, Seat seat) {
    std::vector<WordTally> words = words_on(dealt.board());
    Game game = dealt;
    for (const Move& move : moves) {
        const auto* awaiting = std::get_if<AwaitingSecond>(&game.phase());
        const int pair = awaiting != nullptr ? game.board().cards[awaiting->first].pair() : 0;
        const Tally before = game.tally(seat, pair);
        Result<Step> step = std::move(game).apply(move.command, move.played);
        if (!step) {
            return step.error();
        }
        game = std::move(step->game);
        const auto* flip = std::get_if<Flip>(&move.command);
        if (flip != nullptr && !words.empty() && game.tally(seat, pair).misses() > before.misses()) {
            if (const Card& chosen = game.board().cards[flip->card]; chosen.was_shown()) {
                words[pair].taken_for.push_back(std::get<WordFace>(chosen.face()).text);
            }
        }
    }
    words = shown_with_tallies(std::move(words), game, seat);
    std::ranges::stable_sort(words, {}, [](const WordTally& word) {
        return std::tuple(-word.tally.misses(), word.tally.recalls, word.tally.matches);
    });
    return words;
}

} // namespace pairlez::rules
