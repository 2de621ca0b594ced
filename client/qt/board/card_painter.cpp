#include "client/qt/board/card_painter.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/media/picture_view.hpp"
#include "client/qt/sound/loudspeaker_button.hpp"
#include "common/base/enum_names.hpp"
#include "common/base/languages.hpp"
#include <QPixmapCache>

namespace pairlez::qt {
namespace {

QRectF inset(QSize card, qreal by) {
    return QRectF({}, card).adjusted(by, by, -by, -by);
}

qreal corner_of(QSize card) {
    return std::min<qreal>(theme::size("radius-card"), std::min(card.width(), card.height()) / 5.0);
}

QString design_of(const Back& back) {
    return back.is_sun ? "sun" : name_of(back.design.value_or(theme::card_back()));
}

void paint_language(QPainter& painter, const QRectF& top, const std::string& language) {
    const QString tag = qs(primary_subtag(language)).toUpper();
    painter.setFont(theme::font(std::clamp(qRound(top.height() / 6), 11, 18), QFont::Bold));
    QRectF label({}, painter.fontMetrics().size(0, tag) + QSize(10, 0));
    label.moveBottomRight(top.bottomRight() - QPointF(5, 5));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::on_paper().surface);
    painter.drawRoundedRect(label, 6, 6);
    painter.setPen(theme::on_paper().ink);
    painter.drawText(label, Qt::AlignCenter, tag);
}

void paint_back(QPainter& painter, QSize card, const Back& back) {
    const qreal corner = corner_of(card);
    const QRectF top = inset(card, 0).adjusted(0, 0, 0, -theme::size("lip"));
    painter.setPen(Qt::NoPen);
    painter.setBrush(back.colour().darker(back.is_sun ? 122 : 145));
    painter.drawRoundedRect(inset(card, 0), corner, corner);
    painter.setBrush(back.colour());
    painter.drawRoundedRect(top, corner, corner);

    // The drawing is twice as wide as it is tall, and is cropped to the card.
    const qreal height = std::max(top.height(), top.width() / 2);
    painter.save();
    painter.setClipRect(top);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    back.drawing().draw(painter, {top.center() - QPointF(height, height / 2), QSizeF(2 * height, height)});
    painter.restore();

    painter.setPen(QPen(QColor(255, 255, 255, 70), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(top.adjusted(3.5, 3.5, -3.5, -3.5), corner - 3, corner - 3);
    if (!back.language.empty()) {
        paint_language(painter, top, back.language);
    }
}

void paint_frame(QPainter& painter, QSize card, QColor paper, std::optional<Outcome> outcome) {
    const QColor verdict = outcome == Outcome::match ? theme::colours().good : theme::colours().bad;
    const QColor border = outcome ? verdict : theme::colours().accent;
    const qreal corner = corner_of(card);
    painter.setPen(Qt::NoPen);
    painter.setBrush(outcome == Outcome::miss ? paper : border);
    painter.drawRoundedRect(inset(card, 0), corner, corner);
    // Colour must not be the only cue.
    painter.setPen(QPen(border, 3, outcome == Outcome::miss ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(paper);
    painter.drawRoundedRect(inset(card, 1.5).adjusted(0, 0, 0, outcome == Outcome::miss ? 0 : -2), corner - 1,
                            corner - 1);
}

/// False if the words need the whole card.
bool paint_captioned(QPainter& painter, QSize card, const QString& words, const Image& picture) {
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect area = inset(card, 8).toRect();
    for (int pixels = std::clamp(card.height() / 7, smallest_card_text, 32); pixels >= smallest_card_text; --pixels) {
        painter.setFont(theme::font(pixels, QFont::Bold));
        if (const QRect needed = painter.boundingRect(area, flags, words);
            needed.width() <= area.width() && needed.height() <= area.height() * 3 / 5) {
            paint_picture(painter, area.adjusted(0, 0, 0, -needed.height()), picture);
            painter.setPen(theme::on_paper().ink);
            painter.drawText(area, flags, words);
            return true;
        }
    }
    return false;
}

} // namespace

Back Back::of(const GameView& view, int card) {
    const std::optional<Side> side = back_of(view, card);
    if (!side || !view.backs) {
        return {};
    }
    return for_side(*side, side == Side::term ? view.backs->term : view.backs->translation);
}

Back Back::for_side(Side side, const std::string& language) {
    return {.is_sun = side == Side::translation, .language = language};
}

const Image& Back::drawing() const {
    return Image::asset("backs/" + design_of(*this));
}

QColor Back::colour() const {
    return is_sun ? theme::colours().sun : Look::light().colour("back-" + design_of(*this));
}

/// Backs are cached, because each change of turn repaints them all and drawing them takes longer than a frame.
QPixmap back_picture(QSize card, qreal pixel_ratio, const Back& back, bool is_pale) {
    QColor veil = theme::colours().accent_wash;
    veil.setAlphaF(is_pale ? 0.42F : 0.0F);
    const QString key = QString::asprintf("back %d %d %f %x ", card.width(), card.height(), pixel_ratio, veil.rgba()) +
                        design_of(back) + qs(back.language);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(card * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_back(painter, card, back);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(inset(card, 0), veil);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void paint_position(QPainter& painter, QSize card, const Back& back, const QString& position) {
    const QColor ink = back.is_sun ? theme::on_paper().ink : QColor(Qt::white);
    painter.setPen(ink);
    painter.setFont(theme::font(std::clamp(card.height() / 9, 10, 14)));
    painter.drawText(inset(card, 5).adjusted(4, 0, 0, 0), Qt::AlignTop | Qt::AlignLeft, position);
}

void paint_sound_face(QPainter& painter, QSize card, std::optional<Outcome> outcome) {
    paint_frame(painter, card, theme::on_paper().cream, outcome);
    const qreal side = std::min(card.width(), card.height()) * 0.55;
    paint_loudspeaker(painter, {inset(card, 0).center() - QPointF(side, side) / 2, QSizeF(side, side)},
                      theme::on_paper().accent);
}

void paint_face(QPainter& painter, QSize card, const QString& position, const Face& face, const FittedText& text,
                const Image* picture, std::optional<Outcome> outcome) {
    const auto* word = std::get_if<WordFace>(&face);
    const QColor paper =
        word != nullptr && word->side == Side::translation ? theme::on_paper().cream : theme::on_paper().surface;
    if (picture != nullptr && (word == nullptr || word->only)) {
        paint_frame(painter, card, theme::on_paper().surface, outcome); // Pictures have dark outlines.
        picture->draw(painter, inset(card, word != nullptr ? 9 : card.height() / 9.0));
        return;
    }
    paint_frame(painter, card, paper, outcome);
    if (picture != nullptr && paint_captioned(painter, card, Wording::face(face), *picture)) {
        return;
    }
    const QRectF tags = inset(card, 4).adjusted(6, 0, -6, 0);
    painter.setPen(theme::on_paper().muted);
    painter.setFont(text.tag_font);
    painter.drawText(tags, Qt::AlignTop, word != nullptr ? qs(primary_subtag(word->lang)).toUpper() : "");
    painter.drawText(tags, Qt::AlignTop | Qt::AlignRight, position);

    const QString shown = Wording::face(face);
    painter.setPen(theme::on_paper().ink);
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
    painter.setPen(Qt::NoPen);
    QColor shade = theme::colours().ink;
    shade.setAlpha(14);
    painter.setBrush(shade);
    painter.drawRoundedRect(place, corner_of(place.size()), corner_of(place.size()));
}

} // namespace pairlez::qt
