#include "client/qt/sets/set_editor.hpp"

#include <QApplication>

#include "client/qt/base/accents.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/files/file_dialog.hpp"
#include "client/qt/files/save_file.hpp"
#include "client/qt/sets/accepted_answers.hpp"
#include "client/qt/sets/details_dialog.hpp"
#include "client/qt/sets/import_dialog.hpp"
#include "client/qt/sets/word_delegate.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/limits.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QShortcut>

namespace pairlez::qt {
namespace {

QString summary_of(const SetCheck& review) {
    QString board = SetEditor::tr("a game needs two different pairs");
    if (review.capacity >= limits::fewest_pairs) {
        board = SetEditor::tr("fills a board of %1 cards").arg(2 * review.capacity);
    }
    QString left_out;
    if (review.left_out > 0) {
        left_out = SetEditor::tr("%Ln marked rows are left out", nullptr, review.left_out);
    }
    return Wording::facts({Wording::pairs(static_cast<int>(review.pairs.size())), board, left_out});
}

QString saving_of(const Draft& draft) {
    if (draft.is_lent()) {
        return draft.is_saved() ? SetEditor::tr("Saved") : SetEditor::tr("Not saved yet");
    }
    if (!draft.is_mine()) {
        return draft.is_lendable() ? "" : SetEditor::tr("Editing makes a copy");
    }
    if (draft.is_saved()) {
        return draft.details().is_private ? SetEditor::tr("Saved · private") : SetEditor::tr("Saved · shared");
    }
    return draft.problem().isEmpty() ? SetEditor::tr("Saving…") : SetEditor::tr("Not saved yet");
}

} // namespace

SetEditor::SetEditor(WindowSession& session)
    : session_(session), library_(session.library()), accepted_(ui::paragraph("", "caption", "accepted")),
      summary_(ui::one_line("", "caption", "summary")), saving_(ui::label("", "caption", "saving")) {
    setProperty("role", "panel");
    QBoxLayout* status = ui::row({{summary_, 1}, saving_});
    status->setContentsMargins(4, 0, 4, 0);
    accepted_->setContentsMargins(4, 0, 4, 0);
    accepted_->setMinimumWidth(1); // One endless word must not widen the window.
    toolbar_ = ui::box(make_toolbar());
    setLayout(ui::column(
        {toolbar_, {grid_, 1}, accepted_, ui::row({{remarks_, 1}, media_buttons_}, 6), accents_, status}, 6));
    layout()->setContentsMargins(10, 10, 10, 8);

    connect(accents_, &AccentBar::pressed, grid_, &WordGrid::type);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SetEditor::show_row);
    connect(grid_, &WordGrid::list_pasted, this, &SetEditor::paste_list);
    connect(grid_, &WordGrid::media_pasted, this,
            [this] { attacher_->take(*QGuiApplication::clipboard()->mimeData(), grid_->currentIndex()); });
    connect(&library_, &Library::removed, this, [this](const Draft* removed) {
        if (removed == draft().get()) {
            show_draft(nullptr);
            Q_EMIT emptied();
        }
    });
    show_standing();
}

void SetEditor::show_draft(const SharedDraft& draft) {
    finish_typing();
    if (const SharedDraft& old = this->draft()) {
        old->disconnect(this);
        old->disconnect(grid_);
        old->history().disconnect(this);
    }
    grid_->show_draft(draft);
    if (draft) {
        draft->is_being_typed_in = [editor = QPointer(this), shown = draft.get()] {
            return !editor.isNull() && editor->draft().get() == shown &&
                   (editor->grid_->is_typing() || editor->remarks_->is_typing() ||
                    QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr);
        };
        connect(draft.get(), &Draft::merging, grid_, &WordGrid::note_place);
        connect(draft.get(), &Draft::merged, grid_, &WordGrid::return_to_place);
        connect(draft.get(), &Draft::changed, this, &SetEditor::show_standing);
        connect(draft.get(), &Draft::standing_changed, this, &SetEditor::show_standing);
        connect(&draft->history(), &QUndoStack::indexChanged, this, [this] {
            // Sorting someone else's set changes only how it is shown.
            if (this->draft()->is_mine()) {
                Q_EMIT edited();
            }
            show_standing();
        });
    }
    show_standing();
}

