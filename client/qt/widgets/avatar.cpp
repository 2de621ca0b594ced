#include "client/qt/widgets/avatar.hpp"

#include "client/qt/widgets/theme.hpp"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace pairlez::qt {

void Avatar::show_player(const QString& name, QColor colour) {
    initial_ = name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary()).toUpper();
    colour_ = colour;
    update();
}

void Avatar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(initial_.isEmpty() ? QPen(theme::colours().muted, 1, Qt::DashLine) : Qt::NoPen);
    painter.setBrush(initial_.isEmpty() ? QBrush() : colour_);
    painter.drawEllipse(rect().adjusted(1, 1, -1, -1));
    painter.setPen(theme::colours().surface);
    painter.setFont(theme::font(16, QFont::Bold));
    painter.drawText(rect(), Qt::AlignCenter, initial_);
}

} // namespace pairlez::qt
