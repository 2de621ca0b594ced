#pragma once

#include <QLabel>
#include <QTimer>

namespace pairlez::qt {

/// A sentence that floats over the window for a few seconds, where it covers no control.
class Toast : public QLabel {
public:
    explicit Toast(QWidget* window);

    void say(const QString& sentence);

    /// Call when the controls under it may have changed.
    void find_place();

private:
    QTimer timer_;
};

} // namespace pairlez::qt
