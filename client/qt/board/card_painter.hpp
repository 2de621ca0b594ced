#pragma once

#include "client/qt/board/card_text.hpp"
#include "client/qt/media/image.hpp"
#include "client/qt/widgets/theme.hpp"
#include "common/game/game_view.hpp"
#include <QPainter>

namespace pairlez::qt {

struct Back {
    /// The player's own choice, or on a board with two backs the one for that side.
    static Back of(const GameView& view, int card);
    static Back for_side(Side side, const std::string& language);

    std::optional<theme::CardBack> design; ///< Empty for whichever the player has chosen.
    bool is_sun = false;                   ///< The second back, which is nobody's choice.
    std::string language;                  ///< Named on each of two backs, since colour must not be the only cue.

    const Image& drawing() const;
    QColor colour() const;
};

/// A card that cannot be chosen just now is `pale`.
QPixmap back_picture(QSize card, qreal pixel_ratio, const Back& back, bool is_pale = false);

/// Paints a card's position, small, in the corner of its back.
void paint_position(QPainter& painter, QSize card, const Back& back, const QString& position);

/// `outcome` colours the border, once the turn has one. A word shows under its `picture`, unless the card is only a
/// picture.
void paint_face(QPainter& painter, QSize card, const QString& position, const Face& face, const FittedText& text,
                const Image* picture, std::optional<Outcome> outcome);

/// A card that is only heard.
void paint_sound_face(QPainter& painter, QSize card, std::optional<Outcome> outcome);

/// The hollow that a card leaves on the table.
void paint_gap(QPainter& painter, const QRect& place);

} // namespace pairlez::qt
