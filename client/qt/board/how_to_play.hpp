#pragma once

#include "client/qt/board/sample_cards.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QCoreApplication>

namespace pairlez::qt {

/// The rules, for someone who has never played.
class HowToPlay : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HowToPlay)

public:
    HowToPlay() {
        setLayout(ui::column({new SampleCards(Mode::words, {108, 76}),
                              ui::paragraph(tr("Turn over two cards. If one is a word and the other its translation, "
                                               "you score and go again. If not, remember where they are."),
                                            "muted")},
                             12));
        setFixedWidth(370);
    }
};

} // namespace pairlez::qt
