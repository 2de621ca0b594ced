#include "client/qt/widgets/combo_box.hpp"

#include "client/qt/widgets/theme.hpp"

#include <QStylePainter>
#include <QStyledItemDelegate>

namespace pairlez::qt {

ComboBox::ComboBox(const char* name) {
    setObjectName(name);
    setItemDelegate(new QStyledItemDelegate(this)); // The default one ignores the style sheet.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    setMaxVisibleItems(12);
}

void ComboBox::offer(QList<int> numbers, int current, const std::function<QString(int)>& caption) {
    numbers << current;
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    QStringList captions;
    QStringList offered;
    std::ranges::transform(numbers, std::back_inserter(captions), caption);
    for (int index = 0; index < count(); ++index) {
        offered << itemText(index);
    }
    // Refilling would disturb a player who has the list open.
    if (captions != offered) {
        clear();
        for (const int number : numbers) {
            addItem(caption(number), number);
        }
    }
    setCurrentIndex(findData(current));
}

void ComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect text = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : option.currentText,
                                                  Qt::ElideMiddle, text.width() - 2);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::colours().muted, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(width() - 19, height() / 2.0);
    painter.drawPolyline(QPolygonF({{-5, -2}, {0, 3}, {5, -2}}));
}

} // namespace pairlez::qt
