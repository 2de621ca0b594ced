#include "client/qt/account/preferences.hpp"

#include "client/qt/base/system.hpp"

#include <private/qhighdpiscaling_p.h>

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/theme.hpp"
#include "common/base/enum_names.hpp"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

namespace pairlez::qt {
namespace {

QSettings preferences_in(const std::filesystem::path& data_dir) {
    return {qs((data_dir / "preferences.ini").string()), QSettings::IniFormat};
}

/// Qt 6.4 tells the desktop's scheme only through the palette that it starts with, and on Windows not at all.
bool desktop_is_dark() {
    if (is_on_windows) {
        const QSettings choices(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                                QSettings::NativeFormat);
        return !choices.value("AppsUseLightTheme", true).toBool();
    }
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
}

} // namespace

Preferences Preferences::load(const std::filesystem::path& data_dir) {
    const QSettings file = preferences_in(data_dir);
    Preferences loaded;
    loaded.language = file.value("language").toString();
    loaded.colours =
        enum_named<ColourScheme>(file.value("colours").toString().toStdString()).value_or(ColourScheme::system);
    loaded.size_percent = std::clamp(file.value("size_percent").toInt(), 100, 200);
    loaded.reduces_motion = file.value("reduces_motion").toBool();
    loaded.card_back =
        enum_named<theme::CardBack>(file.value("card_back").toString().toStdString()).value_or(loaded.card_back);
    return loaded;
}

void Preferences::save(const std::filesystem::path& data_dir) const {
    QSettings file = preferences_in(data_dir);
    file.setValue("language", language);
    file.setValue("colours", name_of(colours));
    file.setValue("size_percent", size_percent);
    file.setValue("reduces_motion", reduces_motion);
    file.setValue("card_back", name_of(card_back));
}

void Preferences::apply() const {
    static const bool system_is_dark = desktop_is_dark();
    const bool is_dark = colours == ColourScheme::system ? system_is_dark : colours == ColourScheme::dark;
    theme::apply(is_dark ? Look::dark() : Look::light(), reduces_motion);
    theme::set_card_back(card_back);

    // Qt has no public way to change its scale once it has started.
    for (QScreen* screen : QGuiApplication::screens()) {
        QHighDpiScaling::setScreenFactor(screen, size_percent / 100.0);
    }
    use_language(language);
}

} // namespace pairlez::qt
