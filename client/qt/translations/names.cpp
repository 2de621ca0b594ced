// Names that come from data, listed so that Qt Linguist finds them. Any other language keeps its English name.

#include <QtGlobal>

#include <array>

namespace pairlez::qt {
namespace {

[[maybe_unused]] constexpr std::array names_to_translate{
    QT_TRANSLATE_NOOP("Pictures", "anchor"),      QT_TRANSLATE_NOOP("Pictures", "apple"),
    QT_TRANSLATE_NOOP("Pictures", "balloon"),     QT_TRANSLATE_NOOP("Pictures", "bell"),
    QT_TRANSLATE_NOOP("Pictures", "bird"),        QT_TRANSLATE_NOOP("Pictures", "boat"),
    QT_TRANSLATE_NOOP("Pictures", "butterfly"),   QT_TRANSLATE_NOOP("Pictures", "car"),
    QT_TRANSLATE_NOOP("Pictures", "cat"),         QT_TRANSLATE_NOOP("Pictures", "cherries"),
    QT_TRANSLATE_NOOP("Pictures", "cloud"),       QT_TRANSLATE_NOOP("Pictures", "crown"),
    QT_TRANSLATE_NOOP("Pictures", "cup"),         QT_TRANSLATE_NOOP("Pictures", "diamond"),
    QT_TRANSLATE_NOOP("Pictures", "drum"),        QT_TRANSLATE_NOOP("Pictures", "fish"),
    QT_TRANSLATE_NOOP("Pictures", "flag"),        QT_TRANSLATE_NOOP("Pictures", "flower"),
    QT_TRANSLATE_NOOP("Pictures", "heart"),       QT_TRANSLATE_NOOP("Pictures", "house"),
    QT_TRANSLATE_NOOP("Pictures", "key"),         QT_TRANSLATE_NOOP("Pictures", "kite"),
    QT_TRANSLATE_NOOP("Pictures", "leaf"),        QT_TRANSLATE_NOOP("Pictures", "moon"),
    QT_TRANSLATE_NOOP("Pictures", "pencil"),      QT_TRANSLATE_NOOP("Pictures", "rocket"),
    QT_TRANSLATE_NOOP("Pictures", "star"),        QT_TRANSLATE_NOOP("Pictures", "sun"),
    QT_TRANSLATE_NOOP("Pictures", "tree"),        QT_TRANSLATE_NOOP("Pictures", "umbrella"),
    QT_TRANSLATE_NOOP("Pictures", "whale"),       QT_TRANSLATE_NOOP("Pictures", "wheel"),
    QT_TRANSLATE_NOOP("Languages", "Albanian"),   QT_TRANSLATE_NOOP("Languages", "Arabic"),
    QT_TRANSLATE_NOOP("Languages", "Basque"),     QT_TRANSLATE_NOOP("Languages", "Bengali"),
    QT_TRANSLATE_NOOP("Languages", "Breton"),     QT_TRANSLATE_NOOP("Languages", "Bulgarian"),
    QT_TRANSLATE_NOOP("Languages", "Catalan"),    QT_TRANSLATE_NOOP("Languages", "Chinese"),
    QT_TRANSLATE_NOOP("Languages", "Corsican"),   QT_TRANSLATE_NOOP("Languages", "Croatian"),
    QT_TRANSLATE_NOOP("Languages", "Czech"),      QT_TRANSLATE_NOOP("Languages", "Danish"),
    QT_TRANSLATE_NOOP("Languages", "Dutch"),      QT_TRANSLATE_NOOP("Languages", "English"),
    QT_TRANSLATE_NOOP("Languages", "Estonian"),   QT_TRANSLATE_NOOP("Languages", "Finnish"),
    QT_TRANSLATE_NOOP("Languages", "French"),     QT_TRANSLATE_NOOP("Languages", "German"),
    QT_TRANSLATE_NOOP("Languages", "Greek"),      QT_TRANSLATE_NOOP("Languages", "Hebrew"),
    QT_TRANSLATE_NOOP("Languages", "Hindi"),      QT_TRANSLATE_NOOP("Languages", "Hungarian"),
    QT_TRANSLATE_NOOP("Languages", "Icelandic"),  QT_TRANSLATE_NOOP("Languages", "Indonesian"),
    QT_TRANSLATE_NOOP("Languages", "Irish"),      QT_TRANSLATE_NOOP("Languages", "Italian"),
    QT_TRANSLATE_NOOP("Languages", "Japanese"),   QT_TRANSLATE_NOOP("Languages", "Korean"),
    QT_TRANSLATE_NOOP("Languages", "Latin"),      QT_TRANSLATE_NOOP("Languages", "Latvian"),
    QT_TRANSLATE_NOOP("Languages", "Lithuanian"), QT_TRANSLATE_NOOP("Languages", "Persian"),
    QT_TRANSLATE_NOOP("Languages", "Polish"),     QT_TRANSLATE_NOOP("Languages", "Portuguese"),
    QT_TRANSLATE_NOOP("Languages", "Romanian"),   QT_TRANSLATE_NOOP("Languages", "Russian"),
    QT_TRANSLATE_NOOP("Languages", "Serbian"),    QT_TRANSLATE_NOOP("Languages", "Slovak"),
    QT_TRANSLATE_NOOP("Languages", "Slovenian"),  QT_TRANSLATE_NOOP("Languages", "Spanish"),
    QT_TRANSLATE_NOOP("Languages", "Swahili"),    QT_TRANSLATE_NOOP("Languages", "Swedish"),
    QT_TRANSLATE_NOOP("Languages", "Thai"),       QT_TRANSLATE_NOOP("Languages", "Turkish"),
    QT_TRANSLATE_NOOP("Languages", "Ukrainian"),  QT_TRANSLATE_NOOP("Languages", "Urdu"),
    QT_TRANSLATE_NOOP("Languages", "Vietnamese"), QT_TRANSLATE_NOOP("Languages", "Welsh"),
};

} // namespace
} // namespace pairlez::qt
