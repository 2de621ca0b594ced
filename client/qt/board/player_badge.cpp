#include "client/qt/board/player_badge.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/board/flying_card.hpp"
#include "client/qt/media/avatar_button.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {
namespace {

constexpr QSize pile_card(26, 36);

} // namespace

PlayerBadge::PlayerBadge(Seat seat, const proto::Player& player)
    : colour_(theme::seat_colour(seat)), name_(ui::one_line(Wording::player_name(player), "strong")),
      note_(ui::one_line("", "word", "note")), score_(ui::label("", "triumph", "score")) {
    setObjectName(QString("player_%1").arg(seat));
    auto* avatar = new AvatarButton(52);
    avatar->show_player(player, seat);
    pile_->setFixedSize(46, 52);
    setLayout(ui::row({avatar, {ui::column({ui::stretch, name_, note_, ui::stretch}, 0), 1}, pile_, score_}, 8));
    layout()->setContentsMargins(8, 0, 16, 0);
    setFixedHeight(66);
    colour_labels();
}

void PlayerBadge::show_state(int score, bool has_turn, const QString& note) {
    score_->setNum(score);
    ui::say(note_, note);
    if (std::exchange(has_turn_, has_turn) != has_turn) {
        colour_labels();
        update();
    }
    if (std::exchange(pairs_, score) != score) {
        update();
    }
}

void PlayerBadge::collect(const CardButton& card, QWidget* stage) {
    if (theme::reduces_motion() || !isVisible()) {
        return;
    }
    QRect pile({}, pile_card);
    pile.moveCenter(pile_->mapTo(stage, pile_->rect().center()));
    new FlyingCard(stage, card.picture_of_face(),
                   {.from = {card.mapTo(stage, QPoint()), card.size()},
                    .to = pile,
                    .duration_ms = theme::time("flight-time"),
                    .degrees = card.card().col % 2 == 0 ? 80.0 : -80.0,
                    .easing = QEasingCurve::InOutQuad},
                   [this] { pop_.start(); });
}

void PlayerBadge::colour_labels() {
    const auto paint = [this](QLabel* label, QColor resting) {
        label->setStyleSheet("color: " + (has_turn_ ? theme::colours().surface : resting).name());
    };
    paint(name_, theme::colours().ink);
    paint(note_, colour_);
    paint(score_, colour_);
}

void PlayerBadge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(has_turn_ ? colour_ : theme::colours().line, 2));
    painter.setBrush(has_turn_ ? colour_ : theme::colours().surface);
    const int corner = theme::size("radius-panel");
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), corner, corner);
    paint_pile(painter);
}

void PlayerBadge::paint_pile(QPainter& painter) const {
    constexpr int most_shown = 5;
    constexpr qreal degrees_apart = 11;
    const int shown = std::min(pairs_, most_shown);
    const QPointF centre = QRectF(pile_->geometry()).center();
    pop_.apply(painter, centre);
    painter.translate(centre + QPointF(0, pile_card.height() / 2.0));
    painter.rotate(-degrees_apart * (shown - 1) / 2);
    painter.setPen(QPen(theme::on_paper().ink, 1.5));
    for (int card = 0; card < shown; ++card) {
        painter.setBrush((shown - card) % 2 == 1 ? theme::colours().sun : theme::on_paper().surface);
        painter.drawRoundedRect(QRectF(QPointF(-pile_card.width() / 2.0, -pile_card.height()), pile_card), 5, 5);
        painter.rotate(degrees_apart);
    }
}

} // namespace pairlez::qt
