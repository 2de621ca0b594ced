#pragma once

#include "client/qt/media/media_store.hpp"
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace pairlez::qt {

/// Paints the word grid's cells, and gives each a plain line to type in.
class WordDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    WordDelegate(MediaStore& media, QObject* parent) : QStyledItemDelegate(parent), media_(media) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

Q_SIGNALS:
    /// Paste was pressed in a cell, with more than one cell's worth on the clipboard.
    void list_pasted();
    void accent_wanted(QLineEdit* cell);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Gives what is left of the area.
    QRect paint_media(QPainter& painter, QRect area, const QModelIndex& index) const;

    MediaStore& media_;
};

/// The clipboard's text, without the line break that a spreadsheet ends it with.
QString clipboard_text();
QString clipboard_html();
bool clipboard_has_media();
bool is_one_cell(const QString& text);

} // namespace pairlez::qt
