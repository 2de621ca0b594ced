// Names that come from data, listed so that Qt Linguist finds them.

#include <QtGlobal>

#include <array>

namespace pairlez::qt {
namespace {

[[maybe_unused]] constexpr std::array names_to_translate{
    // The pictures on cards.
    QT_TRANSLATE_NOOP("Pictures", "anchor"),     QT_TRANSLATE_NOOP("Pictures", "apple"),
    QT_TRANSLATE_NOOP("Pictures", "balloon"),    QT_TRANSLATE_NOOP("Pictures", "bell"),
    QT_TRANSLATE_NOOP("Pictures", "bird"),       QT_TRANSLATE_NOOP("Pictures", "boat"),
    QT_TRANSLATE_NOOP("Pictures", "butterfly"),  QT_TRANSLATE_NOOP("Pictures", "car"),
    QT_TRANSLATE_NOOP("Pictures", "cat"),        QT_TRANSLATE_NOOP("Pictures", "cherries"),
    QT_TRANSLATE_NOOP("Pictures", "cloud"),      QT_TRANSLATE_NOOP("Pictures", "crown"),
    QT_TRANSLATE_NOOP("Pictures", "cup"),        QT_TRANSLATE_NOOP("Pictures", "diamond"),
    QT_TRANSLATE_NOOP("Pictures", "drum"),       QT_TRANSLATE_NOOP("Pictures", "fish"),
    QT_TRANSLATE_NOOP("Pictures", "flag"),       QT_TRANSLATE_NOOP("Pictures", "flower"),
    QT_TRANSLATE_NOOP("Pictures", "heart"),      QT_TRANSLATE_NOOP("Pictures", "house"),
    QT_TRANSLATE_NOOP("Pictures", "key"),        QT_TRANSLATE_NOOP("Pictures", "kite"),
    QT_TRANSLATE_NOOP("Pictures", "leaf"),       QT_TRANSLATE_NOOP("Pictures", "moon"),
    QT_TRANSLATE_NOOP("Pictures", "pencil"),     QT_TRANSLATE_NOOP("Pictures", "rocket"),
    QT_TRANSLATE_NOOP("Pictures", "star"),       QT_TRANSLATE_NOOP("Pictures", "sun"),
    QT_TRANSLATE_NOOP("Pictures", "tree"),       QT_TRANSLATE_NOOP("Pictures", "umbrella"),
    QT_TRANSLATE_NOOP("Pictures", "whale"),      QT_TRANSLATE_NOOP("Pictures", "wheel"),
    QT_TRANSLATE_NOOP("Pictures", "ball"),       QT_TRANSLATE_NOOP("Pictures", "banana"),
    QT_TRANSLATE_NOOP("Pictures", "bear"),       QT_TRANSLATE_NOOP("Pictures", "bed"),
    QT_TRANSLATE_NOOP("Pictures", "bicycle"),    QT_TRANSLATE_NOOP("Pictures", "book"),
    QT_TRANSLATE_NOOP("Pictures", "bread"),      QT_TRANSLATE_NOOP("Pictures", "cake"),
    QT_TRANSLATE_NOOP("Pictures", "carrot"),     QT_TRANSLATE_NOOP("Pictures", "chair"),
    QT_TRANSLATE_NOOP("Pictures", "cheese"),     QT_TRANSLATE_NOOP("Pictures", "clock"),
    QT_TRANSLATE_NOOP("Pictures", "cow"),        QT_TRANSLATE_NOOP("Pictures", "dog"),
    QT_TRANSLATE_NOOP("Pictures", "door"),       QT_TRANSLATE_NOOP("Pictures", "duck"),
    QT_TRANSLATE_NOOP("Pictures", "egg"),        QT_TRANSLATE_NOOP("Pictures", "elephant"),
    QT_TRANSLATE_NOOP("Pictures", "frog"),       QT_TRANSLATE_NOOP("Pictures", "hand"),
    QT_TRANSLATE_NOOP("Pictures", "hat"),        QT_TRANSLATE_NOOP("Pictures", "horse"),
    QT_TRANSLATE_NOOP("Pictures", "icecream"),   QT_TRANSLATE_NOOP("Pictures", "lemon"),
    QT_TRANSLATE_NOOP("Pictures", "lion"),       QT_TRANSLATE_NOOP("Pictures", "milk"),
    QT_TRANSLATE_NOOP("Pictures", "mouse"),      QT_TRANSLATE_NOOP("Pictures", "pig"),
    QT_TRANSLATE_NOOP("Pictures", "plane"),      QT_TRANSLATE_NOOP("Pictures", "rabbit"),
    QT_TRANSLATE_NOOP("Pictures", "shoe"),       QT_TRANSLATE_NOOP("Pictures", "snail"),
    QT_TRANSLATE_NOOP("Pictures", "sock"),       QT_TRANSLATE_NOOP("Pictures", "spoon"),
    QT_TRANSLATE_NOOP("Pictures", "strawberry"), QT_TRANSLATE_NOOP("Pictures", "train"),
};

} // namespace
} // namespace pairlez::qt
