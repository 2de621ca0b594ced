#include "common/game/face.hpp"

#include "common/words/entry.hpp"

namespace pairlez {

WordFace word_face(std::string text, std::string language_tag, Side side) {
    std::string spoken = parse_entry(text, language_tag).spoken;
    const bool differs = spoken != text;
    return {std::move(text), std::move(language_tag), side, differs ? std::optional(std::move(spoken)) : std::nullopt};
}

WordFace with_media(WordFace face, const WordPair& pair) {
    face.image = pair.*slot_of(face.side, Medium::picture);
    face.audio = pair.*slot_of(face.side, Medium::sound);
    return face;
}

} // namespace pairlez
