#pragma once

#include "client/qt/board/card_text.hpp"
#include "client/qt/media/image.hpp"
#include "common/game/game_events.hpp"
#include "common/game/mode.hpp"

#include <QWidget>

namespace pairlez::qt {

/// Paints a card's back, with the ornament if there is one and otherwise with its position.
void paint_back(QPainter& painter, QSize card, const QString& position, QColor colour, const Image* ornament);

/// `outcome` colours the border, once the turn has one. A word shows under its `picture`, unless the card is only a
/// picture.
void paint_face(QPainter& painter, QSize card, const QString& position, const Face& face, const FittedText& text,
                const Image* picture, std::optional<Outcome> outcome);

/// A card that is only heard.
void paint_sound_face(QPainter& painter, QSize card, std::optional<Outcome> outcome);

/// The faint outline that a removed card leaves.
void paint_gap(QPainter& painter, const QRect& place);

/// A pair of that mode, as an illustration.
class SampleCards : public QWidget {
public:
    SampleCards(Mode mode, QSize card);

private:
    void paintEvent(QPaintEvent* event) override;

    Mode mode_;
    QSize card_;
    std::vector<std::optional<Face>> faces_; ///< Empty for a back.
};

} // namespace pairlez::qt
