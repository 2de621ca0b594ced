#pragma once

#include <QPushButton>

namespace pairlez::qt {

/// It leaves the painter moved and scaled.
void paint_loudspeaker(QPainter& painter, const QRectF& square, QColor colour, bool is_crossed_out = false);

/// A button that is a picture of a loudspeaker.
class LoudspeakerButton : public QPushButton {
public:
    LoudspeakerButton(const char* name, QColor colour);

protected:
    /// For the tool tip and for screen readers.
    void describe(const QString& purpose);
    void set_crossed_out(bool crossed_out);

private:
    void paintEvent(QPaintEvent* event) override;

    QColor colour_;
    bool is_crossed_out_ = false;
};

} // namespace pairlez::qt
