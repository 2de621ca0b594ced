#pragma once

#include "client/qt/widgets/theme.hpp"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace pairlez::qt::theme {

/// Fusion, but with check boxes and focus marks that can be seen in both schemes, which a style sheet cannot draw.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool is_box = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight;
        return is_box ? 18 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox && element != PE_FrameFocusRect) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(option->rect).adjusted(1, 1, -1, -1);
        if (element == PE_IndicatorCheckBox) {
            draw_box(*painter, box, option->state);
        } else if (option->state.testFlag(State_KeyboardFocusChange)) {
            painter->setPen(QPen(colours().ink, 2));
            painter->drawRoundedRect(box, 4, 4);
        }
        painter->restore();
    }

private:
    static void draw_box(QPainter& painter, const QRectF& box, State state) {
        const bool is_on = state.testFlag(State_On);
        const QColor fill = state.testFlag(State_Enabled) ? colours().accent : colours().faint;
        painter.setPen(QPen(is_on ? fill : colours().edge, 1.5));
        painter.setBrush(is_on ? fill : colours().surface);
        painter.drawRoundedRect(box, 4, 4);
        if (is_on) {
            painter.translate(box.center());
            painter.setPen(QPen(colours().surface, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}));
        }
    }
};

} // namespace pairlez::qt::theme
