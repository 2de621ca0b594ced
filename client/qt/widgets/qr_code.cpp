#include "client/qt/widgets/qr_code.hpp"

#include <QCoreApplication>
#include <QPainter>
#include <qrcodegen.hpp>

namespace pairlez::qt {
namespace {

QImage qr_modules_of(const QString& text) {
    constexpr int quiet_zone = 4;
    try {
        // A screen does not get smudged, and less redundancy makes larger modules for the back of a classroom.
        const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
        const int side = code.getSize() + (2 * quiet_zone);
        QImage modules(side, side, QImage::Format_RGB32);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                modules.setPixelColor(x, y, code.getModule(x - quiet_zone, y - quiet_zone) ? Qt::black : Qt::white);
            }
        }
        return modules;
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
}

} // namespace

QrCode::QrCode() {
    setObjectName("qr_code");
}

void QrCode::set_text(const QString& text) {
    if (std::exchange(text_, text) == text) {
        return;
    }
    modules_ = text.isEmpty() ? QImage() : qr_modules_of(text);
    setAccessibleName(modules_.isNull() ? "" : QCoreApplication::translate("QrCode", "QR code of %1").arg(text));
    update();
}

QSize QrCode::sizeHint() const {
    return {111, 111}; // Three pixels for each module of an IPv4 invitation.
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    if (modules_.isNull()) {
        return;
    }
    // Each module gets a whole number of the screen's own pixels, and what is left over widens the quiet zone.
    const qreal ratio = devicePixelRatio();
    const QSize pixels = size() * ratio;
    const int room = std::min(pixels.width(), pixels.height());
    const int side = std::max(room / modules_.width(), 1) * modules_.width();
    const auto centred = [&](int length) {
        return QRect((pixels.width() - length) / 2, (pixels.height() - length) / 2, length, length);
    };
    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    painter.fillRect(centred(room), Qt::white);
    painter.drawImage(centred(side), modules_);
}

} // namespace pairlez::qt
