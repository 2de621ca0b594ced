#include "client/qt/progress/chart_frame.hpp"

#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>

#include <cmath>

namespace pairlez::qt {

ChartFrame::ChartFrame(const char* name)
    : caption_(ui::one_line({}, "muted")), sentence_(ui::paragraph({}, "caption")), view_(new QChartView) {
    setObjectName(name);
    QChart* chart = view_->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({0, 2, 4, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setBackgroundBrush(theme::colours().surface);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view_->setMinimumHeight(90);
    view_->hide();
    sentence_->setAlignment(Qt::AlignCenter);
    setLayout(ui::column({caption_, {view_, 1}, {sentence_, 1}}, 2));
}

void ChartFrame::set_caption(const QString& caption) {
    caption_->setText(caption);
    setAccessibleName(caption);
}

void ChartFrame::show_sentence(const QString& sentence) {
    view_->hide();
    sentence_->setText(sentence);
    sentence_->show();
    setAccessibleDescription(sentence);
}

void ChartFrame::show_series(QAbstractSeries* series, QAbstractAxis* across, const Scale& scale,
                             const QString& description) {
    QChart* chart = view_->chart();
    chart->removeAllSeries();
    for (QAbstractAxis* axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }

    auto* up = new QCategoryAxis;
    up->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    up->setStartValue(-scale.top);
    chart->addAxis(up, Qt::AlignLeft);
    for (const double value : {0.0, scale.top / 2, scale.top}) {
        up->append(scale.text_of(value), value);
        // The axis's own grid would also rule the two ends of its range.
        auto* rule = new QLineSeries;
        rule->append({{0, value}, {1, value}});
        rule->setPen(QPen(theme::colours().line, 1));
        chart->addSeries(rule);
        rule->attachAxis(up);
    }

    chart->addSeries(series);
    chart->addAxis(across, Qt::AlignBottom);
    for (QAbstractAxis* axis : chart->axes()) {
        axis->setLineVisible(false);
        axis->setGridLineVisible(false);
        axis->setTruncateLabels(false);
        axis->setLabelsFont(theme::font(12));
        axis->setLabelsColor(theme::colours().muted);
        series->attachAxis(axis);
    }
    // A line at the edge would be cut in half, and a label that hangs below the chart is dropped.
    up->setRange(scale.top * (across->isVisible() ? -0.04 : -0.14), scale.top * 1.04);

    sentence_->hide();
    view_->show();
    setAccessibleDescription(description);
}

double ChartFrame::round_top(double value, double step) {
    return std::max(1.0, std::ceil(value / (2 * step))) * 2 * step;
}

} // namespace pairlez::qt
