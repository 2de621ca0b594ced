#pragma once

#include "client/qt/media/media_store.hpp"
#include <QPushButton>

namespace pairlez::qt {

/// On white, since drawings have dark outlines.
void paint_picture(QPainter& painter, const QRectF& area, const Image& image);

/// A word's picture. It stays blank until that has arrived.
class PictureView : public QWidget {
public:
    PictureView(MediaStore& store, std::string id, QSize size);

private:
    void paintEvent(QPaintEvent* event) override;

    MediaStore& store_;
    std::string id_;
};

/// A button that needs no reading.
class PictureButton : public QPushButton {
public:
    /// `purpose` is for the tool tip and for screen readers.
    PictureButton(MediaStore& store, std::string id, const QString& purpose, int side);

    /// It then fills its place in a layout, and `side` is the least that it takes.
    void let_grow();

    /// A few letters under the picture.
    void set_caption(const QString& caption) { caption_ = caption; }

private:
    void paintEvent(QPaintEvent* event) override;

    MediaStore& store_;
    std::string id_;
    QString caption_;
    int side_;
};

} // namespace pairlez::qt
