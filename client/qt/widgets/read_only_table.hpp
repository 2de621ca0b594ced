#pragma once

#include <QStandardItemModel>
#include <QTableView>
#include <QTimer>

#include <functional>
#include <optional>

namespace pairlez::qt {

/// A share from 0 to 1, at the left of a cell, leaving room for a percentage.
void paint_bar(QPainter* painter, const QRect& cell, double share);

/// A read-only table in the theme's look, which shows a sentence when it has no rows.
class ReadOnlyTable : public QTableView {
public:
    struct Column {
        QString title;
        int width = 0; ///< 0 to share what the others leave.
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    /// A cell with a number from 0 to 1 under this role shows it as a bar beside its text.
    static constexpr int bar_role = Qt::UserRole;

    explicit ReadOnlyTable(const char* name);

    /// Also empties the table.
    void set_columns(const QList<Column>& columns);
    QList<QStandardItem*> add_row(const QStringList& cells);

    /// Instead of add_row(), for a long table: `cells_of` is asked only for the rows in view.
    void set_rows(std::size_t count, std::function<QStringList(int row)> cells_of);

    /// Gives a column of such a table its bars. Text without one is muted.
    void set_bars(int column, std::function<std::optional<double>(int row)> share_of);
    void set_row_height(int pixels);
    void set_empty_text(const QString& text);

private:
    void fit_columns();
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    struct Model : QStandardItemModel {
        QVariant data(const QModelIndex& index, int role) const override;
        std::function<QStringList(int row)> cells_of;
        std::function<std::optional<double>(int row)> share_of;
        int bar_column = -1;
    };

    Model model_;
    QList<Column> columns_;
    QString empty_text_;
    QTimer fitting_; ///< Once for all the rows that arrive together.
};

} // namespace pairlez::qt
