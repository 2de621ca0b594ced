#include "client/qt/board/player_badge.hpp"

#include "client/qt/widgets/avatar.hpp"
#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QPainter>

namespace pairlez::qt {

PlayerBadge::PlayerBadge(Seat seat, const QString& name)
    : colour_(theme::seat_colour(seat)), note_(ui::one_line("", "", "note")), score_(ui::label("", "", "score")) {
    setObjectName(QString("player_%1").arg(seat));
    auto* avatar = new Avatar;
    avatar->show_player(name, colour_);
    note_->setStyleSheet(QString("font-size: 13px; font-weight: 700; color: %1").arg(colour_.name()));
    score_->setStyleSheet(QString("font-size: 32px; font-weight: 700; color: %1").arg(colour_.name()));
    setLayout(
        ui::row({avatar, {ui::column({ui::stretch, ui::one_line(name, "strong"), note_, ui::stretch}, 0), 1}, score_}));
    layout()->setContentsMargins(14, 0, 22, 0);
    setFixedHeight(64);
}

void PlayerBadge::show_state(int score, bool has_turn, const QString& note) {
    score_->setNum(score);
    ui::say(note_, note);
    has_turn_ = has_turn;
    update();
}

void PlayerBadge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(has_turn_ ? QPen(colour_, 3) : QPen(theme::colours().line, 1));
    painter.setBrush(theme::colours().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 12, 12);
}

} // namespace pairlez::qt
