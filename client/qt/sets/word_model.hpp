#pragma once

#include "client/core/word_record.hpp"
#include "client/qt/library/draft.hpp"

#include <QAbstractTableModel>
#include <QItemSelection>

namespace pairlez::qt {

/// A draft as a table: its rows, and then one to add a word in.
class WordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { term_column, translation_column, note_column, rate_column };
    enum Role : std::uint16_t {
        hint_role = Qt::UserRole, ///< What an empty cell shows.
        is_faulty_role,           ///< Whether the cell keeps its row out of games.
        is_found_role,
        rate_role,    ///< From 0 to 1, once the player has had enough chances at the row's pair.
        picture_role, ///< A media id, or empty.
        has_recording_role,
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null until a set has been opened.
    const SharedDraft& draft() const { return draft_; }
    void show_draft(SharedDraft draft);

    /// Blank for a row that the draft does not have.
    const WordPair& row_at(int row) const;

    /// Fills the column of the player's own rates.
    void show_record(client::WordRecord record);
    bool has_record() const { return !record_.is_empty(); }

    /// Marks the cells that contain the text, whatever their case and accents, and gives them in reading order.
    const QModelIndexList& search(const QString& text);
    const QModelIndexList& found() const { return found_; }

    /// Fills cells downwards from `row`, adding rows as needed.
    void fill_column(int row, int column, const QStringList& cells);
    void insert_rows(int row, const Rows& rows);

    /// Sets the note or the example of a row.
    void set_remark(int row, std::optional<std::string> WordPair::* remark, const QString& typed);

    /// Rows that end up blank are removed.
    void clear_cells(const QItemSelection& cells);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : row_count_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rate_column + 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    static std::string WordPair::* side_of(int column);

    /// An empty side is marked in its own cell instead.
    static bool has_note(RowFault fault);

Q_SIGNALS:
    /// Emitted after an edit, an undo or a redo. `row` is the first changed row, or -1.
    void draft_changed(int row);

private:
    void follow_draft();
    void repaint();
    RowMark mark_at(int row) const;
    QVariant rate_at(int row, int role) const;
    QString hint_at(const QModelIndex& index) const;
    QString note_at(int row, bool in_full) const;

    SharedDraft draft_;
    client::WordRecord record_;
    int row_count_ = 0;
    QString sought_;
    QModelIndexList found_;
};

} // namespace pairlez::qt
