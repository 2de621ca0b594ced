#include "client/qt/sets/word_grid.hpp"

#include "client/qt/widgets/column_widths.hpp"

#include "client/qt/base/accents.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/sets/word_delegate.hpp"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>

namespace pairlez::qt {
namespace {

/// Marks the grid's own copies, which are pasted as they are, with no guessing.
constexpr const char* own_cells = "application/x-pairlez-cells";

/// Within this window, whole rows take their notes, pictures and recordings along.
struct CopiedCells : QMimeData {
    Rows whole_rows;
};

} // namespace

WordGrid::WordGrid(MediaStore& media) {
    setObjectName("words");
    setAccessibleName(tr("Words"));
    setModel(&words_);
    auto* delegate = new WordDelegate(media, this);
    connect(&media, &MediaStore::picture_ready, viewport(), qOverload<>(&QWidget::update));
    setItemDelegate(delegate);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(34);
    verticalHeader()->setDefaultSectionSize(34);
    verticalHeader()->setMinimumWidth(40);
    verticalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setToolTip(tr("Click a language to sort by it"));
    add_actions();

    horizontalHeader()->disconnect(SIGNAL(sectionPressed(int))); // It would select the column.
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &WordGrid::sort_by);
    connect(delegate, &WordDelegate::list_pasted, this, &WordGrid::paste);
    connect(delegate, &WordDelegate::accent_wanted, this, &WordGrid::cycle_accent);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.data().toString().isEmpty() && selectedIndexes().size() == 1) {
            edit(cell, AllEditTriggers, nullptr);
        }
    });
    connect(&words_, &WordModel::dataChanged, this, &WordGrid::fit_notes);
    connect(&words_, &WordModel::draft_changed, this, [this](int row) {
        if (row >= 0 && open_cell() == nullptr) {
            go_to(words_.index(row, std::max(currentIndex().column(), 0)));
        }
    });
}

