#include "client/qt/widgets/read_only_table.hpp"

#include "client/qt/widgets/column_widths.hpp"

#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace pairlez::qt {
namespace {

class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // A style sheet's item rule paints over the model's background.
        painter->fillRect(option.rect, index.data(Qt::BackgroundRole).value<QBrush>());
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant share = index.data(ReadOnlyTable::bar_role); share.isValid()) {
            paint_bar(painter, option.rect, share.toDouble());
        }
    }
};

} // namespace

void paint_bar(QPainter* painter, const QRect& cell, double share) {
    constexpr int room_for_text = 68;
    QRectF bar(cell.left() + 9, cell.center().y() - 3, cell.width() - room_for_text, 8);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme::colours().line);
    painter->drawRoundedRect(bar, 4, 4);
    bar.setWidth(bar.width() * std::clamp(share, 0.0, 1.0));
    painter->setBrush(theme::colours().accent);
    painter->drawRoundedRect(bar, 4, 4);
    painter->restore();
}

ReadOnlyTable::ReadOnlyTable(const char* name) {
    setObjectName(name);
    setModel(&model_);
    setItemDelegate(new BarDelegate(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(42);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(20);
    fitting_.setSingleShot(true);
    fitting_.callOnTimeout(this, &ReadOnlyTable::fit_columns);
}

void ReadOnlyTable::set_columns(const QList<Column>& columns) {
    columns_ = columns;
    model_.setRowCount(0);
    model_.cells_of = {};
    model_.bar_column = -1;
    model_.setColumnCount(static_cast<int>(columns.size()));
    for (int index = 0; const Column& column : columns) {
        model_.setHeaderData(index, Qt::Horizontal, column.title);
        model_.setHeaderData(index, Qt::Horizontal, (column.alignment | Qt::AlignVCenter).toInt(),
                             Qt::TextAlignmentRole);
        horizontalHeader()->setSectionResizeMode(index, QHeaderView::Fixed);
        if (column.width > 0) {
            setColumnWidth(index, column.width);
        }
        ++index;
    }
    fitting_.start();
}

QList<QStandardItem*> ReadOnlyTable::add_row(const QStringList& cells) {
    QList<QStandardItem*> items;
    for (const QString& text : cells) {
        auto* item = new QStandardItem(text);
        item->setTextAlignment(columns_.at(items.size()).alignment | Qt::AlignVCenter);
        items << item;
    }
    model_.appendRow(items);
    fitting_.start();
    return items;
}

void ReadOnlyTable::set_rows(std::size_t count, std::function<QStringList(int row)> cells_of) {
    model_.cells_of = std::move(cells_of);
    model_.setRowCount(static_cast<int>(count));
    fitting_.start();
}

void ReadOnlyTable::set_bars(int column, std::function<std::optional<double>(int row)> share_of) {
    model_.bar_column = column;
    model_.share_of = std::move(share_of);
}

void ReadOnlyTable::set_row_height(int pixels) {
    verticalHeader()->setMinimumSectionSize(pixels);
    verticalHeader()->setDefaultSectionSize(pixels);
    setWordWrap(false);
}

QVariant ReadOnlyTable::Model::data(const QModelIndex& index, int role) const {
    if (!cells_of) {
        return QStandardItemModel::data(index, role);
    }
    const bool has_bars = index.column() == bar_column;
    const std::optional<double> share = has_bars ? share_of(index.row()) : std::nullopt;
    switch (role) {
    case bar_role:
        return share ? QVariant(*share) : QVariant();
    case Qt::ForegroundRole:
        return has_bars && !share ? QVariant(QBrush(theme::colours().muted)) : QVariant();
    case Qt::DisplayRole:
        return cells_of(index.row()).value(index.column());
    case Qt::ToolTipRole:
        return ui::tool_tip(cells_of(index.row()).value(index.column()));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

void ReadOnlyTable::set_empty_text(const QString& text) {
    empty_text_ = text;
    viewport()->update();
}

void ReadOnlyTable::resizeEvent(QResizeEvent* event) {
    fit_columns();
    QTableView::resizeEvent(event);
}

void ReadOnlyTable::fit_columns() {
    QList<int> flexible;
    for (int index = 0; index < columns_.size(); ++index) {
        if (columns_[index].width == 0) {
            flexible << index;
        }
    }
    share_width(*this, flexible);
}

void ReadOnlyTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme::colours().muted);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, empty_text_);
    }
}

} // namespace pairlez::qt
