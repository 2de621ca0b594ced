#include "client/qt/account/preferences_dialog.hpp"

#include "client/qt/widgets/combo_box.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QScreen>

namespace pairlez::qt {
namespace {

/// Returns the scales at which the window still fits its screen.
QList<int> sizes_for(const QWidget& window, int percent_now) {
    const QSizeF screen = QSizeF(window.screen()->availableSize()) * percent_now / 100;
    QList<int> sizes{100, 110, 125, 150, 175, 200};
    sizes.removeIf([&](int percent) {
        const QSizeF needed = QSizeF(window.minimumSize()) * percent / 100;
        return percent > 100 && (needed.width() > screen.width() || needed.height() > screen.height());
    });
    return sizes;
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* window, const Preferences& now,
                                     const std::function<void(const Preferences&)>& chosen)
    : QDialog(window) {
    auto* language = new ComboBox("interface_language");
    language->addItem(tr("Like the system"), "");
    for (const auto& [name, code] : {std::pair{"English", "en"}, {"Français", "fr"}, {"Italiano", "it"}}) {
        language->addItem(name, code);
    }
    language->setCurrentIndex(std::max(0, language->findData(now.language)));
    auto* colours = new ComboBox("colours");
    colours->addItems({tr("Like the system"), tr("Light"), tr("Dark")});
    colours->setCurrentIndex(static_cast<int>(now.colours));
    auto* size = new ComboBox("size");
    size->offer(sizes_for(*window, now.size_percent), now.size_percent,
                [](int percent) { return QString("%L1%").arg(percent); });
    QCheckBox* motion = ui::check_box(tr("Reduce motion"), "reduce_motion", now.reduces_motion, [](bool) {});

    QPushButton* save = ui::button(tr("Save"), "save", [this] { accept(); }, "primary");
    ui::fill_dialog(
        this, tr("Settings"),
        ui::column({ui::label(tr("Settings"), "heading"), ui::field(tr("Language"), language),
                    ui::field(tr("Colours"), colours), ui::field(tr("Size of text and cards"), size), motion,
                    ui::row({ui::stretch, ui::button(tr("Cancel"), "cancel", [this] { reject(); }), save})},
                   14));
    save->setDefault(true);
    connect(this, &QDialog::accepted, window, [=] {
        chosen({language->currentData().toString(), static_cast<ColourScheme>(colours->currentIndex()), size->number(),
                motion->isChecked(), now.card_back});
    });
    open();
    language->setFocus();
}

} // namespace pairlez::qt
