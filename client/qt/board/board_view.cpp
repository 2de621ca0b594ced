#include "client/qt/board/board_view.hpp"

#include <QTimer>

#include "client/qt/board/flying_card.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/board/card_painter.hpp"
#include "client/qt/widgets/theme.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace pairlez::qt {
namespace {

constexpr int gap = 8;
constexpr int gap_down = 4; // Each card has room above it to lift into.
constexpr int rim = 5;
constexpr int margin = 14;

QRect kept_inside(QRect card, const QRect& board) {
    card.moveRight(std::min(card.right(), board.right()));
    card.moveBottom(std::min(card.bottom(), board.bottom()));
    card.moveLeft(std::max(card.left(), board.left()));
    card.moveTop(std::max(card.top(), board.top()));
    return card;
}

/// The shortest move that takes an enlarged card off another turned one.
QRect kept_clear(const QRect& card, const QRect& other, const QRect& board) {
    if (!card.intersects(other)) {
        return card;
    }
    const std::array moves{QPoint(other.left() - card.right() - gap, 0), QPoint(other.right() - card.left() + gap, 0),
                           QPoint(0, other.top() - card.bottom() - gap), QPoint(0, other.bottom() - card.top() + gap)};
    const QPoint best = std::ranges::min(moves, {}, [&](QPoint move) {
        return std::pair(!board.contains(card.translated(move)), move.manhattanLength());
    });
    return kept_inside(card.translated(best), board);
}

} // namespace

BoardView::BoardView(const GameView& view, Speech* speech)
    : mode_(view.mode), has_pictures_(view.mode != Mode::words || view.media), rows_(std::max(view.rows, 1)),
      cols_(std::max(view.cols, 1)) {
    setObjectName("board");
    setAccessibleName(tr("Cards"));
    setAccessibleDescription(tr("Move with the arrow keys, and turn a card with Space."));
    setFocusPolicy(Qt::StrongFocus);
    for (const CardView& card : view.cards) {
        const int index = static_cast<int>(cards_.size());
        auto* button = new CardButton(card, Back::of(view, index), mode_, speech, this);
        button->setObjectName(QString("card_%1").arg(index));
        button->installEventFilter(this);
        button->on_face_changed = [this] { place_cards(); };
        connect(button, &QPushButton::clicked, this, [this, index] {
            if (std::exchange(cursor_, index) != index && cursor_shown_) {
                update();
            }
            Q_EMIT card_chosen(index);
        });
        cards_ << button;
    }
}

void BoardView::show_view(const GameView& view, bool my_turn, const QList<int>& pending) {
    const auto is_up = [](const CardView& card) { return std::holds_alternative<FaceUp>(card.state); };
    shows_miss_ = view.outcome == Outcome::miss;
    const bool may_flip = my_turn && std::ranges::count_if(view.cards, is_up) + pending.size() < 2;
    for (int index = 0; index < std::min(cards_.size(), qsizetype{std::ssize(view.cards)}); ++index) {
        const CardView& card = view.cards[index];
        const bool has_turned = is_up(card) && !is_up(cards_[index]->card());
        if (is_up(cards_[index]->card()) && std::holds_alternative<Removed>(card.state)) {
            Q_EMIT card_taken(*cards_[index], view.turn);
        }
        cards_[index]->show_card(card, view.outcome);
        turned_ += has_turned ? cards_[index]->accessibleName() + ". " : "";
        const bool is_like_pending =
            !pending.isEmpty() && view.backs && back_of(view, pending.first()) == back_of(view, index);
        cards_[index]->set_resting(!my_turn || is_ruled_out(view, index));
        cards_[index]->setEnabled(may_flip && face_of(card) == nullptr && !pending.contains(index) &&
                                  !is_like_pending && !is_ruled_out(view, index));
    }
    if (view.scores.size() > 1) {
        show_turn(view.turn);
    }
}

void BoardView::show_turn(Seat turn) {
    if (std::exchange(turn_, turn) != turn) {
        // The colour runs down the table, because painting it whole takes longer than a frame.
        const int band = (table().height() / rows_) + 1;
        for (int row = 0; row < rows_; ++row) {
            QTimer::singleShot(row * frame_ms, this,
                               [this, row, band] { update(0, table().top() + (row * band), width(), band); });
        }
    }
}

void BoardView::deal() {
    if (theme::reduces_motion()) {
        return;
    }
    for (CardButton* button : std::as_const(cards_)) {
        button->set_dealt(false);
    }
    QTimer::singleShot(0, this, [this] {
        const int interval_ms =
            std::min(45, 3 * theme::time("deal-time") / std::max(1, static_cast<int>(cards_.size())));
        for (int delay_ms = 0; CardButton * button : std::as_const(cards_)) {
            const QRect place = button->geometry().adjusted(0, theme::size("lip"), 0, 0);
            QRect deck = place;
            deck.moveCenter({rect().center().x(), height() + (place.height() / 2)});
            new FlyingCard(this, button->picture_of_back(), {deck, place, delay_ms, theme::time("deal-time")},
                           [button] { button->set_dealt(true); });
            delay_ms += interval_ms;
        }
    });
}

