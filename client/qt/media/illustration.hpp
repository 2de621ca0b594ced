#pragma once

#include "client/qt/media/image.hpp"
#include <QPainter>
#include <QWidget>

namespace pairlez::qt {

/// One of the program's drawings, as decoration. It is as large as its room allows, up to `largest`.
class Illustration : public QWidget {
public:
    Illustration(const QString& asset, QSize largest) : image_(Image::asset(asset)) { setMaximumSize(largest); }

    QSize sizeHint() const override { return maximumSize().boundedTo({240, 170}); }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (drawn_.size() != size() * devicePixelRatio()) {
            drawn_ = image_.pixmap(size(), devicePixelRatio());
        }
        QPainter(this).drawPixmap(0, 0, drawn_);
    }

    const Image& image_;
    QPixmap drawn_;
};

} // namespace pairlez::qt
