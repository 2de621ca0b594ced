#pragma once

#include "proto/reviews.hpp"

namespace pairlez::qt {

struct GivenAnswer {
    proto::AnswerStyle style = proto::AnswerStyle::choice;
    std::string text; ///< Empty for "I don't know".
};

struct MarkedAnswer {
    proto::Question question;
    GivenAnswer given;
    proto::Marked marked;

    WordFace expected() const {
        return {.text = marked.expected, .lang = question.answer_lang, .image = marked.image, .audio = marked.audio};
    }
};

} // namespace pairlez::qt