void SetEditor::finish_typing() {
    grid_->finish_typing();
    remarks_->finish_typing();
}

QLayout* SetEditor::make_starters() {
    auto* sources = new QMenu(this);
    ui::add_entry(sources, tr("From a file…"), "import_file", [this] {
        ask_for_word_list(this, session_.profile(), [this](const QString& file) { import_file(file); });
    });
    ui::add_entry(sources, tr("From the clipboard"), "import_clipboard",
                  [this] { import_text(QGuiApplication::clipboard()->text(), clipboard_html()); });
    return ui::row({ui::button(tr("New"), "new_set", [this] { ask_for_new_set(); }),
                    ui::menu_button(tr("Import"), "import", sources)},
                   8);
}

void SetEditor::take_media(const QMimeData& content, QPoint place) {
    finish_typing();
    attacher_->take(content, grid_->indexAt(grid_->viewport()->mapFromGlobal(place)));
}

void SetEditor::import_file(const QString& file) {
    preview({.file = file}, false);
}

void SetEditor::import_text(const QString& text, const QString& html) {
    preview({.text = text, .html = html}, false);
}

QLayout* SetEditor::make_toolbar() {
    search_->setObjectName("search");
    search_->setProperty("role", "small");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::returnPressed, this, &SetEditor::find_next);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (const QModelIndexList& found = grid_->words().search(text); !found.isEmpty()) {
            grid_->go_to(found.first());
        }
        show_standing();
    });
    undo_ = ui::button(tr("Undo"), "undo", [this] { step_history(&QUndoStack::undo); }, "tool");
    redo_ = ui::button(tr("Redo"), "redo", [this] { step_history(&QUndoStack::redo); }, "tool");
    new QShortcut(QKeySequence::Undo, undo_, undo_, &QPushButton::click);
    (new QShortcut(QKeySequence(), redo_, redo_, &QPushButton::click))
        ->setKeys({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    new QShortcut(QKeySequence::Find, this, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });

    auto* formats = new QMenu(this);
    for (const ExportFormat& format : export_formats()) {
        ui::add_entry(formats, format.title + "…", format.name, [this, format] {
            finish_typing();
            ask_to_export(this, session_, *draft(), format);
        });
    }
    return ui::row(
        {{search_, 1}, undo_, redo_, ui::menu_button(tr("Export"), "export", formats, "tool"), make_set_menu()}, 2);
}

QPushButton* SetEditor::make_set_menu() {
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, &SetEditor::finish_typing);
    rename_ = ui::add_entry(menu, tr("Name and languages…"), "rename", [this] { ask_for_details(); });
    swap_ = ui::add_entry(menu, tr("Swap the sides"), "swap", [this] { draft()->swap_sides(); });
    ui::add_entry(menu, tr("Make a copy"), "copy", [this] { start(library_.copy(*draft())); });
    share_ = ui::add_entry(menu, "", "share", [this] {
        SetDetails details = draft()->details();
        details.is_private = !details.is_private;
        draft()->set_details(details);
    });
    delete_ = ui::add_entry(menu, tr("Delete…"), "delete", [this] { ask_to_delete(); });
    return ui::menu_button(tr("This set"), "set_menu", menu, "tool");
}

void SetEditor::start(const SharedDraft& draft) {
    show_draft(draft);
    grid_->setFocus();
    Q_EMIT edited();
}

void SetEditor::ask_for_new_set() {
    SetDetails details = draft() ? draft()->details() : SetDetails();
    details.name = library_.unused_name(tr("My words").toStdString());
    details.is_private = true;
    DetailsDialog::ask(this, tr("New word set"), tr("Create"), details,
                       [this](const SetDetails& chosen) { start(library_.create(chosen, {})); });
}

void SetEditor::ask_for_details() {
    SetDetails details = draft()->details();
    if (!draft()->is_mine()) {
        details.name = library_.unused_name(details.name, Library::tr(" (my copy)"));
        details.is_private = true;
    }
    DetailsDialog::ask(this, tr("Name and languages"), tr("Save"), details,
                       [draft = draft()](const SetDetails& chosen) { draft->set_details(chosen); });
}

