#pragma once

#include "client/qt/base/wording.hpp"
#include "client/qt/recall/word_tile.hpp"

namespace pairlez::qt {

/// A lesson's words, each with a button that says it.
inline QWidget* lesson_word_list(const std::vector<proto::LessonWord>& words, Speech& speech, const char* name) {
    QBoxLayout* tiles = ui::column({}, 8);
    for (const proto::LessonWord& word : words) {
        WordFace spoken = word.learnt;
        spoken.image = word.known.image ? word.known.image : spoken.image;
        tiles->addWidget(word_tile(Wording::pair(word.known.text, word.learnt.text), "", speech, spoken));
    }
    QWidget* list = ui::scroller(ui::column({tiles, ui::stretch}, 0));
    list->setObjectName(name);
    return list;
}

} // namespace pairlez::qt
