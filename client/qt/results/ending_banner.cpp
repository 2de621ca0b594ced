#include "client/qt/results/ending_banner.hpp"

#include "client/core/verdict.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/media/avatar_button.hpp"
#include "client/qt/media/illustration.hpp"
#include "client/qt/widgets/pop.hpp"
#include "client/qt/widgets/ui.hpp"
#include <QTimer>

namespace pairlez::qt {
namespace {

/// A star that springs up after a while, or a pale one that was not earned.
class Star final : public QWidget {
public:
    Star(int side, bool is_earned, int delay_ms)
        : is_earned_(is_earned), is_showing_(!is_earned || theme::reduces_motion()) {
        setObjectName(is_earned ? "star" : "no_star");
        setFixedSize(side, side);
        if (!is_showing_) {
            QTimer::singleShot(delay_ms, this, [this] {
                is_showing_ = true;
                pop_.start();
            });
        }
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (is_showing_) {
            QPainter painter(this);
            painter.setOpacity(is_earned_ ? 1 : 0.18);
            pop_.apply(painter, QRectF(rect()).center());
            painter.drawPixmap(0, 0, Image::asset("pictures/star").pixmap(size(), devicePixelRatio()));
        }
    }

    bool is_earned_;
    bool is_showing_;
    Pop pop_{this};
};

} // namespace

EndingBanner::EndingBanner(ServerConnection& connection, client::CurrentGame game, bool shares_screen,
                           QLayout* next_steps)
    : game_(std::move(game)), over_(game_.over.value()), shares_screen_(shares_screen),
      best_(ui::label("", "prize", "personal_best")) {
    setProperty("role", "yellow");
    QLabel* headline_label = ui::paragraph(headline(), "triumph", "headline");
    headline_label->setMinimumWidth(1);
    QBoxLayout* news =
        ui::column({ui::stretch, headline_label, make_scores(), ui::paragraph(summary(), "muted", "summary"),
                    ui::row({best_, ui::stretch}), ui::stretch},
                   6);
    setLayout(ui::row({ui::stretch, make_prize(), {news, 8}, next_steps, ui::stretch}, 18));
    layout()->setContentsMargins(22, 16, 22, 16);
    const bool has_lost =
        !shares_screen_ && !over_.winners.empty() && std::ranges::count(over_.winners, game_.my_seat) == 0;
    ui::set_role(best_, "heading");
    ui::say(best_, has_lost && over_.reason == EndReason::finished ? tr("Good try! Will you win the next one?") : "");
    if (over_.reason == EndReason::finished && game_.view.showing == Showing::two_pictures && stars_ != nullptr) {
        show_stars(3); // A small child has done well to finish.
    } else if (over_.reason == EndReason::finished) {
        connection.call(proto::ScoresOwn{game_.view.id}, this, [this](const Result<proto::Achievement>& reply) {
            if (reply || reply.error().code == ErrorCode::unknown_type) {
                show_achievement(reply ? *reply : proto::Achievement());
            }
        });
    }
}

QWidget* EndingBanner::make_prize() {
    const client::Verdict verdict = client::verdict_of(over_);
    if (verdict.ending == client::Ending::cleared) {
        stars_ = ui::box(ui::row({}, 0));
        stars_->setFixedWidth(276);
        return stars_;
    }
    const bool has_won = over_.winners.size() == 1 && (shares_screen_ || over_.winners.front() == game_.my_seat);
    QWidget* picture = has_won ? new Illustration("trophy", {170, 170}) : new Illustration("pair", {224, 140});
    picture->setMinimumSize(picture->maximumSize());
    return picture;
}

QLayout* EndingBanner::make_scores() const {
    QBoxLayout* scores = ui::row({}, 8);
    if (game_.players.size() < 2) {
        return scores;
    }
    const Seat leader = over_.scores[1] > over_.scores[0] ? 1 : 0;
    for (const Seat seat : {leader, 1 - leader}) {
        auto* avatar = new AvatarButton(52);
        avatar->show_player(game_.players[seat], seat);
        QLabel* score = ui::label(QString::number(over_.scores[seat]), "title");
        score->setStyleSheet("color: " + theme::seat_colour(seat).name());
        scores->addWidget(avatar);
        scores->addWidget(ui::one_line(Wording::player_name(game_.players[seat]), "strong"));
        scores->addWidget(score);
        scores->addSpacing(14);
    }
    scores->addStretch(1);
    return scores;
}

void EndingBanner::show_achievement(const proto::Achievement& achievement) {
    if (stars_ != nullptr) {
        show_stars(achievement.stars.value_or(3)); // A server before 0.2 gives none.
    }
    if (!achievement.best_before || (!achievement.is_best && (shares_screen_ || !best_->isHidden()))) {
        return;
    }
    const QString before = game_.players.size() == 1 ? tr("%Ln clicks", nullptr, *achievement.best_before)
                                                     : Wording::pairs(*achievement.best_before);
    const QString record =
        shares_screen_ ? tr("★ A personal best for %1!").arg(Wording::isolated(qs(game_.players[game_.my_seat].name)))
                       : tr("★ A new personal best!");
    ui::set_role(best_, achievement.is_best ? "prize" : "muted");
    ui::say(best_, achievement.is_best ? record : tr("Your best is %1.").arg(before));
}

void EndingBanner::show_stars(int count) {
    constexpr int apart_ms = 220;
    stars_->setAccessibleName(tr("%1 of 3 stars").arg(count));
    for (int place = 0; const int side : {76, 124, 76}) {
        stars_->layout()->addWidget(new Star(side, place < count, place * apart_ms));
        ++place;
    }
}

QString EndingBanner::headline() const {
    const auto [ending, winner, loser] = client::verdict_of(over_);
    if (ending == client::Ending::cleared) {
        return tr("Well done, %1!").arg(Wording::isolated(qs(game_.players.front().name)));
    }
    if (ending == client::Ending::unfinished) {
        return game_.players.size() == 1 ? tr("Game ended early") : tr("Game stopped");
    }
    if (ending == client::Ending::draw) {
        return tr("A draw, %1 all").arg(over_.scores.front());
    }
    const QString name = Wording::isolated(Wording::player_name(game_.players[winner]));
    QString wins = winner == game_.my_seat && !shares_screen_ ? tr("You win") : tr("%1 wins").arg(name);
    if (ending == client::Ending::won_by_forfeit) {
        return wins;
    }
    return tr("%1, %2 to %3").arg(wins, QString::number(over_.scores[winner]), QString::number(over_.scores[loser]));
}

QString EndingBanner::summary() const {
    QString reason;
    if (const auto [ending, winner, loser] = client::verdict_of(over_); ending == client::Ending::won_by_forfeit) {
        const bool is_me = loser == game_.my_seat && !shares_screen_;
        const QString name = Wording::isolated(Wording::player_name(game_.players[loser]));
        if (over_.reason == EndReason::resigned) {
            reason = is_me ? tr("You resigned") : tr("%1 resigned").arg(name);
        } else {
            reason = is_me ? tr("You did not come back") : tr("%1 did not come back").arg(name);
        }
    }
    if (client::verdict_of(over_).ending == client::Ending::cleared) {
        reason = tr("Board cleared in %1 clicks").arg(over_.clicks);
    }
    if (over_.reason == EndReason::stalled) {
        reason = tr("The game reached its limit of turns");
    }
    return Wording::facts({reason, game_.set ? Wording::set_name(*game_.set) : Wording::mode(game_.view.mode),
                           Wording::turns(over_.turns), Wording::duration(over_.duration_ms)});
}

} // namespace pairlez::qt