void SetEditor::ask_to_delete() {
    const auto pairs = std::ranges::count_if(draft()->rows(), [](const WordPair& row) { return row != WordPair(); });
    ui::confirm(
        this, tr("Delete “%1”?").arg(Wording::isolated(qs(draft()->details().name))),
        pairs == 0
            ? tr("It has no words.")
            : tr("This deletes %1, for good. Scores and statistics stay.").arg(Wording::pairs(static_cast<int>(pairs))),
        tr("Delete"), [this, draft = draft()] { library_.remove(*draft); });
}

/// A list that can be read in only one way needs no preview.
void SetEditor::paste_list(const QString& text, const QString& html) {
    constexpr qsizetype read_at_once = 100'000;
    constexpr qsizetype html_read_at_once = 1'000'000; // Most of it is styles, which are quickly passed over.
    if (text.size() < read_at_once && html.size() < html_read_at_once) {
        const auto reading = wordlist::read_pasted(text.toStdString(), html.toStdString());
        if (reading && !reading->pairs.empty() && reading->doubts.empty() && reading->skipped.empty()) {
            grid_->insert(reading->pairs);
            return;
        }
    }
    preview({.text = text, .html = html}, true);
}

void SetEditor::preview(const ImportSource& source, bool at_cursor) {
    finish_typing();
    auto* dialog = new ImportDialog(this, library_, source, draft(), at_cursor);
    connect(dialog, &ImportDialog::new_set_chosen, this,
            [this](const SetDetails& details, const Rows& rows) { start(library_.create(details, rows)); });
    // In a room, the other player may have chosen another set meanwhile.
    const auto return_to = [this, target = draft()] {
        show_draft(target);
        grid_->setFocus();
    };
    connect(dialog, &ImportDialog::addition_chosen, this, [this, return_to, at_cursor](const Rows& rows) {
        return_to();
        if (!at_cursor) {
            grid_->go_to(grid_->words().index(grid_->words().rowCount() - 1, 0));
        }
        grid_->insert(rows);
    });
    connect(dialog, &ImportDialog::one_column_chosen, this, [this, return_to, source] {
        return_to();
        grid_->fill_down(source.text);
    });
    dialog->open();
}

void SetEditor::step_history(void (QUndoStack::*step)()) {
    finish_typing();
    (draft()->history().*step)();
}

void SetEditor::find_next() {
    if (const QModelIndexList& found = grid_->words().found(); !found.isEmpty()) {
        const auto next = std::ranges::upper_bound(found, grid_->currentIndex(), std::less());
        grid_->go_to(next == found.end() ? found.first() : *next);
    }
}

void SetEditor::show_standing() {
    // Disabling the whole editor would also disable its dialogs.
    for (QWidget* part : std::initializer_list<QWidget*>{toolbar_, grid_, media_buttons_, accents_}) {
        part->setEnabled(draft() != nullptr);
    }
    summary_->clear();
    saving_->clear();
    if (draft()) {
        const SetDetails& details = draft()->details();
        accents_->offer(accents_of({details.to, details.from}));
        undo_->setEnabled(draft()->history().canUndo());
        redo_->setEnabled(draft()->history().canRedo());
        share_->setText(details.is_private ? tr("Share with this server’s players") : tr("Make private"));
        rename_->setEnabled(!draft()->is_lent());
        swap_->setEnabled(!draft()->is_lent());
        share_->setEnabled(draft()->is_mine());
        delete_->setEnabled(draft()->is_mine());
        const bool is_stuck = !draft()->is_saved() && !draft()->problem().isEmpty();
        const QString found =
            search_->text().trimmed().isEmpty() ? "" : tr("%L1 found").arg(grid_->words().found().size());
        summary_->setText(is_stuck ? tr("%1 Your words are kept on this computer.").arg(draft()->problem())
                                   : Wording::facts({found, summary_of(draft()->review())}));
        saving_->setText(saving_of(*draft()));
        ui::set_role(saving_, is_stuck ? "error" : "caption");
    }
    show_row();
    Q_EMIT changed();
}

void SetEditor::show_row() {
    const WordPair& row = grid_->words().row_at(grid_->currentIndex().row());
    remarks_->show_row(grid_->currentIndex().row());
    ui::say(accepted_, draft() ? accepted_answers(row, draft()->details()) : "");
}

} // namespace pairlez::qt
