#include "client/qt/board/sample_cards.hpp"

#include "client/qt/base/wording.hpp"

namespace pairlez::qt {
namespace {

/// Where each card of the fan lies, in cards from the middle, and how it leans. The backs are painted first.
struct Lie {
    qreal across;
    qreal down;
    qreal degrees;
};
constexpr std::array<Lie, 4> fan{{{-1.08, 0.1, -13}, {1.08, 0.1, 13}, {-0.5, -0.03, -4}, {0.5, -0.03, 4}}};

} // namespace

SampleCards::SampleCards(Mode mode, QSize largest_card, const std::function<void()>& pressed) : card_(largest_card) {
    setObjectName("sample");
    setProperty("role", "card");
    setFocusPolicy(Qt::NoFocus); // A button beside it does the same.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setEnabled(static_cast<bool>(pressed));
    if (pressed) {
        setCursor(Qt::PointingHandCursor);
        connect(this, &QPushButton::clicked, this, pressed);
    }
    faces_.fill(mode == Mode::pictures ? Face(PictureFace{"cat"}) : NumberFace{7});
    if (mode == Mode::words) {
        show_pair({"hot", "en", Side::term}, {"chaud", "fr", Side::translation});
    }
}

void SampleCards::show_pair(const WordFace& term, const WordFace& translation) {
    faces_ = {term, translation};
    setAccessibleName(Wording::pair(term.text, translation.text));
    update();
}

void SampleCards::set_two_backs(bool has_two_backs) {
    has_two_backs_ = has_two_backs;
    update();
}

QSize SampleCards::sizeHint() const {
    return {(card_.width() * 315 / 100) + (card_.height() / 4), (card_.height() * 118 / 100) + (card_.width() / 4)};
}

void SampleCards::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QSizeF whole = sizeHint();
    const qreal scale = std::min({width() / whole.width(), height() / whole.height(), 1.0});
    painter.translate(QRectF(rect()).center() - QPointF(0, isEnabled() && underMouse() && !isDown() ? 3 : 0));
    painter.scale(scale, scale);
    for (int place = 0; const Lie& lie : fan) {
        painter.save();
        painter.translate(lie.across * card_.width(), (lie.down - 0.06) * card_.height());
        painter.rotate(lie.degrees);
        painter.translate(-card_.width() / 2.0, -card_.height() / 2.0);
        paint_card(painter, place++);
        painter.restore();
    }
}

void SampleCards::paint_card(QPainter& painter, int place) const {
    const Face& face = faces_.at(place % 2);
    if (place >= 2) {
        paint_face(painter, card_, "", face, fit_text(Wording::face(face), card_), Image::of(face), std::nullopt);
    } else {
        painter.drawPixmap(0, 0, back_picture(card_, devicePixelRatio(), {.is_sun = has_two_backs_ && place == 1}));
    }
}

} // namespace pairlez::qt
