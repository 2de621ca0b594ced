#pragma once

#include "client/qt/sound/speech.hpp"
#include "common/game/game_view.hpp"
#include <QFrame>
#include <QPushButton>

namespace pairlez::qt {

/// The end of a game for a child who cannot read: stars, the pictures to press and hear, and one button to play again.
class PictureResults : public QFrame {
public:
    PictureResults(const GameView& view, bool is_finished, Speech& speech, QPushButton* again);
};

} // namespace pairlez::qt
