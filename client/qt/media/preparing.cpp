#include "client/qt/media/preparing.hpp"

#include "client/qt/media/image.hpp"
#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/media/media_file.hpp"
#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QMimeDatabase>

namespace pairlez::qt {
namespace {

constexpr int largest_stored = 640;

bool has_transparency(const QImage& picture) {
    const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
    return std::any_of(first, first + (static_cast<qsizetype>(picture.width()) * picture.height()),
                       [](QRgb pixel) { return qAlpha(pixel) < 255; });
}

} // namespace

std::string prepared_picture(const QImage& picture) {
    QImage small = std::max(picture.width(), picture.height()) > largest_stored
                       ? picture.scaled(largest_stored, largest_stored, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                       : picture;
    small.convertTo(QImage::Format_ARGB32);
    if (small.colorSpace().isValid()) {
        small.convertToColorSpace(QColorSpace::SRgb);
    }
    const QImage pixels_alone(small.constBits(), small.width(), small.height(), small.format());
    constexpr int jpeg_quality = 85;
    QBuffer file;
    has_transparency(pixels_alone) ? pixels_alone.save(&file, "PNG") : pixels_alone.save(&file, "JPEG", jpeg_quality);
    return file.data().toStdString();
}

Result<std::string> prepared_file(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Error(ErrorCode::bad_request, msg::file_unopened(file.errorString().toStdString()));
    }
    if (std::cmp_greater(file.size(), limits::upload_bytes)) {
        return Error(ErrorCode::bad_request, msg::media_too_large(limits::media_bytes / limits::mib));
    }
    std::string bytes = file.read(limits::upload_bytes).toStdString();
    const media::FileKind* kind = media::kind_of(bytes);
    if (kind != nullptr && kind->medium == Medium::sound) {
        const Result<media::FileKind> checked = media::checked_file(bytes);
        return checked ? Result<std::string>(std::move(bytes)) : checked.error();
    }
    const QImage picture = read_picture(bytes, largest_stored);
    if (picture.isNull()) {
        return Error(ErrorCode::bad_request, kind != nullptr ? Message(msg::media_damaged) : msg::media_kind_refused);
    }
    return prepared_picture(picture);
}

bool looks_like_media(const QString& path) {
    const QString type = QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name();
    return type.startsWith("image/") || type.startsWith("audio/");
}

} // namespace pairlez::qt
