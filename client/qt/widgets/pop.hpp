#pragma once

#include "client/qt/widgets/theme.hpp"
#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

namespace pairlez::qt {

/// Makes something that a widget paints spring up, to catch the eye.
class Pop {
public:
    explicit Pop(QWidget* widget) {
        animation_.setStartValue(0.7);
        animation_.setEndValue(1.0);
        animation_.setEasingCurve(QEasingCurve::OutBack);
        QObject::connect(&animation_, &QVariantAnimation::valueChanged, widget, qOverload<>(&QWidget::update));
    }

    void start() {
        animation_.stop();
        animation_.setDuration(theme::time("pop-time"));
        animation_.start();
    }

    /// Call before painting that thing.
    void apply(QPainter& painter, QPointF centre) const {
        if (animation_.state() == QAbstractAnimation::Running) {
            const qreal scale = animation_.currentValue().toReal();
            painter.translate(centre);
            painter.scale(scale, scale);
            painter.translate(-centre);
        }
    }

private:
    QVariantAnimation animation_;
};

} // namespace pairlez::qt
