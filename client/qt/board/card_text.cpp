#include "client/qt/board/card_text.hpp"

#include "client/qt/widgets/theme.hpp"

#include <QFontMetrics>

namespace pairlez::qt {
namespace {

FittedText measured(const QString& text, QSize card, int pixels, Qt::TextFlag wrapping) {
    constexpr int side = 7;
    const int tag = std::max(10, pixels / 2);
    constexpr int bottom = 5;
    FittedText fitted{theme::font(pixels, QFont::Bold), theme::font(tag, QFont::Bold), Qt::AlignCenter | wrapping,
                      QRect({}, card).adjusted(side, tag + 6, -side, -bottom)};
    const QSize needed = QFontMetrics(fitted.font).boundingRect(fitted.area, fitted.flags, text).size();
    fitted.fits = needed.width() <= fitted.area.width() && needed.height() <= fitted.area.height();
    return fitted;
}

} // namespace

FittedText fit_text(const QString& text, QSize card) {
    const int largest = std::clamp(std::min(card.height() * 27 / 100, card.width() / 7), 16, 44);
    for (int pixels = largest; pixels > smallest_card_text; --pixels) {
        if (FittedText fitted = measured(text, card, pixels, Qt::TextWordWrap); fitted.fits) {
            return fitted;
        }
    }
    FittedText smallest = measured(text, card, smallest_card_text, Qt::TextWordWrap);
    if (smallest.fits || card.width() < widest_for_one_word) {
        return smallest;
    }
    return measured(text, card, smallest_card_text, Qt::TextWrapAnywhere);
}

QSize card_size_for(const QString& text, QSize usual, QSize limit) {
    QSize size = usual;
    while (!fit_text(text, size).fits) {
        // The card grows taller only if its lines need it, so that it hides as little of its neighbours as possible.
        const FittedText fitted = fit_text(text, size);
        const int needed = QFontMetrics(fitted.font).boundingRect(fitted.area, fitted.flags, text).height();
        const QSize larger =
            (size + QSize(12, needed > fitted.area.height() ? 8 : 0)).boundedTo(limit.expandedTo(usual));
        if (larger == size) {
            break;
        }
        size = larger;
    }
    return size;
}

} // namespace pairlez::qt
