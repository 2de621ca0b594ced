#include "client/qt/sets/media_buttons.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/files/file_dialog.hpp"
#include "client/qt/sets/media_dialogs.hpp"
#include "client/qt/widgets/ui.hpp"
#include <QClipboard>
#include <QGuiApplication>

namespace pairlez::qt {

MediaButtons::MediaButtons(WindowSession& session, WordGrid& grid, MediaAttacher& attacher)
    : session_(session), grid_(grid), attacher_(attacher) {
    const auto make = [this](const QString& caption, Medium medium) {
        auto* menu = new QMenu(this);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, medium] { fill_menu(*menu, medium); });
        return ui::menu_button(caption, medium == Medium::picture ? "picture_menu" : "sound_menu", menu, "tool");
    };
    setLayout(ui::row({make(tr("Picture"), Medium::picture), make(tr("Sound"), Medium::sound)}, 2));
}

void MediaButtons::fill_menu(QMenu& menu, Medium medium) {
    grid_.finish_typing();
    const QModelIndex cell = grid_.currentIndex();
    const bool has_word = attacher_.has_word(cell);
    const QString word = has_word ? cell.data().toString() : "";
    const std::optional<std::string> own = has_word ? attacher_.media_of(cell, medium) : std::nullopt;
    // Another player may choose another set while a dialog is open.
    const auto if_still_there = [this, cell, word, draft = grid_.words().draft()](const auto& action) {
        return [=, this](const auto&... given) {
            if (grid_.words().draft() == draft && cell.data().toString() == word) {
                action(given...);
            }
        };
    };
    const auto add = [&](const QString& text, const char* name, bool is_enabled, const std::function<void()>& action) {
        ui::add_entry(&menu, text, name, action)->setEnabled(is_enabled);
    };
    menu.clear();
    const QString shown = ui::without_shortcut(fontMetrics().elidedText(word, Qt::ElideRight, 240));
    add(has_word ? tr("For “%1”").arg(Wording::isolated(shown)) : tr("Click a word first"), "about", false, [] {});
    if (medium == Medium::picture) {
        const auto use =
            if_still_there([this, cell](const std::string& id) { attacher_.set(cell, Medium::picture, id); });
        add(tr("A built-in picture…"), "built_in", has_word,
            [this, use] { new BuiltInPictureDialog(this, session_.media(), use); });
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        add(tr("Paste"), "paste_picture", has_word && copied != nullptr && MediaAttacher::can_take(*copied),
            [this, cell] { attacher_.take(*QGuiApplication::clipboard()->mimeData(), cell); });
    } else {
        const auto use =
            if_still_there([this, cell](const std::string& wav) { attacher_.attach_recording(wav, cell); });
        add(tr("Record…"), "record", has_word,
            [this, word, use] { new RecordDialog(this, session_.speech(), word, use); });
        add(tr("Hear it"), "hear", own.has_value(),
            [this, word, own] { session_.speech().say({.text = word.toStdString(), .audio = own}); });
    }
    add(tr("From a file…"), "media_file", has_word, [this, medium, cell, if_still_there] {
        const QString filter = medium == Medium::picture ? tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.gif *.bmp)"
                                                         : tr("Recordings") + " (*.mp3 *.wav)";
        open_file_dialog(this, session_.profile(), tr("Choose a file"), {filter, QFileDialog::tr("All files") + " (*)"},
                         QFileDialog::AcceptOpen,
                         if_still_there([this, cell](const QString& path) { attacher_.attach_file(path, cell); }));
    });
    add(tr("Remove"), "remove_media", own.has_value(), [this, cell, medium] { attacher_.set(cell, medium, {}); });
    menu.addSeparator();
    add(tr("A folder of files named after the words…"), "media_folder", true, [this] { ask_for_folder(); });
}

void MediaButtons::ask_for_folder() {
    const auto chosen = [this](const QString& folder) {
        if (grid_.words().draft()) {
            attacher_.attach_by_names({folder});
        }
    };
    open_file_dialog(this, session_.profile(), tr("Choose a folder"), {}, QFileDialog::AcceptOpen, chosen);
}

} // namespace pairlez::qt
