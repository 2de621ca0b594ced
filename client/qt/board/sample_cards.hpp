#pragma once

#include "client/qt/board/card_painter.hpp"
#include <QPushButton>

namespace pairlez::qt {

/// A pair of cards between two backs, fanned out as an illustration. Given something to do, it can be pressed.
class SampleCards : public QPushButton {
public:
    /// The cards shrink where there is less room than `largest_card` needs.
    SampleCards(Mode mode, QSize largest_card, const std::function<void()>& pressed = {});

    void show_pair(const WordFace& term, const WordFace& translation);
    void set_two_backs(bool has_two_backs);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint() / 4; }

private:
    void paintEvent(QPaintEvent* event) override;
    void paint_card(QPainter& painter, int place) const;

    QSize card_;
    std::array<Face, 2> faces_;
    bool has_two_backs_ = false;
};

} // namespace pairlez::qt
