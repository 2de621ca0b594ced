#include "client/qt/media/image.hpp"

#include "client/qt/base/wording.hpp"
#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <map>

// Without Qt SVG, the build turns the drawings into large pictures.
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace pairlez::qt {
namespace {

#ifdef QT_SVG_LIB
constexpr const char* drawing_suffix = ".svg";
#else
constexpr const char* drawing_suffix = ".png";
#endif

/// The name comes from a server, so it is never taken for a path. Empty if there is no such picture.
QString resource_of(const std::string& name) {
    const QString resource = ":/pictures/" + qs(name) + drawing_suffix;
    return built_in_picture("builtin-" + name) && QFile::exists(resource) ? resource : QString();
}

} // namespace

Image::Image(const QString& resource) {
#ifdef QT_SVG_LIB
    drawing_ = std::make_shared<QSvgRenderer>(resource);
#else
    photo_ = QImage(resource).convertToFormat(QImage::Format_ARGB32_Premultiplied);
#endif
}

const Image* Image::picture(const std::string& name) {
    static std::map<std::string, std::unique_ptr<const Image>> loaded;
    if (!loaded.contains(name)) {
        const QString resource = resource_of(name);
        if (resource.isEmpty()) {
            return nullptr;
        }
        loaded[name].reset(new Image(resource));
    }
    return loaded[name].get();
}

const Image* Image::of(const Face& face) {
    const auto* shown = std::get_if<PictureFace>(&face);
    return shown != nullptr ? picture(shown->picture) : nullptr;
}

const Image& Image::asset(const QString& name) {
    static std::map<QString, std::unique_ptr<const Image>> loaded;
    if (!loaded.contains(name)) {
        loaded[name].reset(new Image(":/" + name + drawing_suffix));
    }
    return *loaded[name];
}

SharedImage Image::load(const std::string& media_id, const std::string& bytes) {
    constexpr int largest_shown = 512;
    if (const std::optional<std::string> name = built_in_picture(media_id)) {
        const QString resource = resource_of(*name);
        return resource.isEmpty() ? nullptr : SharedImage(new Image(resource));
    }
    const QImage photo = read_picture(bytes, largest_shown);
    return photo.isNull() ? nullptr
                          : SharedImage(new Image(photo.convertToFormat(QImage::Format_ARGB32_Premultiplied)));
}

void Image::draw(QPainter& painter, const QRectF& area) const {
    const auto centred = [&area](QSizeF shape) {
        const QSizeF size = shape.scaled(area.size(), Qt::KeepAspectRatio);
        return QRectF(area.center() - (QPointF(size.width(), size.height()) / 2), size);
    };
#ifdef QT_SVG_LIB
    if (drawing_) {
        drawing_->render(&painter, centred(drawing_->defaultSize()));
        return;
    }
#endif
    const QRectF place = centred(photo_.size());
    if (const QSize pixels = (place.size() * painter.device()->devicePixelRatio()).toSize(); scaled_.size() != pixels) {
        scaled_ = photo_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.drawImage(place, scaled_);
}

QPixmap Image::pixmap(QSize size, qreal pixel_ratio) const {
    QPixmap drawn(size * pixel_ratio);
    drawn.setDevicePixelRatio(pixel_ratio);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    draw(painter, QRectF({}, size));
    return drawn;
}

QImage read_picture(const std::string& bytes, int largest) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader reader(&buffer);
    if (reader.format().startsWith("svg") || reader.format() == "pdf") {
        return {};
    }
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); size.width() > largest || size.height() > largest) {
        reader.setScaledSize(size.scaled(largest, largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    return reader.read();
}

} // namespace pairlez::qt
