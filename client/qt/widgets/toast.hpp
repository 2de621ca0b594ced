#pragma once

#include <QLabel>
#include <QTimer>

namespace pairlez::qt {

/// A sentence that floats over the bottom of the window for a few seconds.
class Toast : public QLabel {
public:
    explicit Toast(QWidget* window);

    void say(const QString& sentence);

private:
    QTimer timer_;
};

} // namespace pairlez::qt
