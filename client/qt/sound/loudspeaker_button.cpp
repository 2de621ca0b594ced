#include "client/qt/sound/loudspeaker_button.hpp"

#include "client/qt/widgets/ui.hpp"

#include <QPainter>

namespace pairlez::qt {

constexpr qreal loudspeaker_side = 24;

LoudspeakerButton::LoudspeakerButton(const char* name, QColor colour) : colour_(colour) {
    setObjectName(name);
    setProperty("role", "quiet");
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setFixedWidth(42);
}

void LoudspeakerButton::describe(const QString& purpose) {
    setAccessibleName(purpose);
    setToolTip(ui::tool_tip(purpose));
}

void LoudspeakerButton::set_crossed_out(bool crossed_out) {
    is_crossed_out_ = crossed_out;
    update();
}

void LoudspeakerButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    const QSizeF size(loudspeaker_side, loudspeaker_side);
    paint_loudspeaker(painter, {QRectF(rect()).center() - QPointF(size.width(), size.height()) / 2, size}, colour_,
                      is_crossed_out_);
}

void paint_loudspeaker(QPainter& painter, const QRectF& square, QColor colour, bool is_crossed_out) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(square.width() / loudspeaker_side, square.width() / loudspeaker_side);
    painter.setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{-10, -3}, {-6, -3}, {-1, -7}, {-1, 7}, {-6, 3}, {-10, 3}}));
    if (is_crossed_out) {
        painter.drawLines(QList<QLineF>{{4, -3.5, 11, 3.5}, {4, 3.5, 11, -3.5}});
        return;
    }
    for (const qreal radius : {6.0, 11.0}) {
        painter.drawArc(QRectF(-1 - radius, -radius, 2 * radius, 2 * radius), -45 * 16, 90 * 16);
    }
}

} // namespace pairlez::qt
