#pragma once

#include "client/qt/sound/speech.hpp"
#include "common/game/game_view.hpp"
#include <QFrame>
#include <QPushButton>

namespace pairlez::qt {

/// After a game for a child who cannot read: the pictures that they found, to press and hear.
class PictureResults : public QFrame {
public:
    PictureResults(const GameView& view, Speech& speech);
};

} // namespace pairlez::qt
