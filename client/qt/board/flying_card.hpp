#pragma once

#include <QPixmap>
#include <QVariantAnimation>
#include <QWidget>
#include <functional>

namespace pairlez::qt {

/// The picture of a card on its way across a page. It takes no clicks, so it holds up no move, and it deletes itself.
class FlyingCard : public QWidget {
public:
    struct Flight {
        QRect from; ///< These two are in the coordinates of the stage.
        QRect to;
        int delay_ms = 0;
        int duration_ms = 0;
        qreal degrees = 0; ///< How far it turns on the way.
        QEasingCurve::Type easing = QEasingCurve::OutCubic;
    };

    FlyingCard(QWidget* stage, QPixmap picture, const Flight& flight, const std::function<void()>& landed);

private:
    void paintEvent(QPaintEvent* event) override;
    void go_to(qreal share);

    QPixmap picture_;
    Flight flight_;
    QTransform placing_;
    QVariantAnimation animation_;
};

} // namespace pairlez::qt
