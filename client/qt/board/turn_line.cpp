#include "client/qt/board/turn_line.hpp"

namespace pairlez::qt {

TurnLine::TurnLine() {
    setObjectName("status");
    setTextFormat(Qt::PlainText);
    setProperty("role", "heading");
    setFixedHeight(44);
}

void TurnLine::say(const QString& news, QColor band, QColor ink) {
    setText(news);
    ink_ = ink;
    if (std::exchange(band_, band) != band) {
        pop_.start();
    }
}

void TurnLine::paintEvent(QPaintEvent* /*event*/) {
    constexpr int padding = 20;
    constexpr int room_to_spring = 8;
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width() - (2 * (padding + room_to_spring)));
    QRectF band(0, 0, fontMetrics().horizontalAdvance(shown) + (2 * padding), height() - 4);
    band.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    pop_.apply(painter, band.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(band_);
    painter.drawRoundedRect(band, band.height() / 2, band.height() / 2);
    painter.setPen(ink_);
    painter.drawText(band, Qt::AlignCenter, shown);
}

} // namespace pairlez::qt
