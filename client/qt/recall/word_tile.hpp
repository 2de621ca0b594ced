#pragma once

#include "client/qt/media/picture_view.hpp"
#include "client/qt/sound/speak_button.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

/// A pair in a list, with a note under it and a button that says `spoken`. `lead` stands before it, if there is one.
inline QWidget* word_tile(const QString& pair, const QString& note, Speech& speech, const WordFace& spoken,
                          QWidget* lead = nullptr) {
    QBoxLayout* lines = ui::column({ui::paragraph(pair, "strong", "pair")}, 0);
    if (!note.isEmpty()) {
        lines->addWidget(ui::paragraph(note, "caption", "note"));
    }
    QBoxLayout* row = ui::row({{lines, 1}, new SpeakButton(speech, spoken)}, 8);
    if (spoken.image && lead == nullptr) {
        lead = new PictureView(speech.media(), *spoken.image, {44, 44});
    }
    if (lead != nullptr) {
        row->insertWidget(0, lead);
    }
    QFrame* tile = ui::panel(row, 0, "inset");
    row->setContentsMargins(14, 8, 6, 8);
    return tile;
}

} // namespace pairlez::qt
