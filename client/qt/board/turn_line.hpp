#pragma once

#include "client/qt/widgets/pop.hpp"
#include <QLabel>

namespace pairlez::qt {

/// Says whose turn it is, or how it went, on a coloured band that springs up when its colour changes.
class TurnLine : public QLabel {
public:
    TurnLine();

    void say(const QString& news, QColor band, QColor ink);

    QSize minimumSizeHint() const override { return {0, height()}; }

private:
    void paintEvent(QPaintEvent* event) override;

    QColor band_;
    QColor ink_;
    Pop pop_{this};
};

} // namespace pairlez::qt
