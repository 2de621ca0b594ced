#include "client/qt/sets/word_delegate.hpp"

#include "client/qt/sets/media_attacher.hpp"

#include "client/qt/sound/loudspeaker_button.hpp"

#include "client/qt/media/picture_view.hpp"

#include "client/qt/sets/word_model.hpp"
#include "client/qt/widgets/read_only_table.hpp"
#include "client/qt/widgets/theme.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>

namespace pairlez::qt {

void WordDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool is_note = index.column() >= WordModel::note_column;
    const bool is_faulty = index.data(WordModel::is_faulty_role).toBool();
    const bool is_found = index.data(WordModel::is_found_role).toBool();
    const QString hint = index.data(WordModel::hint_role).toString();

    painter->save();
    if (option.state.testFlag(QStyle::State_Selected) || is_found) {
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme::colours().accent_wash
                                                                                     : theme::colours().cream);
    }
    painter->setPen(theme::colours().page);
    painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    painter->setRenderHint(QPainter::Antialiasing);
    if (const bool has_cursor = option.state.testFlag(QStyle::State_HasFocus); has_cursor || (is_faulty && !is_note)) {
        painter->setPen(QPen(has_cursor ? theme::colours().accent : theme::colours().bad, has_cursor ? 2 : 1.5));
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
    }

    const bool is_word = !is_note && hint.isEmpty();
    const QColor aside = is_faulty ? theme::colours().bad : theme::colours().muted;
    painter->setPen(is_word ? theme::colours().ink : aside);
    painter->setFont(theme::font(is_note || is_faulty ? 13 : 15, is_found ? QFont::Bold : QFont::Normal));
    const QRect area = paint_media(*painter, option.rect.adjusted(9, 0, -6, 0), index);
    const QString text = hint.isEmpty() ? index.data().toString() : hint;
    // Right-to-left words read from their own side, but stand under their column's title.
    const Qt::Alignment side = index.column() == WordModel::rate_column ? Qt::AlignRight : Qt::AlignLeft;
    QTextOption layout(side | Qt::AlignAbsolute | Qt::AlignVCenter);
    layout.setWrapMode(QTextOption::NoWrap);
    painter->drawText(area, painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()), layout);
    painter->restore();
    if (const QVariant rate = index.data(WordModel::rate_role); rate.isValid()) {
        paint_bar(painter, option.rect, rate.toDouble());
    }
}

QRect WordDelegate::paint_media(QPainter& painter, QRect area, const QModelIndex& index) const {
    const int side = area.height() - 6;
    const auto take_square = [&] {
        area.setRight(area.right() - side - 4);
        return QRect(area.right() + 4, area.top() + 3, side, side);
    };
    painter.save();
    if (const QString id = index.data(WordModel::picture_role).toString(); !id.isEmpty()) {
        const QRect square = take_square();
        const SharedImage image = media_.picture(id.toStdString());
        image ? paint_picture(painter, square, *image) : painter.fillRect(square, theme::colours().line);
    }
    if (index.data(WordModel::has_recording_role).toBool()) {
        paint_loudspeaker(painter, take_square().adjusted(4, 4, -4, -4), theme::colours().accent);
    }
    painter.restore();
    return area;
}

QWidget* WordDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    auto* line = new QLineEdit(index.data().toString(), parent);
    line->setObjectName("cell");
    line->setProperty("role", "cell");
    line->setPlaceholderText(index.data(WordModel::hint_role).toString());
    return line;
}

/// The editor gets its text when it is made. Qt calls this after each save, which would undo any typing since.
void WordDelegate::setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const {}

void WordDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (const auto* line = qobject_cast<QLineEdit*>(editor); line->isModified()) {
        model->setData(index, line->text());
    }
}

void WordDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    editor->setGeometry(option.rect);
}

bool WordDelegate::eventFilter(QObject* watched, QEvent* event) {
    auto* line = qobject_cast<QLineEdit*>(watched);
    if (const auto* focus = event->type() == QEvent::FocusOut ? dynamic_cast<QFocusEvent*>(event) : nullptr;
        focus != nullptr &&
        (focus->reason() == Qt::ActiveWindowFocusReason || focus->reason() == Qt::PopupFocusReason)) {
        return false; // Switching to a dictionary or another keyboard must not close a half-typed word.
    }
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (line == nullptr || key == nullptr) {
        return QStyledItemDelegate::eventFilter(watched, event);
    }
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
        // Qt would queue this, and a fast typist's next letter would land in the old cell.
        Q_EMIT commitData(line);
        Q_EMIT closeEditor(line, SubmitModelCache);
    } else if (key->key() == Qt::Key_F8) {
        Q_EMIT accent_wanted(line);
    } else if (key->matches(QKeySequence::Paste) && !clipboard_has_media() && is_one_cell(clipboard_text())) {
        line->insert(clipboard_text());
    } else if (key->matches(QKeySequence::Paste)) {
        Q_EMIT list_pasted();
    } else {
        return QStyledItemDelegate::eventFilter(watched, event);
    }
    return true;
}

QString clipboard_text() {
    QString text = QGuiApplication::clipboard()->text();
    while (text.endsWith('\n') || text.endsWith('\r')) {
        text.chop(1);
    }
    return text;
}

QString clipboard_html() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    return content != nullptr ? content->html() : QString();
}

bool clipboard_has_media() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    return content != nullptr && MediaAttacher::can_take(*content);
}

bool is_one_cell(const QString& text) {
    return !text.contains('\t') && !text.contains('\n') && !text.contains('\r');
}

} // namespace pairlez::qt
