#pragma once

#include <QList>
#include <QTableView>

namespace pairlez::qt {

/// Shares out among `columns` the width that the table's others leave. They get equal parts, except that a column
/// whose text is cut off takes what the others can spare.
void share_width(QTableView& table, const QList<int>& columns);

} // namespace pairlez::qt
