#include "client/qt/board/card_button.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/board/card_painter.hpp"
#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QAccessible>
#include <QPainter>
#include <QTimer>

#include <numbers>

namespace pairlez::qt {
namespace {

void run(QVariantAnimation& animation, qreal from, qreal to) {
    animation.stop();
    {
        // Setting the animation's start and end emits a value for the time at which its last run stopped.
        const QSignalBlocker quiet(animation);
        animation.setStartValue(from);
        animation.setEndValue(to);
    }
    animation.start();
}

} // namespace

CardButton::CardButton(const CardView& card, Back back, Mode mode, Speech* speech, QWidget* parent)
    : QPushButton(parent), speech_(speech), card_(card), stays_when_matched_(mode == Mode::numbers),
      back_(std::move(back)) {
    setProperty("role", "card");
    setFocusPolicy(Qt::NoFocus); // The board has the keyboard, as its cursor also crosses disabled cards and gaps.
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    const bool is_gone = std::holds_alternative<Removed>(card.state) && !stays_when_matched_;
    if (const Face* face = face_of(card); face != nullptr && !is_gone) {
        turned_ = 1;
        set_face(*face);
    }
    setHidden(is_gone);
    if (speech != nullptr) {
        connect(&speech->media(), &MediaStore::picture_ready, this, [this] {
            if (face_ && !words_picture_) {
                set_face(face_);
                update();
            }
        });
    }
    describe();

    turn_.setDuration(theme::time("turn-time"));
    turn_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&turn_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        turned_ = value.toReal();
        if (turned_ < 0.5 && face_ && face_of(card_) == nullptr) {
            set_face(std::nullopt);
        }
        update();
    });
}

void CardButton::show_card(const CardView& card, std::optional<Outcome> outcome) {
    if (std::holds_alternative<FaceUp>(card.state) && outcome_ != outcome) {
        outcome_ = outcome;
        update();
    }
    if (card == card_) {
        return;
    }
    card_ = card;
    describe();
    const Face* face = face_of(card);
    if (face != nullptr) {
        set_face(*face);
    }
    run(turn_, turned_, face != nullptr ? 1 : 0);
    const bool is_gone = std::holds_alternative<Removed>(card.state) && !stays_when_matched_;
    setHidden(is_gone);
    if (is_gone || (face == nullptr && turned_ < 0.5)) {
        set_face(std::nullopt);
    }
}

void CardButton::set_dealt(bool is_dealt) {
    is_dealt_ = is_dealt;
    update();
}

QPixmap CardButton::picture_of_back() const {
    return back_picture(size() - QSize(0, theme::size("lip")), devicePixelRatio(), back_, resting_);
}

QPixmap CardButton::picture_of_face() const {
    QPixmap picture(size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_front(painter, Outcome::match);
    return picture;
}

void CardButton::set_resting(bool resting) {
    if (std::exchange(resting_, resting) != resting) {
        // Rows are repainted one at a time, because painting a whole large board takes longer than a frame.
        QTimer::singleShot(card_.row * frame_ms, this, qOverload<>(&QWidget::update));
    }
}

void CardButton::changeEvent(QEvent* event) {
    if (event->type() != QEvent::EnabledChange || underMouse() || isDown()) {
        QPushButton::changeEvent(event);
        return;
    }
    // It looks the same, so it is not repainted; but a screen reader must still hear of it.
    QAccessible::State changed;
    changed.disabled = 1;
    QAccessibleStateChangeEvent news(this, changed);
    QAccessible::updateAccessibility(&news);
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, 0);
    painter.scale(std::max(0.02, std::abs(std::cos(turned_ * std::numbers::pi))), 1);
    painter.translate(-width() / 2.0, 0);
    if (face_ && turned_ >= 0.5) {
        // A pair that stays is paler, so that the turn's own cards stand out.
        const bool is_matched = std::holds_alternative<Removed>(card_.state);
        painter.setOpacity(is_matched ? 0.62 : 1);
        paint_front(painter, is_matched ? Outcome::match : outcome_);
    } else if (is_dealt_ || face_) {
        const bool is_lifted = isEnabled() && underMouse() && !isDown();
        painter.translate(0, is_lifted ? 0 : theme::size("lip"));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(0, 0, picture_of_back());
        if (is_lifted) {
            painter.setPen(QPen(back_.is_sun ? theme::colours().accent : theme::colours().sun, 3));
            const int corner = theme::size("radius-card") - 1;
            painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5 - theme::size("lip")), corner, corner);
        }
        if (!resting_) {
            paint_position(painter, size(), back_, position());
        }
    }
}

void CardButton::paint_front(QPainter& painter, std::optional<Outcome> outcome) const {
    if (is_heard_) {
        paint_sound_face(painter, size(), outcome);
    } else if (face_) {
        paint_face(painter, size(), position(), *face_, text_, words_picture_ ? words_picture_.get() : picture_,
                   outcome);
    }
}

void CardButton::resizeEvent(QResizeEvent* /*event*/) {
    if (face_) {
        text_ = fit_text(Wording::face(*face_), size());
    }
}

void CardButton::set_face(std::optional<Face> face) {
    face_ = std::move(face);
    picture_ = face_ ? Image::of(*face_) : picture_;
    const WordFace* word = face_ && speech_ != nullptr ? std::get_if<WordFace>(&*face_) : nullptr;
    words_picture_ = word != nullptr ? speech_->media().picture(word->image) : nullptr;
    is_heard_ = word != nullptr && word->only == Medium::sound && speech_->can_say(*word);
    // An enlarged card must not keep clicks from the neighbours under it.
    setAttribute(Qt::WA_TransparentForMouseEvents, face_.has_value());
    if (on_face_changed) {
        on_face_changed();
    }
    resizeEvent(nullptr);
}

bool CardButton::shows_text() const {
    const WordFace* word = face_ ? std::get_if<WordFace>(&*face_) : nullptr;
    return word != nullptr && !is_heard_ && !(words_picture_ && word->only);
}

void CardButton::describe() {
    const Face* face = face_of(card_);
    const auto* word = std::get_if<WordFace>(face);
    const QString shown = face != nullptr ? Wording::face(*face) : QString();
    const std::string& language = word != nullptr ? word->lang : back_.language;
    setText(ui::without_shortcut(face != nullptr ? shown : position()));
    setAccessibleName(Wording::facts({position(), face != nullptr ? shown : tr("face down"),
                                      std::holds_alternative<Removed>(card_.state) ? tr("matched") : QString(),
                                      language.empty() ? QString() : Wording::language(language)}));
}

QString CardButton::position() const {
    return QChar('A' + card_.col) + QString::number(card_.row + 1);
}

} // namespace pairlez::qt
