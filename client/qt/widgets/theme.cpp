#include "client/qt/widgets/theme.hpp"

#include "client/qt/widgets/style.hpp"

#include <QApplication>
#include <QPalette>

namespace pairlez::qt::theme {
namespace {

struct InUse {
    Colours colours{Look::light()};
    bool reduces_motion = false;
    CardBack card_back = CardBack::stars;
};

InUse& in_use() {
    static InUse now;
    return now;
}

QPalette palette_of(const Colours& colours) {
    QPalette palette(colours.surface, colours.page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.surface);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

Colours::Colours(const Look& look)
    : page(look.colour("page")), surface(look.colour("surface")), line(look.colour("line")), edge(look.colour("edge")),
      ink(look.colour("ink")), muted(look.colour("muted")), faint(look.colour("faint")), accent(look.colour("accent")),
      accent_pressed(look.colour("accent-pressed")), accent_wash(look.colour("wash")), cream(look.colour("cream")),
      good(look.colour("good")), attention(look.colour("attention")), bad(look.colour("bad")), sun(look.colour("sun")),
      seats{look.colour("seat-0"), look.colour("seat-1")}, seat_tints{look.colour("sky"), look.colour("rose")} {}

const Colours& colours() {
    return in_use().colours;
}

const Colours& on_paper() {
    static const Colours light(Look::light());
    return light;
}

QColor seat_colour(Seat seat) {
    return colours().seats[seat == 0 ? 0 : 1];
}

bool reduces_motion() {
    return in_use().reduces_motion;
}

int size(const char* name) {
    return Look::light().number(name);
}

int time(const char* name) {
    return reduces_motion() ? 1 : Look::light().number(name);
}

QFont font(int pixels, QFont::Weight weight) {
    QFont font;
    font.setFamilies({"Noto Sans", "Noto Color Emoji", "Segoe UI Emoji"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

CardBack card_back() {
    return in_use().card_back;
}

void set_card_back(CardBack back) {
    in_use().card_back = back;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        window->update();
    }
}

void apply(const Look& look, bool reduces_motion) {
    in_use().colours = Colours(look);
    in_use().reduces_motion = reduces_motion;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new Style);
    }
    QApplication::setPalette(palette_of(colours()));
    qApp->setStyleSheet(look.filled_in(text_of_resource(":/window.qss")));
    QApplication::setFont(
        font(15)); // Last, because a new style brings back the fonts that Windows has for tables and menus.
}

} // namespace pairlez::qt::theme