// The board keeps the focus, and a change to the focused object's name is what every screen reader speaks.
void BoardView::announce(const QString& news) {
    if (std::exchange(news_, news) != news || !turned_.isEmpty()) {
        setAccessibleName(std::exchange(turned_, {}) + news);
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    place_cards();
}

void BoardView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    // Rounded shapes are slow to fill, and most of what changes is well inside the rim.
    const QRect inside = table().marginsRemoved(QMargins() + (margin - 2));
    const QColor cloth = turn_ ? theme::colours().seat_tints.at(*turn_ == 0 ? 0 : 1) : theme::colours().accent_wash;
    painter.fillRect(inside, cloth);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QRegion edge = event->region() - inside; !edge.isEmpty()) {
        painter.save();
        painter.setClipRegion(edge);
        painter.setPen(QPen(turn_ ? theme::seat_colour(*turn_) : cloth, rim));
        painter.setBrush(cloth);
        const int corner = theme::size("radius-panel");
        painter.drawRoundedRect(QRectF(table()).marginsRemoved(QMarginsF() + (rim / 2.0)), corner, corner);
        painter.restore();
    }
    for (const CardButton* button : std::as_const(cards_)) {
        const QRect place = place_of(button->card()).adjusted(0, theme::size("lip"), 0, 0);
        if (std::holds_alternative<Removed>(button->card().state) && event->region().intersects(place)) {
            paint_gap(painter, place);
        }
    }
    painter.setBrush(Qt::NoBrush);
    if (cursor_shown_ && hasFocus() && !cards_.isEmpty()) {
        painter.setPen(QPen(theme::colours().ink, 2.5));
        painter.drawRoundedRect(QRectF(place_of(cards_[cursor_]->card())).adjusted(-3.5, -1, 3.5, 3.5), 15, 15);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    // The first click of a double click may have turned the second card of the miss.
    if (shows_miss_ && event->type() != QEvent::MouseButtonDblClick) {
        Q_EMIT nudged();
    }
}

// A disabled button keeps its clicks from the board under it.
bool BoardView::eventFilter(QObject* /*card*/, QEvent* event) {
    if (shows_miss_ && event->type() == QEvent::MouseButtonPress) {
        Q_EMIT nudged();
    }
    return false;
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const bool turns = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (cards_.isEmpty() || (!turns && !arrows.contains(key))) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (turns && event->isAutoRepeat()) {
        return;
    }
    if (turns && shows_miss_) {
        Q_EMIT nudged();
    } else if (turns && cursor_shown_) {
        cards_[cursor_]->click();
    } else {
        if (std::exchange(cursor_shown_, true)) { // The first key only shows where the cursor is.
            move_cursor(arrows[key].y(), arrows[key].x());
        }
        setAccessibleName(cards_[cursor_]->accessibleName());
    }
    update();
}

QRect BoardView::place_of(const CardView& card) const {
    QSize step((width() - (2 * margin) + gap) / cols_, (height() - (2 * margin) + gap_down) / rows_);
    // Words want cards wider than they are tall, and no window should turn them into strips.
    const bool is_words = !has_pictures_;
    step.setHeight(std::min(step.height(), is_words ? step.width() * 3 / 4 : step.width()));
    step.setWidth(
        std::min(step.width(), is_words ? step.height() * 2 : step.height() * (mode_ == Mode::words ? 6 : 5) / 4));
    const QPoint origin((width() + gap - (cols_ * step.width())) / 2,
                        (height() + gap_down - (rows_ * step.height()) - 4) / 2);
    return {origin + QPoint(card.col * step.width(), card.row * step.height()), step - QSize(gap, gap_down)};
}

QRect BoardView::table() const {
    const QRect cards = place_of({0, 0}) | place_of({rows_ - 1, cols_ - 1});
    return cards.adjusted(-margin, 2 - margin, margin, margin + 2) & rect();
}

void BoardView::place_cards() {
    QList<CardButton*> turned;
    for (CardButton* button : std::as_const(cards_)) {
        QRect place = place_of(button->card());
        if (const auto& face = button->visible_face(); face && button->shows_text()) {
            const QSize limit(std::max(width() / 3, widest_for_one_word + 12), height());
            const QSize growth = card_size_for(Wording::face(*face), place.size(), limit) - place.size();
            place = kept_inside({place.topLeft() - QPoint(growth.width(), growth.height()) / 2, place.size() + growth},
                                rect());
            turned << button;
            button->raise();
        }
        button->setGeometry(place);
    }
    // The larger card moves, so that a card of the usual size stays where it was dealt.
    std::ranges::sort(turned, {}, [](const CardButton* button) { return button->width() * button->height(); });
    for (qsizetype index = 1; index < turned.size(); ++index) {
        turned[index]->setGeometry(kept_clear(turned[index]->geometry(), turned[index - 1]->geometry(), rect()));
    }
}

/// Moves to the nearest card in the next row or column, so that the cursor gets round a missing corner.
void BoardView::move_cursor(int rows, int cols) {
    const CardView& from = cards_[cursor_]->card();
    int nearest = std::numeric_limits<int>::max();
    int target = cursor_;
    for (int index = 0; index < cards_.size(); ++index) {
        const int down = cards_[index]->card().row - from.row;
        const int across = cards_[index]->card().col - from.col;
        const int distance = std::abs(down) + std::abs(across);
        if ((rows != 0 ? down == rows : across == cols) && distance < nearest) {
            nearest = distance;
            target = index;
        }
    }
    cursor_ = target;
}

} // namespace pairlez::qt
