#include "server/app/ports/known_word.hpp"

#include <fmt/core.h>

#include <charconv>

namespace pairlez::app {

KnownWord word_in(const rules::Deck& deck, int pair) {
    return {deck.face(pair, Side::term), deck.face(pair, Side::translation), deck.set().language, deck.set().id};
}

Side learnt_side(const KnownWord& word) {
    const auto is_learnt = [&](const WordFace& face) {
        return primary_subtag(face.lang) == primary_subtag(word.language);
    };
    return is_learnt(word.term) && !is_learnt(word.translation) ? Side::term : Side::translation;
}

std::string id_text(rules::WordId word, const std::string& language) {
    return fmt::format("{:016x}/{}", static_cast<std::uint64_t>(word), language);
}

std::pair<rules::WordId, std::string> id_from(const std::string& text) {
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number, 16);
    return {static_cast<rules::WordId>(number), text.substr(text.find('/') + 1)};
}

} // namespace pairlez::app
