#include "server/app/game_records.hpp"

#include "common/text.hpp"
#include "common/word_set.hpp"

namespace pairlez::app {
namespace {

std::string word_key(const rules::WordTally& word) {
    const auto side = [](const WordFace& face) { return primary_subtag(face.lang) + ':' + text::key(face.text); };
    const std::string term = side(word.term);
    const std::string translation = side(word.translation);
    return std::min(term, translation) + '\t' + std::max(term, translation);
}

} // namespace

std::optional<GameEnd> end_of(const rules::Game& game, Millis at) {
    if (game.result() == nullptr) {
        return std::nullopt;
    }
    GameEnd end{.over = *game.result(), .at = at};
    for (Seat seat = 0; seat < game.setup().seats; ++seat) {
        for (const rules::WordTally& word : rules::word_tallies(game, seat)) {
            end.words.push_back({seat, word_key(word), word});
        }
    }
    return end;
}

} // namespace pairlez::app
