#pragma once

#include "client/qt/progress/chart_frame.hpp"
#include "proto/reviews.hpp"

#include <QCoreApplication>

namespace pairlez::qt {

/// The words to review now, and on each of the coming days.
class DueChart : public ChartFrame {
    Q_DECLARE_TR_FUNCTIONS(DueChart)

public:
    DueChart() : ChartFrame("due_chart") {}

    void show_due(const proto::LanguageDue& due);
};

} // namespace pairlez::qt
