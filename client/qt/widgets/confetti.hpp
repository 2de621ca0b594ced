#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace pairlez::qt {

/// Falls over the top of the window for a few seconds, and lets every click through. All that lies under it is drawn
/// again in each frame, so it fades before it reaches the lists.
class Confetti : public QWidget {
public:
    explicit Confetti(QWidget* window);

    void celebrate();

private:
    void paintEvent(QPaintEvent* event) override;

    QVariantAnimation fall_;
};

} // namespace pairlez::qt
