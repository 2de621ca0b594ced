#include "client/qt/files/printed_cards.hpp"

#include "client/qt/media/image.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/pdf.hpp"
#include "client/qt/widgets/theme.hpp"

#include <QPainter>

namespace pairlez::qt {
namespace {

constexpr int cards_across = 4;
constexpr int heading_height = 50;

void print_card(QPainter& painter, const QRect& card, const QString& word, const QString& language,
                const SharedImage& picture) {
    painter.setPen(QPen(Qt::lightGray, 1));
    painter.drawRect(card);
    painter.setPen(theme::on_paper().muted);
    painter.setFont(theme::font(16, QFont::Bold));
    painter.drawText(card.adjusted(14, 10, -14, 0), Qt::AlignLeft | Qt::AlignTop, language);

    // A long word is broken rather than made too small to read. The smallest size holds the longest side that there can
    // be.
    constexpr int largest = 36;
    constexpr int smallest_unbroken = 22;
    constexpr int smallest = 11;
    QRect area = card.adjusted(14, 34, -14, -16);
    if (picture) {
        const int height = area.height() * 3 / 4;
        picture->draw(painter, QRect(area.topLeft(), QSize(area.width(), height)));
        area.setTop(area.top() + height + 6);
    }
    int flags = 0;
    for (int pixels = largest; pixels >= smallest; --pixels) {
        painter.setFont(theme::font(pixels, QFont::Bold));
        flags = Qt::AlignCenter | Qt::TextWordWrap;
        if (pixels <= smallest_unbroken && painter.boundingRect(area, flags, word).width() > area.width()) {
            flags = Qt::AlignCenter | Qt::TextWrapAnywhere;
        }
        if (area.contains(painter.boundingRect(area, flags, word))) {
            break;
        }
    }
    painter.setPen(Qt::black);
    painter.drawText(area, flags, word);
}

void print_cards(QPdfWriter& pdf, const WordSet& set, const media::Files& pictures) {
    const auto image = [&](const std::optional<std::string>& id) {
        return id ? Image::load(*id, pictures.contains(*id) ? pictures.at(*id) : "") : nullptr;
    };
    const bool has_pictures =
        std::ranges::any_of(set.pairs, [](const WordPair& pair) { return has(pair, Medium::picture); });
    const int cards_down = has_pictures ? 5 : 7;
    const int pairs_on_a_page = cards_across * cards_down / 2;
    QPainter painter(&pdf);
    const QSize card((pdf.width() - 2) / cards_across, (pdf.height() - heading_height - 2) / cards_down);
    for (int index = 0; const WordPair& pair : set.pairs) {
        const int place = index % pairs_on_a_page * 2;
        if (place == 0) {
            if (index > 0) {
                pdf.newPage();
            }
            painter.setPen(theme::on_paper().muted);
            painter.setFont(theme::font(20));
            const QString heading = Wording::facts(
                {qs(set.name), Wording::languages(set.from, set.to), QString::number((index / pairs_on_a_page) + 1)});
            painter.drawText(0, 24, painter.fontMetrics().elidedText(heading, Qt::ElideMiddle, pdf.width()));
        }
        const QRect left(
            {1 + (place % cards_across * card.width()), heading_height + (place / cards_across * card.height())}, card);
        print_card(painter, left, qs(pair.term), Wording::language(set.from), image(pair.term_image));
        print_card(painter, left.translated(card.width(), 0), qs(pair.translation), Wording::language(set.to),
                   image(pair.translation_image));
        ++index;
    }
}

} // namespace

std::string to_printed_cards(const WordSet& set, const media::Files& pictures) {
    return make_pdf(qs(set.name), [&](QPdfWriter& pdf) { print_cards(pdf, set, pictures); });
}

} // namespace pairlez::qt
