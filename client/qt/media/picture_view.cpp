#include "client/qt/media/picture_view.hpp"

#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

void paint_picture(QPainter& painter, const QRectF& area, const Image& image) {
    const qreal corner = std::min(10.0, area.height() / 6);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::on_paper().surface);
    painter.drawRoundedRect(area, corner, corner);
    image.draw(painter, area.marginsRemoved(QMarginsF() + (corner / 2)));
}

PictureView::PictureView(MediaStore& store, std::string id, QSize size) : store_(store), id_(std::move(id)) {
    setObjectName("picture");
    setFixedSize(size);
    connect(&store, &MediaStore::picture_ready, this, qOverload<>(&QWidget::update));
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    if (const SharedImage image = store_.picture(id_)) {
        QPainter painter(this);
        paint_picture(painter, rect(), *image);
    }
}

PictureButton::PictureButton(MediaStore& store, std::string id, const QString& purpose, int side)
    : store_(store), id_(std::move(id)), side_(side) {
    setAccessibleName(purpose);
    setToolTip(ui::tool_tip(purpose));
    setCursor(Qt::PointingHandCursor);
    setAutoDefault(false);
    setStyleSheet(
        QString("min-width: %1px; max-width: %1px; min-height: %1px; max-height: %1px; padding: 0").arg(side));
    connect(&store, &MediaStore::picture_ready, this, qOverload<>(&QWidget::update));
}

void PictureButton::let_grow() {
    setStyleSheet(QString("min-width: %1px; min-height: %1px; padding: 0").arg(side_));
    setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    const int caption_height = caption_.isEmpty() ? 0 : 20;
    if (const SharedImage image = store_.picture(id_)) {
        paint_picture(painter, rect().adjusted(5, 5, -5, -7 - caption_height), *image);
    }
    painter.setPen(theme::colours().ink);
    painter.setFont(theme::font(13, QFont::Bold));
    const QRect line(2, height() - caption_height - 6, width() - 4, caption_height);
    painter.drawText(line, Qt::AlignCenter, painter.fontMetrics().elidedText(caption_, Qt::ElideRight, line.width()));
}

} // namespace pairlez::qt
