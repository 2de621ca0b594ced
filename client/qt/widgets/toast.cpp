#include "client/qt/widgets/toast.hpp"

#include <limits>

#include <QAccessible>

namespace pairlez::qt {
namespace {

/// With the headings, and so the turn line too.
QList<QRect> controls_in(const QWidget& window) {
    QList<QRect> places;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const bool is_control = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                                widget->inherits("QLineEdit") || widget->property("role") == "heading";
        if (is_control && widget->isVisible() && widget->window() == &window) {
            places << QRect(widget->mapTo(&window, QPoint()), widget->size());
        }
    }
    return places;
}

int area_covered(const QRect& place, const QList<QRect>& controls) {
    int area = 0;
    for (const QRect& control : controls) {
        const QRect overlap = control & place;
        area += overlap.width() * overlap.height();
    }
    return area;
}

} // namespace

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
    show();
    // Not at once: the news may come from a page that is being destroyed.
    QTimer::singleShot(0, this, &Toast::find_place);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    timer_.start(std::chrono::seconds(6));
}

void Toast::find_place() {
    if (isHidden()) {
        return;
    }
    constexpr int step = 8;
    const QRect room = parentWidget()->rect().marginsRemoved(QMargins() + 4);
    const QList<QRect> controls = controls_in(*parentWidget());
    QRect best;
    int least_covered = std::numeric_limits<int>::max();
    for (const int widest : {room.width() * 2 / 3, room.width() / 3}) {
        const int width = std::min(fontMetrics().horizontalAdvance(text()) + 48, widest);
        const QSize size(width, heightForWidth(width));
        for (int top = room.bottom() - size.height(); top >= room.top() && least_covered > 0; top -= step) {
            for (const int quarter : {2, 1, 3, 0, 4}) {
                const QRect place({room.left() + ((room.width() - width) * quarter / 4), top}, size);
                if (const int covered = area_covered(place, controls); covered < least_covered) {
                    least_covered = covered;
                    best = place;
                }
            }
        }
    }
    setGeometry(best);
    raise();
}

} // namespace pairlez::qt
