#include "server/rules/reading_time.hpp"

#include "common/base/limits.hpp"
#include "common/base/text.hpp"

#include <algorithm>

namespace pairlez::rules {

Millis extra_reading_time(const Game& game) {
    constexpr int usual_length = 30;
    int longest = usual_length;
    for (const Card& card : game.board().cards) {
        const auto* word = card.state() == CardState::up ? std::get_if<WordFace>(&card.face()) : nullptr;
        if (word != nullptr && word->only != Medium::picture) {
            longest = std::max(longest, static_cast<int>(text::length(word->text)));
        }
    }
    const Millis pause = game.setup().reveal;
    return std::max(std::min<Millis>(pause * longest / usual_length, limits::reveal), pause) - pause;
}

} // namespace pairlez::rules
