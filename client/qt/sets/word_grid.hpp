#pragma once

#include "client/qt/media/media_store.hpp"
#include "client/qt/sets/word_model.hpp"

#include <QLineEdit>
#include <QTableView>

namespace pairlez::qt {

/// The words of a draft, with a spreadsheet's keys.
class WordGrid : public QTableView {
    Q_OBJECT

public:
    explicit WordGrid(MediaStore& media);

    WordModel& words() { return words_; }

    /// Keeps the cursor if this is another revision of the same set.
    void show_draft(const SharedDraft& draft);
    void go_to(const QModelIndex& cell);

    /// Whether a cell has text that is not in the draft yet.
    bool is_typing() const { return open_cell() != nullptr && open_cell()->isModified(); }

    /// Puts what is being typed into the draft.
    void finish_typing();

    /// Keep the cursor on its row, or after the last, while someone else's rows arrive.
    void note_place();
    void return_to_place();

    /// Types the letter as a key would: into the open cell, or in place of the word at the cursor.
    void type(const QString& letter);

    /// Inserts the rows before the cursor's row, and selects them.
    void insert(const Rows& rows);

    /// Fills cells downwards from the cursor, with one line in each.
    void fill_down(const QString& lines);

Q_SIGNALS:
    void typing_finished();
    void media_pasted();

    /// Text that needs the word-list reader, and the same as HTML if the clipboard has that too.
    void list_pasted(const QString& text, const QString& html);

private:
    void add_actions();
    void copy();
    void paste();
    void delete_rows();
    void sort_by(int column);
    void cycle_accent(QLineEdit* cell);
    QLineEdit* open_cell() const;
    QLineEdit* opened_cell();
    void fit_notes();

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    bool focusNextPrevChild(bool next) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& cell, const QEvent* event) const override;
    void focusInEvent(QFocusEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    WordModel words_;
    std::optional<WordPair> noted_row_;
    std::optional<int> ascending_column_;
    QPersistentModelIndex
        entered_at_; ///< The cell where Tab entered. Tab leaves again unless the player moves or types.
};

} // namespace pairlez::qt
