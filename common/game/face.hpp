#pragma once

#include "common/words/media.hpp"
#include "common/words/side.hpp"

#include <boost/describe/class.hpp>

#include <optional>
#include <string>
#include <variant>

namespace pairlez {

struct WordFace {
    std::string text;
    std::string lang;
    Side side = Side::term;
    std::optional<std::string> spoken; ///< What to say aloud, where that is not the text: see word_face().
    std::optional<std::string> image;  ///< These two are media ids.
    std::optional<std::string> audio;
    std::optional<Medium> only; ///< On a card: show just that, and the text only where it cannot be seen or heard.
    bool operator==(const WordFace&) const = default;
};
BOOST_DESCRIBE_STRUCT(WordFace, (), (text, lang, side, spoken, image, audio, only))

/// The face of a card with that text, which says how to speak it if that differs.
WordFace word_face(std::string text, std::string language_tag, Side side);

/// With the picture and the recording that its side of the pair has.
WordFace with_media(WordFace face, const WordPair& pair);

struct PictureFace {
    std::string picture;
    bool operator==(const PictureFace&) const = default;
};
BOOST_DESCRIBE_STRUCT(PictureFace, (), (picture))

struct NumberFace {
    int number = 0;
    bool operator==(const NumberFace&) const = default;
};
BOOST_DESCRIBE_STRUCT(NumberFace, (), (number))

/// What a card shows when it is turned up.
using Face = std::variant<WordFace, PictureFace, NumberFace>;

} // namespace pairlez