void WordGrid::add_actions() {
    const auto add = [this](const QString& caption, const QList<QKeySequence>& keys, const std::function<void()>& act) {
        QAction* action = addAction(caption, this, [this, act] {
            if (words_.draft()) {
                act();
            }
        });
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    const auto clear = [this] { words_.clear_cells(selectionModel()->selection()); };
    add(tr("Cut"), {QKeySequence::Cut}, [this, clear] {
        copy();
        clear();
    });
    add(tr("Copy"), {QKeySequence::Copy}, [this] { copy(); });
    add(tr("Paste"), QKeySequence::keyBindings(QKeySequence::Paste), [this] { paste(); });
    add(tr("Clear"), {Qt::Key_Delete, Qt::Key_Backspace}, clear);
    add(tr("Insert a row"), {Qt::CTRL | Qt::Key_Plus}, [this] { words_.insert_rows(currentIndex().row(), {{}}); });
    add(tr("Delete the rows"), {Qt::CTRL | Qt::Key_Minus}, [this] { delete_rows(); });
    add(tr("Sort by this column"), {}, [this] { sort_by(currentIndex().column()); });
}

void WordGrid::show_draft(const SharedDraft& draft) {
    finish_typing();
    const SharedDraft old = words_.draft();
    words_.show_draft(draft);
    if (draft && draft != old && (!old || old->id() != draft->id() || !draft->stored())) {
        ascending_column_.reset();
        selectionModel()->clear();
        // The set may change just as the player starts to type, and their typing must not replace a word.
        const int row = hasFocus() ? words_.rowCount() - 1 : 0;
        selectionModel()->setCurrentIndex(words_.index(row, 0), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

void WordGrid::go_to(const QModelIndex& cell) {
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    scrollTo(cell);
}

void WordGrid::note_place() {
    const int row = currentIndex().row();
    noted_row_ = row < words_.rowCount() - 1 ? std::optional(words_.row_at(row)) : std::nullopt;
}

void WordGrid::return_to_place() {
    const Rows& rows = words_.draft()->rows();
    const auto row = static_cast<int>(std::ranges::find(rows, noted_row_) - rows.begin());
    if (currentIndex().isValid() && row != currentIndex().row()) {
        go_to(words_.index(row, currentIndex().column()));
    }
}

void WordGrid::finish_typing() {
    if (QLineEdit* cell = open_cell()) {
        commitData(cell);
        closeEditor(cell, QAbstractItemDelegate::NoHint);
    }
}

void WordGrid::type(const QString& letter) {
    if (QLineEdit* cell = opened_cell()) {
        cell->insert(letter);
    }
}

void WordGrid::insert(const Rows& rows) {
    const int first = std::max(currentIndex().row(), 0);
    words_.insert_rows(first, rows);
    const QModelIndex last = words_.index(first + static_cast<int>(rows.size()) - 1, WordModel::translation_column);
    // The cursor goes after them, so that a second list follows the first.
    go_to(words_.index(last.row() + 1, WordModel::term_column));
    selectionModel()->select(QItemSelection(words_.index(first, 0), last), QItemSelectionModel::ClearAndSelect);
}

void WordGrid::fill_down(const QString& lines) {
    words_.fill_column(std::max(currentIndex().row(), 0), std::max(currentIndex().column(), 0), lines.split('\n'));
}

void WordGrid::copy() {
    std::map<int, QStringList> rows;
    QModelIndexList cells = selectedIndexes();
    std::ranges::sort(cells, std::less());
    for (const QModelIndex& cell : cells) {
        rows[cell.row()] << cell.data().toString();
    }
    rows.erase(words_.rowCount() - 1);
    QStringList lines;
    std::ranges::transform(rows, std::back_inserter(lines), [](const auto& row) { return row.second.join('\t'); });
    auto* content = new CopiedCells;
    for (const auto& [row, texts] : rows) {
        if (texts.size() > 1) {
            content->whole_rows.push_back(words_.row_at(row));
        }
    }
    content->setText(lines.join('\n'));
    content->setData(own_cells, "1");
    QGuiApplication::clipboard()->setMimeData(content);
}

void WordGrid::paste() {
    finish_typing();
    if (clipboard_has_media()) {
        Q_EMIT media_pasted();
        return;
    }
    const QString text = clipboard_text();
    if (text.isEmpty()) {
        return;
    }
    const bool is_own = QGuiApplication::clipboard()->mimeData()->hasFormat(own_cells);
    const auto* copied = dynamic_cast<const CopiedCells*>(QGuiApplication::clipboard()->mimeData());
    if (copied != nullptr && std::ssize(copied->whole_rows) == text.count('\n') + 1) {
        insert(copied->whole_rows);
    } else if (is_own && text.contains('\t')) {
        Rows rows;
        for (const QString& line : text.split('\n')) {
            rows.push_back({line.section('\t', 0, 0).toStdString(), line.section('\t', 1, 1).toStdString()});
        }
        insert(rows);
    } else if (is_own || is_one_cell(text)) {
        fill_down(text);
    } else {
        Q_EMIT list_pasted(text, clipboard_html());
    }
}

void WordGrid::delete_rows() {
    QItemSelection rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        rows.select(words_.index(range.top(), 0), words_.index(range.bottom(), WordModel::translation_column));
    }
    words_.clear_cells(rows);
}

void WordGrid::sort_by(int column) {
    finish_typing();
    if (words_.draft() && column < WordModel::note_column) {
        const bool descends = ascending_column_ == column;
        ascending_column_ = descends ? std::nullopt : std::optional(column);
        words_.draft()->sort_by(WordModel::side_of(column), descends ? Qt::DescendingOrder : Qt::AscendingOrder);
        go_to(words_.index(0, column));
    }
}

void WordGrid::cycle_accent(QLineEdit* cell) {
    if (cell->cursorPosition() > 0) {
        const SetDetails& details = words_.draft()->details();
        const bool is_term = currentIndex().column() == WordModel::term_column;
        cell->setSelection(cell->cursorPosition() - 1, 1);
        cell->insert(next_accent(cell->selectedText().back(), accents_of({is_term ? details.from : details.to})));
    }
}

QLineEdit* WordGrid::open_cell() const {
    return qobject_cast<QLineEdit*>(indexWidget(currentIndex()));
}

/// A cell that this opens has its word selected.
QLineEdit* WordGrid::opened_cell() {
    if (open_cell() == nullptr) {
        edit(currentIndex(), AllEditTriggers, nullptr);
    }
    QLineEdit* cell = open_cell();
    if (cell != nullptr) {
        cell->setFocus();
    }
    return cell;
}

/// The notes and the rates take room from the words only when there are any.
void WordGrid::fit_notes() {
    const bool has_notes =
        words_.draft() && std::ranges::any_of(words_.draft()->review().marks,
                                              [](const RowMark& mark) { return WordModel::has_note(mark.fault); });
    setColumnHidden(WordModel::note_column, !has_notes);
    setColumnWidth(WordModel::note_column, std::clamp(width() / 4, 140, 180));
    setColumnHidden(WordModel::rate_column, !words_.has_record());
    setColumnWidth(WordModel::rate_column, std::clamp(width() / 5, 110, 150));
    share_width(*this, {WordModel::term_column, WordModel::translation_column});
}

void WordGrid::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

/// Saves the open cell when the page is discarded or the window closes.
void WordGrid::hideEvent(QHideEvent* event) {
    finish_typing();
    QTableView::hideEvent(event);
}

void WordGrid::resizeEvent(QResizeEvent* event) {
    fit_notes();
    QTableView::resizeEvent(event);
}

/// Tab goes through the words and not the notes, and stops at the end instead of wrapping.
QModelIndex WordGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (action != MoveNext && action != MovePrevious) {
        return QTableView::moveCursor(action, modifiers);
    }
    const int place = (currentIndex().row() * 2) + currentIndex().column() + (action == MoveNext ? 1 : -1);
    return place < 0 ? QModelIndex() : words_.index(place / 2, place % 2);
}

void WordGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    entered_at_ = QModelIndex();
    QModelIndex next;
    if (hint == QAbstractItemDelegate::SubmitModelCache) {
        // Enter goes down, and back to the first column where that is still to be filled.
        next = words_.index(currentIndex().row() + 1, WordModel::term_column);
        next = next.data().toString().isEmpty() ? next : next.siblingAtColumn(currentIndex().column());
    } else if (hint == QAbstractItemDelegate::EditNextItem || hint == QAbstractItemDelegate::EditPreviousItem) {
        next = moveCursor(hint == QAbstractItemDelegate::EditNextItem ? MoveNext : MovePrevious, {});
    }
    if (next.isValid()) {
        go_to(next);
    }
    Q_EMIT typing_finished();
}

/// Tab leaves the grid at either end.
bool WordGrid::focusNextPrevChild(bool next) {
    const bool is_working_here = hasFocus() && entered_at_ != currentIndex();
    const QModelIndex cell = is_working_here ? moveCursor(next ? MoveNext : MovePrevious, {}) : QModelIndex();
    if (!cell.isValid()) {
        return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call): the view's own would wrap.
    }
    entered_at_ = QModelIndex();
    go_to(cell);
    return true;
}

