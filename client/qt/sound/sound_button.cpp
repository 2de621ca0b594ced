#include "client/qt/sound/sound_button.hpp"

#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QCheckBox>
#include <QPainter>
#include <QSlider>

namespace pairlez::qt {

SoundButton::SoundButton(Sounds& sounds) : sounds_(sounds) {
    setObjectName("sound");
    setProperty("role", "quiet");
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setFixedWidth(42);
    const auto describe = [this] {
        setAccessibleName(sounds_.is_muted() ? tr("Sound is off") : tr("Sound is on"));
        setToolTip(accessibleName());
        update();
    };
    describe();
    connect(&sounds, &Sounds::changed, this, describe);
    connect(this, &QPushButton::clicked, this, &SoundButton::show_controls);
}

void SoundButton::show_controls() {
    auto* mute = new QCheckBox(tr("Mute"));
    mute->setObjectName("mute");
    mute->setChecked(sounds_.is_muted());
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setObjectName("volume");
    volume->setRange(20, 100); // Below that nothing is heard, which is what Mute is for.
    volume->setSingleStep(5);
    volume->setValue(sounds_.volume());
    volume->setTracking(false);
    connect(mute, &QCheckBox::toggled, &sounds_, &Sounds::set_muted);
    connect(volume, &QSlider::valueChanged, this, [this, mute](int value) {
        mute->setChecked(false);
        sounds_.set_volume(value);
        sounds_.play(Cue::match);
    });

    QFrame* controls = ui::panel(ui::column({ui::field(tr("Volume"), volume), mute}), 16, "popup");
    controls->setParent(this, Qt::Popup);
    controls->setAttribute(Qt::WA_DeleteOnClose);
    controls->setFixedWidth(220);
    controls->adjustSize();
    const bool opens_upward = mapTo(window(), QPoint()).y() > window()->height() / 2;
    controls->move(mapToGlobal(QPoint(width() - controls->width(), opens_upward ? -controls->height() : height())));
    controls->show();
    mute->setFocus();
}

void SoundButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(theme::muted, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::muted);
    painter.drawPolygon(QPolygonF({{-10, -3}, {-6, -3}, {-1, -7}, {-1, 7}, {-6, 3}, {-10, 3}}));
    if (sounds_.is_muted()) {
        painter.drawLines(QList<QLineF>{{4, -3.5, 11, 3.5}, {4, 3.5, 11, -3.5}});
        return;
    }
    for (const qreal radius : {6.0, 11.0}) {
        painter.drawArc(QRectF(-1 - radius, -radius, 2 * radius, 2 * radius), -45 * 16, 90 * 16);
    }
}

} // namespace pairlez::qt
