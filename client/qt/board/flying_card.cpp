#include "client/qt/board/flying_card.hpp"

#include <QPainter>
#include <QTimer>

namespace pairlez::qt {

FlyingCard::FlyingCard(QWidget* stage, QPixmap picture, const Flight& flight, const std::function<void()>& landed)
    : QWidget(stage), picture_(std::move(picture)), flight_(flight) {
    setObjectName("flying_card");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(flight.duration_ms);
    animation_.setEasingCurve(flight.easing);
    connect(&animation_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& share) { go_to(share.toReal()); });
    connect(&animation_, &QVariantAnimation::finished, this, [this, landed] {
        landed();
        hide();
        deleteLater();
    });
    QTimer::singleShot(flight.delay_ms, Qt::PreciseTimer, this, [this] {
        go_to(0);
        show();
        raise();
        animation_.start();
    });
}

void FlyingCard::go_to(qreal share) {
    const QRectF from = flight_.from;
    const QRectF to = flight_.to;
    const QRectF whole({}, picture_.deviceIndependentSize());
    const QPointF centre = from.center() + ((to.center() - from.center()) * share);
    const qreal scale = (from.width() + ((to.width() - from.width()) * share)) / whole.width();
    placing_ = QTransform()
                   .scale(scale, scale)
                   .rotate(flight_.degrees * share)
                   .translate(-whole.width() / 2, -whole.height() / 2);
    const QRect bounds = placing_.mapRect(whole).toAlignedRect();
    placing_ *= QTransform::fromTranslate(-bounds.left(), -bounds.top());
    setGeometry(bounds.translated(centre.toPoint()));
    update();
}

void FlyingCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, flight_.degrees != 0);
    painter.setTransform(placing_);
    painter.drawPixmap(0, 0, picture_);
}

} // namespace pairlez::qt
