#pragma once

#include "server/rules/deck.hpp"

namespace pairlez::app {

struct KnownWord {
    WordFace term;
    WordFace translation;
    std::string language;
    std::optional<SetId> set;         ///< The set in which the user last met it.
    std::vector<std::string> mix_ups; ///< What they have taken for it, where that has been looked up.

    rules::WordId id() const { return rules::word_id(term, translation); }
    const WordFace& face(Side side) const { return side == Side::term ? term : translation; }

    /// The face as a client gets it.
    WordFace spoken_face(Side side) const { return word_face(face(side).text, face(side).lang, side); }
};

KnownWord word_in(const rules::Deck& deck, int pair);

/// The side in the language being learnt, which is the one that is usually asked for.
Side learnt_side(const KnownWord& word);

/// A question's `word`. It has the language too, since a pair may be learnt both ways round.
std::string id_text(rules::WordId word, const std::string& language);
std::pair<rules::WordId, std::string> id_from(const std::string& text);

} // namespace pairlez::app