/// Whole rows stay whole as Shift and the arrows extend them.
QItemSelectionModel::SelectionFlags WordGrid::selectionCommand(const QModelIndex& cell, const QEvent* event) const {
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    const bool extends =
        key != nullptr && key->modifiers().testFlag(Qt::ShiftModifier) && cell.column() == currentIndex().column();
    const bool has_row = selectionModel()->isSelected(currentIndex().siblingAtColumn(WordModel::term_column)) &&
                         selectionModel()->isSelected(currentIndex().siblingAtColumn(WordModel::translation_column));
    return QTableView::selectionCommand(cell, event).setFlag(QItemSelectionModel::Rows, extends && has_row);
}

void WordGrid::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    const bool by_tab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    entered_at_ = by_tab ? currentIndex() : QModelIndex();
}

/// Qt opens the cell for a dead key's letter, or an input method's, but drops the letter.
void WordGrid::inputMethodEvent(QInputMethodEvent* event) {
    if (event->commitString().isEmpty() && event->preeditString().isEmpty()) {
        return;
    }
    if (QLineEdit* cell = opened_cell()) {
        QCoreApplication::sendEvent(cell, event);
    }
}

void WordGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && event->modifiers().testFlag(Qt::ControlModifier)) {
        QWidget::focusNextPrevChild(key == Qt::Key_Tab); // NOLINT(bugprone-parent-virtual-call)
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
        QTableView::keyPressEvent(event);
    } else if (QLineEdit* cell = opened_cell()) {
        cell->end(false);
    }
}

} // namespace pairlez::qt
