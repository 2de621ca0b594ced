#include "client/qt/progress/replay_view.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/progress/game_list.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QShortcut>

namespace pairlez::qt {

ReplayView::ReplayView(proto::PlayedGame game, proto::Replay replay)
    : game_(std::move(game)), replay_(std::move(replay)), story_(ui::one_line({}, "heading", "story")),
      position_(ui::label({}, "muted", "position")), table_(ui::box(ui::column({}))) {
    setObjectName("replay_view");
    // Cards go back or away as the next one turns, so that every move has something to see.
    for (std::size_t taken = 1; const proto::ReplayStep& step : replay_.steps) {
        if (step.flipped || (step.settled && step.settled->outcome == Outcome::timeout)) {
            steps_by_.push_back(taken);
        }
        ++taken;
    }
    steps_by_.push_back(replay_.steps.size());

    QBoxLayout* top = ui::row({});
    for (Seat seat = 0; seat < std::clamp<Seat>(static_cast<Seat>(replay_.game.scores.size()), 0, 2); ++seat) {
        badges_ << new PlayerBadge(seat, {.name = name_at(seat).toStdString()});
    }
    QLabel* about = ui::one_line(Wording::facts({GameList::title_of(game_), Wording::moment(game_.ended_at)}), "muted");
    story_->setAlignment(Qt::AlignCenter);
    about->setAlignment(Qt::AlignCenter);
    top->addWidget(badges_.isEmpty() ? new QWidget : badges_.first(), 1);
    top->addLayout(ui::column({story_, about}, 0), 2);
    top->addWidget(badges_.size() > 1 ? badges_.last() : new QWidget, 1);
    setLayout(ui::column({top, {table_, 1}, make_controls()}, 8));
    setFocusProxy(slider_);

    connect(slider_, &QSlider::valueChanged, this, &ReplayView::go_to);
    connect(slider_, &QSlider::actionTriggered, this, [this] { set_playing(false); });
    ticker_.setInterval(std::chrono::milliseconds(1100));
    ticker_.callOnTimeout(this, [this] { slider_->setValue(move_ + 1); });
    go_to(0);
}

QLayout* ReplayView::make_controls() {
    const auto close = [this] { Q_EMIT closed(); };
    back_ = ui::button(tr("Back"), "replay_back", [this] { step(-1); });
    next_ = ui::button(tr("Next"), "replay_next", [this] { step(1); });
    play_ = ui::button(tr("Play"), "replay_play", [this] { set_playing(!ticker_.isActive()); }, "primary");
    play_->setMinimumWidth(90);
    slider_->setObjectName("replay_slider");
    slider_->setAccessibleName(tr("Move"));
    slider_->setRange(0, static_cast<int>(steps_by_.size()) - 1);
    position_->setMinimumWidth(170);
    new QShortcut(Qt::Key_Escape, this, this, close);
    return ui::row({back_, play_, next_, {slider_, 1}, position_, ui::button(tr("Close"), "replay_close", close)}, 10);
}

void ReplayView::go_to(int move) {
    GameView view = replay_.game;
    Millis played{};
    for (std::size_t index = 0; index < steps_by_.at(move); ++index) {
        const proto::ReplayStep& step = replay_.steps[index];
        if (step.flipped) {
            advance(view, *step.flipped);
        } else if (step.settled) {
            advance(view, *step.settled);
        }
        played = step.played_ms;
    }
    show_board(view, std::exchange(move_, move) == move - 1);

    const bool is_over = move == slider_->maximum();
    for (Seat seat = 0; seat < badges_.size(); ++seat) {
        badges_[seat]->show_state(view.scores.at(seat), !is_over && view.turn == seat, {});
    }
    story_->setText(is_over ? GameList::result_of(game_) : story_of(move));
    position_->setText(Wording::facts({tr("Move %L1 of %L2").arg(move).arg(slider_->maximum()),
                                       Wording::duration(is_over ? game_.duration_ms : played)}));
    back_->setEnabled(move > 0);
    next_->setEnabled(!is_over);
    if (is_over) {
        set_playing(false);
    }
}

void ReplayView::step(int moves) {
    set_playing(false);
    slider_->setValue(move_ + moves);
}

void ReplayView::set_playing(bool is_playing) {
    if (is_playing) {
        slider_->setValue(move_ == slider_->maximum() ? 0 : move_ + 1);
    }
    const bool goes_on = is_playing && move_ < slider_->maximum();
    goes_on ? ticker_.start() : ticker_.stop();
    play_->setText(goes_on ? tr("Pause") : tr("Play"));
}

/// A board can only move forwards, so any other jump makes a new board.
void ReplayView::show_board(const GameView& view, bool follows) {
    if (!follows) {
        delete board_;
        board_ = new BoardView(view);
        board_->setEnabled(false);
        table_->layout()->addWidget(board_);
        board_->show();
    }
    board_->show_view(view, true, {});
}

QString ReplayView::name_at(Seat seat) const {
    if (seat >= 0 && seat < std::ssize(replay_.players) && !replay_.players[seat].empty()) {
        return qs(replay_.players[seat]);
    }
    return game_.level ? tr("Computer") : tr("A former player");
}

QString ReplayView::story_of(int move) const {
    if (move == 0) {
        return tr("The deal");
    }
    const std::optional<GameFlipped>& flip = replay_.steps.at(steps_by_.at(move) - 1).flipped;
    if (!flip) {
        return tr("The turn’s time ran out");
    }
    QString turned =
        tr("%1 turns “%2”").arg(Wording::isolated(name_at(flip->seat)), Wording::isolated(Wording::face(flip->face)));
    if (!flip->outcome) {
        return turned;
    }
    return (flip->outcome == Outcome::match ? tr("%1: a match") : tr("%1: no match")).arg(turned);
}

} // namespace pairlez::qt
