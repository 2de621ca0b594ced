#include "client/qt/board/card_painter.hpp"

#include "client/qt/media/picture_view.hpp"

#include "client/qt/sound/loudspeaker_button.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/theme.hpp"
#include "common/words/word_set.hpp"

#include <QPainter>
#include <QPixmapCache>

namespace pairlez::qt {
namespace {

constexpr qreal corner = 10;
constexpr int sample_gap = 10;

QRectF inset(QSize card, qreal by) {
    return QRectF({}, card).adjusted(by, by, -by, -by);
}

/// Backs are cached, because each change of turn repaints them all and drawing them takes longer than a frame.
QPixmap blank_back(QSize card, qreal pixel_ratio, QColor colour, const Image* ornament) {
    const QString key = QString::asprintf("back %d %d %f %x %p", card.width(), card.height(), pixel_ratio, colour.rgb(),
                                          static_cast<const void*>(ornament));
    QPixmap back;
    if (QPixmapCache::find(key, &back)) {
        return back;
    }
    back = QPixmap(card * pixel_ratio);
    back.setDevicePixelRatio(pixel_ratio);
    back.fill(Qt::transparent);
    QPainter painter(&back);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.darker(130));
    painter.drawRoundedRect(inset(card, 0), corner, corner);
    painter.setBrush(colour);
    painter.drawRoundedRect(inset(card, 0).adjusted(0, 0, 0, -2), corner, corner);
    painter.setPen(QColor(255, 255, 255, 40));
    painter.drawRoundedRect(inset(card, 6.5).adjusted(0, 0, 0, -2), corner - 4, corner - 4);
    if (ornament != nullptr) {
        ornament->draw(painter, inset(card, 10).adjusted(0, 0, 0, -2));
    }
    painter.end();
    QPixmapCache::insert(key, back);
    return back;
}

void paint_frame(QPainter& painter, QSize card, QColor paper, std::optional<Outcome> outcome) {
    const QColor border = outcome == Outcome::match ? theme::colours().good : theme::colours().bad;
    const Qt::PenStyle stroke =
        outcome == Outcome::match ? Qt::SolidLine : Qt::DashLine; // Colour must not be the only cue.
    painter.setPen(outcome ? QPen(border, 3, stroke) : QPen(theme::colours().accent, 2));
    painter.setBrush(paper);
    painter.drawRoundedRect(inset(card, 1.5), corner, corner);
}

/// False if the words need the whole card.
bool paint_captioned(QPainter& painter, QSize card, const QString& words, const Image& picture) {
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect area = inset(card, 6).toRect();
    for (int pixels = std::clamp(card.height() / 7, smallest_card_text, 32); pixels >= smallest_card_text; --pixels) {
        painter.setFont(theme::font(pixels, QFont::Bold));
        if (const QRect needed = painter.boundingRect(area, flags, words);
            needed.width() <= area.width() && needed.height() <= area.height() * 3 / 5) {
            paint_picture(painter, area.adjusted(0, 0, 0, -needed.height()), picture);
            painter.setPen(theme::colours().ink);
            painter.drawText(area, flags, words);
            return true;
        }
    }
    return false;
}

} // namespace

void paint_sound_face(QPainter& painter, QSize card, std::optional<Outcome> outcome) {
    paint_frame(painter, card, theme::colours().cream, outcome);
    const qreal side = std::min(card.width(), card.height()) * 0.55;
    paint_loudspeaker(painter, {inset(card, 0).center() - QPointF(side, side) / 2, QSizeF(side, side)},
                      theme::colours().accent);
}

void paint_back(QPainter& painter, QSize card, const QString& position, QColor colour, const Image* ornament) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(0, 0, blank_back(card, painter.device()->devicePixelRatio(), colour, ornament));
    if (ornament != nullptr) {
        return;
    }
    painter.setPen(Qt::white);
    painter.setFont(theme::font(std::clamp(card.height() / 5, 13, 24)));
    painter.drawText(inset(card, 0).adjusted(0, 0, 0, -2), Qt::AlignCenter, position);
}

void paint_face(QPainter& painter, QSize card, const QString& position, const Face& face, const FittedText& text,
                const Image* picture, std::optional<Outcome> outcome) {
    const auto* word = std::get_if<WordFace>(&face);
    const QColor paper =
        word != nullptr && word->side == Side::translation ? theme::colours().cream : theme::colours().surface;
    if (picture != nullptr && (word == nullptr || word->only)) {
        paint_frame(painter, card, theme::light.surface, outcome); // Pictures have dark outlines.
        picture->draw(painter, inset(card, word != nullptr ? 7 : card.height() / 10.0));
        return;
    }
    paint_frame(painter, card, paper, outcome);
    if (picture != nullptr && paint_captioned(painter, card, Wording::face(face), *picture)) {
        return;
    }
    const QRectF tags = inset(card, 4).adjusted(6, 0, -6, 0);
    painter.setPen(theme::colours().muted);
    painter.setFont(text.tag_font);
    painter.drawText(tags, Qt::AlignTop, word != nullptr ? qs(primary_subtag(word->lang)).toUpper() : "");
    painter.drawText(tags, Qt::AlignTop | Qt::AlignRight, position);

    const QString shown = Wording::face(face);
    painter.setPen(theme::colours().ink);
    if (std::holds_alternative<NumberFace>(face)) {
        painter.setFont(theme::font(card.height() * 42 / 100, QFont::Bold));
        painter.drawText(inset(card, 0), Qt::AlignCenter, shown);
        return;
    }
    // Centred on the card where there is room, and otherwise below the language tag.
    const int spare = text.area.height() - QFontMetrics(text.font).boundingRect(text.area, text.flags, shown).height();
    painter.setFont(text.font);
    painter.drawText(text.area.translated(0, -std::clamp(spare / 2, 0, 4)), text.flags | Qt::TextDontClip, shown);
}

void paint_gap(QPainter& painter, const QRect& place) {
    painter.setPen(QPen(theme::colours().line, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(place.size(), 0.5).translated(place.topLeft()), corner, corner);
}

SampleCards::SampleCards(Mode mode, QSize card) : mode_(mode), card_(card) {
    const Face twin = mode == Mode::pictures ? Face(PictureFace{"cat"}) : NumberFace{7};
    faces_ = {std::nullopt, twin, twin, std::nullopt};
    if (mode == Mode::words) {
        faces_ = {WordFace{"hot", "en", Side::term}, WordFace{"chaud", "fr", Side::translation}};
    }
    setFixedSize((static_cast<int>(faces_.size()) * (card.width() + sample_gap)) - sample_gap, card.height());
}

void SampleCards::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const std::optional<Face>& face : faces_) {
        if (face) {
            paint_face(painter, card_, "", *face, fit_text(Wording::face(*face), card_), Image::of(*face),
                       Outcome::match);
        } else {
            paint_back(painter, card_, "", theme::colours().card_back,
                       mode_ == Mode::pictures ? &Image::back() : nullptr);
        }
        painter.translate(card_.width() + sample_gap, 0);
    }
}

} // namespace pairlez::qt
