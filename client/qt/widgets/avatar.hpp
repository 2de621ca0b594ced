#pragma once

#include <QWidget>

namespace pairlez::qt {

/// A player's initial on a disc of their colour. Without a name it is an empty seat.
class Avatar : public QWidget {
public:
    Avatar() { setFixedSize(38, 38); }

    void show_player(const QString& name, QColor colour);

private:
    void paintEvent(QPaintEvent* event) override;

    QString initial_;
    QColor colour_;
};

} // namespace pairlez::qt
