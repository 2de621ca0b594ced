#include "client/qt/media/avatar_button.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/media/image.hpp"
#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/enum_names.hpp"
#include <QPainter>
#include <QTextBoundaryFinder>

namespace pairlez::qt {

AvatarButton::AvatarButton(int side) {
    setObjectName("avatar");
    setStyleSheet(
        QString("border: none; padding: 0; min-width: %1px; max-width: %1px; min-height: %1px; max-height: %1px")
            .arg(side));
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    set_purpose({});
}

void AvatarButton::show_user(const QString& name, std::optional<Avatar> avatar, QColor colour) {
    initial_ = name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary()).toUpper();
    picture_ = avatar ? QString("pictures/") + name_of(*avatar) : QString();
    setProperty("avatar", avatar ? name_of(*avatar) : "");
    colour_ = colour;
    drawn_ = {};
    update();
}

void AvatarButton::show_player(const proto::Player& player, Seat seat) {
    show_user(Wording::player_name(player), player.avatar, theme::seat_colour(seat));
    picture_ = player.level ? "robot" : picture_;
}

void AvatarButton::set_purpose(const QString& purpose) {
    setEnabled(!purpose.isEmpty());
    setAccessibleName(purpose);
    setToolTip(ui::tool_tip(purpose));
    setCursor(purpose.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void AvatarButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF disc = QRectF(rect()).adjusted(2, 2, -2, -2);
    if (initial_.isEmpty()) {
        painter.setPen(QPen(theme::colours().muted, 1, Qt::DashLine));
        painter.drawEllipse(disc);
        return;
    }
    const bool is_marked = hasFocus() || (isEnabled() && underMouse());
    painter.setPen(QPen(is_marked ? theme::colours().ink : colour_, isChecked() ? 4 : 2.5));
    const QColor ground = isChecked() ? theme::colours().sun : theme::on_paper().surface;
    painter.setBrush(ground);
    painter.drawEllipse(disc);
    if (picture_.isEmpty()) {
        painter.setPen(theme::on_paper().ink);
        painter.setFont(theme::font(height() * 45 / 100, QFont::Bold));
        painter.drawText(rect(), Qt::AlignCenter, initial_);
        return;
    }
    const int margin = width() * 15 / 100;
    if (const QSize inner = size().shrunkBy(QMargins() + margin); drawn_.size() != inner * devicePixelRatio()) {
        drawn_ = Image::asset(picture_).pixmap(inner, devicePixelRatio());
    }
    painter.drawPixmap(margin, margin, drawn_);
}

} // namespace pairlez::qt
