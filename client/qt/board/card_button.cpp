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

constexpr int turn_ms = 180;
constexpr int fade_ms = 220;
constexpr int frame_ms = 16;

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

CardButton::CardButton(const CardView& card, Mode mode, Speech* speech, QWidget* parent)
    : QPushButton(parent), speech_(speech), card_(card), stays_when_matched_(mode == Mode::numbers),
      back_(mode == Mode::pictures ? &Image::back() : nullptr) {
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

    turn_.setDuration(theme::reduces_motion() ? 1 : turn_ms);
    turn_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&turn_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        turned_ = value.toReal();
        if (turned_ < 0.5 && face_ && face_of(card_) == nullptr) {
            set_face(std::nullopt);
        }
        update();
    });
    fade_.setDuration(theme::reduces_motion() ? 1 : fade_ms);
    connect(&fade_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        opacity_ = value.toReal();
        update();
    });
    connect(&fade_, &QVariantAnimation::finished, this, [this] {
        hide();
        set_face(std::nullopt);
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
    if (std::holds_alternative<Removed>(card.state) && !stays_when_matched_) {
        run(fade_, 1, 0);
    }
    if (face == nullptr && turned_ < 0.5) {
        set_face(std::nullopt);
    }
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
    painter.setOpacity(opacity_);
    painter.translate(width() / 2.0, 0);
    painter.scale(std::max(0.02, std::abs(std::cos(turned_ * std::numbers::pi))), 1);
    painter.translate(-width() / 2.0, 0);
    if (face_ && turned_ >= 0.5) {
        // A pair that stays is paler, so that the turn's own cards stand out.
        const bool is_matched = std::holds_alternative<Removed>(card_.state);
        painter.setOpacity(is_matched && stays_when_matched_ ? 0.62 : opacity_);
        const std::optional<Outcome> outcome = is_matched ? Outcome::match : outcome_;
        is_heard_ ? paint_sound_face(painter, size(), outcome)
                  : paint_face(painter, size(), position(), *face_, text_,
                               words_picture_ ? words_picture_.get() : picture_, outcome);
        return;
    }
    const QColor colour = resting_ ? theme::colours().card_resting : theme::colours().card_back;
    paint_back(painter, size(), position(), isEnabled() && underMouse() ? colour.lighter(120) : colour, back_);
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
    setText(ui::without_shortcut(face != nullptr ? shown : position()));
    setAccessibleName(Wording::facts({position(), face != nullptr ? shown : tr("face down"),
                                      std::holds_alternative<Removed>(card_.state) ? tr("matched") : QString(),
                                      word != nullptr ? Wording::language(word->lang) : QString()}));
}

QString CardButton::position() const {
    return QChar('A' + card_.col) + QString::number(card_.row + 1);
}

} // namespace pairlez::qt
