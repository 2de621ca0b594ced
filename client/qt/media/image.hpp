#pragma once

#include "common/game/face.hpp"
#include <QImage>
#include <QPainter>
#include <QPixmap>
#include <memory>

class QSvgRenderer;

namespace pairlez::qt {

/// A drawing from the program's assets, or a user's picture. Each is loaded once, and every card that shows it points
/// to that one.
class Image {
public:
    /// Returns null for an unknown picture, which a newer server may name.
    static const Image* picture(const std::string& name);

    /// Also returns null for a face that is not a picture.
    static const Image* of(const Face& face);

    /// One of the drawings in common/assets, such as "trophy" or "backs/sea".
    static const Image& asset(const QString& name);

    /// Any thread may call this, and gets an image of its own. Null if the file is damaged.
    static std::shared_ptr<const Image> load(const std::string& media_id, const std::string& bytes);

    Image(const Image&) = delete;
    Image& operator=(const Image&) = delete;

    /// Paints it centred, and as large as fits.
    void draw(QPainter& painter, const QRectF& area) const;

    /// For what is painted often, since drawing takes longer than copying.
    QPixmap pixmap(QSize size, qreal pixel_ratio) const;

    qsizetype bytes() const { return 2 * photo_.sizeInBytes(); }

private:
    explicit Image(const QString& resource);
    explicit Image(QImage photo) : photo_(std::move(photo)) {}

    std::shared_ptr<QSvgRenderer> drawing_;
    QImage photo_;
    mutable QImage scaled_; ///< As it was last drawn, since scaling smoothly takes longer than a frame.
};

using SharedImage = std::shared_ptr<const Image>;

/// Upright, and at most that many pixels each way. Null if the bytes are no picture, or are SVG.
QImage read_picture(const std::string& bytes, int largest);

} // namespace pairlez::qt
