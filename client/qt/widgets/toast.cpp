#include "client/qt/widgets/toast.hpp"

#include <QAccessible>

namespace pairlez::qt {

Toast::Toast(QWidget* window) : QLabel(window) {
    setObjectName("toast");
    setProperty("role", "toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &QWidget::hide);
}

void Toast::say(const QString& sentence) {
    setText(sentence);
    ensurePolished();
    const QSize window = parentWidget()->size();
    const int width = std::min(fontMetrics().horizontalAdvance(sentence) + 56, window.width() * 2 / 3);
    const int height = heightForWidth(width);
    setGeometry((window.width() - width) / 2, window.height() - height - 12, width, height);
    raise();
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    timer_.start(std::chrono::seconds(6));
}

} // namespace pairlez::qt
