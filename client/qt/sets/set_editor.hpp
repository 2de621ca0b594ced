#pragma once

#include "client/qt/session/window_session.hpp"
#include "client/qt/sets/media_buttons.hpp"
#include "client/qt/sets/remark_fields.hpp"
#include "client/qt/sets/word_grid.hpp"
#include "client/qt/widgets/accent_bar.hpp"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace pairlez::qt {

struct ImportSource;

/// The word grid with its tools: search, undo, accents, and what can be done to the set as a whole.
/// The page of word sets and the room both show one.
class SetEditor : public QFrame {
    Q_OBJECT

public:
    explicit SetEditor(WindowSession& session);

    /// Null until a set has been opened.
    const SharedDraft& draft() const { return grid_->words().draft(); }
    void show_draft(const SharedDraft& draft);
    WordGrid& grid() { return *grid_; }

    /// Puts what is being typed into the draft.
    void finish_typing();

    /// "New" and "Import", for the page to place.
    QLayout* make_starters();
    /// Pictures and recordings that were dropped at that place on the screen.
    void take_media(const QMimeData& content, QPoint place);

    void import_file(const QString& file);
    void import_text(const QString& text, const QString& html);

Q_SIGNALS:
    /// The player has changed the draft, or made a new one.
    void edited();

    /// The draft has changed, or more of it has been saved.
    void changed();

    /// The draft has been deleted, and none is showing.
    void emptied();

private:
    QLayout* make_toolbar();
    QPushButton* make_set_menu();
    void start(const SharedDraft& draft);
    void ask_for_new_set();
    void ask_for_details();
    void ask_to_delete();
    void paste_list(const QString& text, const QString& html);
    void preview(const ImportSource& source, bool at_cursor);
    void step_history(void (QUndoStack::*step)());
    void find_next();
    void show_standing();
    void show_row();

    WindowSession& session_;
    Library& library_;
    WordGrid* grid_ = new WordGrid(session_.media());
    MediaAttacher* attacher_ = new MediaAttacher(session_, grid_->words(), this);
    MediaButtons* media_buttons_ = new MediaButtons(session_, *grid_, *attacher_);
    RemarkFields* remarks_ = new RemarkFields(grid_->words());
    AccentBar* accents_ = new AccentBar;
    QLineEdit* search_ = new QLineEdit;
    QLabel* accepted_;
    QLabel* summary_;
    QLabel* saving_;
    QWidget* toolbar_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* swap_ = nullptr;
    QAction* share_ = nullptr;
    QAction* delete_ = nullptr;
};

} // namespace pairlez::qt
