#include "client/qt/widgets/tab_order.hpp"

#include <QLayout>
#include <QScrollArea>

namespace pairlez::qt::ui {
namespace {

void add_stops(QLayoutItem& item, QWidgetList& stops) {
    if (QWidget* widget = item.widget()) {
        stops += tab_stops(*widget);
    } else if (const QLayout* layout = item.layout()) {
        for (int index = 0; index < layout->count(); ++index) {
            add_stops(*layout->itemAt(index), stops);
        }
    }
}

} // namespace

QWidgetList tab_stops(QWidget& root) {
    if (!root.isVisible() || !root.isEnabled()) {
        return {};
    }
    // Qt takes Tab away from all but one of a row of tabs, as from radio buttons.
    const bool takes_tab = (root.focusPolicy() & Qt::TabFocus) != 0 || root.property("role") == "tab";
    if (takes_tab && root.focusProxy() == nullptr) {
        return {&root};
    }
    if (const auto* area = qobject_cast<QScrollArea*>(&root)) {
        return tab_stops(*area->widget());
    }
    QWidgetList stops;
    if (root.layout() != nullptr) {
        add_stops(*root.layout(), stops);
    }
    return stops;
}

bool move_focus(QWidget& root, bool forwards) {
    const QWidgetList stops = tab_stops(root);
    const QWidget* focus = root.focusWidget();
    if (stops.isEmpty()) {
        return false;
    }
    const auto from = std::ranges::find_if(stops, [focus](const QWidget* stop) {
        return focus != nullptr && (stop == focus || stop->isAncestorOf(focus));
    });
    qsizetype to = (from - stops.begin() + (forwards ? 1 : stops.size() - 1)) % stops.size();
    if (from == stops.end()) { // A page that has just opened holds the focus itself.
        const auto first_inside = std::ranges::find_if(
            stops, [focus](const QWidget* stop) { return focus != nullptr && focus->isAncestorOf(stop); });
        to = (first_inside - stops.begin()) % stops.size();
    }
    stops[to]->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    root.setAttribute(Qt::WA_KeyboardFocusChange);
    for (QWidget* outer = stops[to]->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->ensureWidgetVisible(stops[to]);
        }
    }
    return true;
}

} // namespace pairlez::qt::ui
