#include "server/rules/showing.hpp"

#include <algorithm>

namespace pairlez::rules {

std::array<SharedFace, 2> cards_of(const Deck& deck, int pair, CardStyle style) {
    if (style.showing == Showing::words && style.has_media) {
        const std::size_t first = 2 * static_cast<std::size_t>(pair);
        return {deck.faces().at(first), deck.faces().at(first + 1)};
    }
    std::array faces{deck.face(pair, Side::term), deck.face(pair, Side::translation)};
    const auto is_learnt = [&](const WordFace& face) {
        return primary_subtag(face.lang) == primary_subtag(deck.set().language);
    };
    const bool learns_the_term = is_learnt(faces[0]) && !is_learnt(faces[1]);
    WordFace& learnt = faces.at(learns_the_term ? 0 : 1);
    WordFace& known = faces.at(learns_the_term ? 1 : 0);
    const std::optional<std::string> picture = known.image ? known.image : learnt.image;
    known.image.reset();
    learnt.image.reset();
    if (!style.has_media) {
        known.audio.reset();
        learnt.audio.reset();
    }
    if (needs_pictures(style.showing)) {
        known.image = picture;
        known.only = Medium::picture;
    }
    if (style.showing == Showing::two_pictures) {
        learnt.image = picture;
    } else if (style.showing == Showing::sound_word || style.showing == Showing::picture_sound) {
        learnt.only = Medium::sound;
    }
    return {std::make_shared<const Face>(faces[0]), std::make_shared<const Face>(faces[1])};
}

Showing showing_of(const Board& board) {
    bool has_picture_cards = false;
    bool has_sound_cards = false;
    bool has_words_with_pictures = false;
    for (const Card& card : board.cards) {
        if (const auto* word = std::get_if<WordFace>(&card.face())) {
            has_picture_cards = has_picture_cards || word->only == Medium::picture;
            has_sound_cards = has_sound_cards || word->only == Medium::sound;
            has_words_with_pictures = has_words_with_pictures || (word->image && !word->only);
        }
    }
    if (has_sound_cards) {
        return has_picture_cards ? Showing::picture_sound : Showing::sound_word;
    }
    if (has_picture_cards) {
        return has_words_with_pictures ? Showing::two_pictures : Showing::picture_word;
    }
    return Showing::words;
}

std::vector<std::string> media_on(const Board& board) {
    std::vector<std::string> ids;
    for (const Card& card : board.cards) {
        if (const auto* word = std::get_if<WordFace>(&card.face())) {
            for (const std::optional<std::string>* id : {&word->image, &word->audio}) {
                if (*id) {
                    ids.push_back(**id);
                }
            }
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

} // namespace pairlez::rules
