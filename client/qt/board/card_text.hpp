#pragma once

#include <QFont>
#include <QRect>

/// Fitting a word on a card: wrap it, then shrink it to a readable floor, then enlarge the card.
namespace pairlez::qt {

inline constexpr int smallest_card_text = 13;

/// A card grows to this width to keep a word whole, which is enough for some 50 letters.
inline constexpr int widest_for_one_word = 390;

struct FittedText {
    QFont font;
    QFont tag_font; ///< For the language and the position, above the text.
    int flags = 0;  ///< For QPainter::drawText().
    QRect area;     ///< Within the card.
    bool fits = false;
};

/// The largest type in which the text fits a card of that size.
FittedText fit_text(const QString& text, QSize card);

/// `usual`, or the least enlargement of it, up to `limit`, on which the text fits.
QSize card_size_for(const QString& text, QSize usual, QSize limit);

} // namespace pairlez::qt
