#include "client/qt/widgets/confetti.hpp"

#include "client/qt/widgets/theme.hpp"

#include <QPainter>
#include <QRandomGenerator>

namespace pairlez::qt {

Confetti::Confetti(QWidget* window) : QWidget(window) {
    setObjectName("confetti");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    fall_.setStartValue(0.0);
    fall_.setEndValue(1.0);
    fall_.setDuration(3200);
    connect(&fall_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&fall_, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Confetti::celebrate() {
    if (theme::reduces_motion()) {
        return;
    }
    setGeometry(0, 0, parentWidget()->width(), parentWidget()->height() * 2 / 5);
    raise();
    show();
    fall_.start();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array<QRgb, 6> colours{0xEF5B4C, 0xF59A3B, 0xFFCE4A, 0x6BBF59, 0x58A9E6, 0xA583DB};
    constexpr int pieces = 110;
    const qreal time = fall_.currentValue().toReal();
    QRandomGenerator random(1); // The same in every frame, so that a piece is a function of the time.
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal across = random.bounded(1.0);
        const qreal head_start = random.bounded(0.9);
        const qreal speed = 2 + random.bounded(0.8);
        const qreal spin = random.bounded(6.0) + (time * (8 + random.bounded(14.0)));
        const qreal fallen = (time * speed) - head_start;
        painter.save();
        painter.setOpacity(std::clamp(4 * (1 - fallen), 0.0, 1.0));
        painter.translate((across * width()) + (18 * std::sin(spin)), (fallen * height()) - 10);
        painter.rotate(spin * 40);
        painter.scale(1, std::cos(spin));
        painter.setBrush(QColor(colours.at(piece % colours.size())));
        painter.drawRoundedRect(QRectF(-7, -4.5, 14, 9), 2, 2);
        painter.restore();
    }
}

} // namespace pairlez::qt
