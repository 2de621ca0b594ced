#include "client/qt/widgets/column_widths.hpp"

#include <QHeaderView>
#include <algorithm>

namespace pairlez::qt {
namespace {

/// Of the first rows only, so that a long table costs no more than a short one.
int width_needed(const QTableView& table, int column) {
    constexpr int rows_measured = 100;
    constexpr int padding = 36;
    const QAbstractItemModel& model = *table.model();
    int widest = table.fontMetrics().horizontalAdvance(model.headerData(column, Qt::Horizontal).toString());
    for (int row = 0; row < std::min(model.rowCount(), rows_measured); ++row) {
        widest = std::max(widest, table.fontMetrics().horizontalAdvance(model.index(row, column).data().toString()));
    }
    return widest + padding;
}

} // namespace

void share_width(QTableView& table, const QList<int>& columns) {
    int left = table.viewport()->width();
    std::vector<std::pair<int, int>> needs;
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        if (columns.contains(column) && !table.isColumnHidden(column)) {
            needs.emplace_back(width_needed(table, column), column);
        } else {
            left -= table.columnWidth(column);
        }
    }
    std::ranges::sort(needs);
    int needed_by_rest = 0;
    for (const auto& [need, column] : needs) {
        needed_by_rest += need;
    }
    const int most_needed = needs.empty() ? 0 : needs.back().first;
    for (auto count = static_cast<int>(needs.size()); const auto& [need, column] : needs) {
        const int equal = left / count;
        needed_by_rest -= need;
        const int spared =
            std::max(need, std::min(left - needed_by_rest, (left - most_needed) / std::max(count - 1, 1)));
        const int width = --count == 0 ? left : std::min(equal, spared);
        table.horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        table.setColumnWidth(column, width);
        left -= width;
    }
}

} // namespace pairlez::qt
