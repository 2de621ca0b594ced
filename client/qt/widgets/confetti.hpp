#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace pairlez::qt {

/// Falls over the whole window for a few seconds, and lets every click through.
class Confetti : public QWidget {
public:
    explicit Confetti(QWidget* window);

    void celebrate();

private:
    void paintEvent(QPaintEvent* event) override;

    QVariantAnimation fall_;
};

} // namespace pairlez::qt
