#include "client/qt/progress/due_chart.hpp"

#include "client/qt/widgets/theme.hpp"

#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>

#include <algorithm>

namespace pairlez::qt {

void DueChart::show_due(const proto::LanguageDue& due) {
    std::vector<int> counts{due.due};
    counts.insert(counts.end(), due.coming.begin(), due.coming.end());
    const int most = std::ranges::max(counts);
    set_caption(due.due > 0 ? tr("Reviews coming due · %L1 now").arg(due.due) : tr("Reviews coming due"));
    if (most <= 0) {
        show_sentence(tr("Nothing is due in the next two weeks. A recall check after a game schedules its words."));
        return;
    }

    auto* heights = new QBarSet({});
    heights->setColor(theme::colours().accent);
    heights->setBorderColor(Qt::transparent);
    QStringList texts;
    for (const int count : counts) {
        heights->append(count);
        texts << locale().toString(count);
    }
    auto* bars = new QBarSeries;
    bars->append(heights);
    bars->setBarWidth(0.7);
    auto* days = new QCategoryAxis;
    days->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    days->setStartValue(-1);
    days->append(tr("Now"), 0);
    for (const int day : {4, 8, 12}) {
        days->append(tr("%1 days").arg(day), day);
    }
    show_series(bars, days, {round_top(most, 1), [this](double count) { return locale().toString(qRound(count)); }},
                tr("Words due now, and on each day from tomorrow: %1.").arg(texts.join(", ")));
    days->setRange(-0.6, heights->count() - 0.4);
}

} // namespace pairlez::qt
