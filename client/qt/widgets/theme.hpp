#pragma once

#include "client/qt/widgets/look.hpp"
#include "common/game/game_events.hpp"

#include <QFont>

#include <array>

/// The look in use: colours and sizes for what is painted, and one style sheet for the rest.
namespace pairlez::qt::theme {

struct Colours {
    explicit Colours(const Look& look);

    QColor page;
    QColor surface;
    QColor line;
    QColor edge;
    QColor ink;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor accent_pressed;
    QColor accent_wash;
    QColor cream;
    QColor good;
    QColor attention;
    QColor bad;
    QColor sun;
    std::array<QColor, 2> seats;
    std::array<QColor, 2> seat_tints;
};

/// Each has a drawing in common/assets/backs.
BOOST_DEFINE_ENUM_CLASS(CardBack, stars, sea, garden, sweets)

const Colours& colours();

/// For what is light in the dark scheme too: the faces of cards, and printed sheets.
const Colours& on_paper();

QColor seat_colour(Seat seat);
bool reduces_motion();

/// A size of the look, in pixels.
int size(const char* name);

/// How long one of the look's movements takes, in milliseconds. With reduced motion it is over at once.
int time(const char* name);

QFont font(int pixels, QFont::Weight weight = QFont::Normal);

CardBack card_back();
void set_card_back(CardBack back);

/// Call after making the QApplication, and again for another look.
void apply(const Look& look = Look::light(), bool reduces_motion = false);

} // namespace pairlez::qt::theme
