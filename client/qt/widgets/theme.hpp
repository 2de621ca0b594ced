#pragma once

#include "common/game_events.hpp"

#include <QColor>
#include <QFont>

/// The look: colours for what is painted, and one style sheet for the rest.
namespace pairlez::qt::theme {

inline constexpr QColor page{0xF6, 0xF3, 0xEC};
inline constexpr QColor surface{0xFF, 0xFF, 0xFF};
inline constexpr QColor line{0xDC, 0xD7, 0xC9};
inline constexpr QColor ink{0x1F, 0x24, 0x30};
inline constexpr QColor muted{0x5B, 0x63, 0x70};
inline constexpr QColor faint{0xA3, 0xA8, 0xB0};
inline constexpr QColor accent{0x17, 0x61, 0x6B};
inline constexpr QColor accent_dark{0x0F, 0x48, 0x50};
inline constexpr QColor accent_wash{0xE0, 0xF0, 0xF0};
inline constexpr QColor card_resting{0x52, 0x74, 0x79};
inline constexpr QColor cream{0xFF, 0xF2, 0xD9};
inline constexpr QColor good{0x1A, 0x7A, 0x45};
inline constexpr QColor attention{0xA0, 0x4A, 0x05};
inline constexpr QColor bad{0xB3, 0x26, 0x1E};

QColor seat_colour(Seat seat);
QFont font(int pixels, QFont::Weight weight = QFont::Normal);

/// Call once, after making the QApplication.
void apply();

} // namespace pairlez::qt::theme
