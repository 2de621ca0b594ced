#pragma once

#include "client/qt/progress/chart_frame.hpp"
#include "proto/history.hpp"

#include <QCoreApplication>

namespace pairlez::qt {

/// One value across a player's latest games, under a caption such as "Recall, last 10 games".
class TrendChart : public ChartFrame {
    Q_DECLARE_TR_FUNCTIONS(TrendChart)

public:
    enum class Measure : std::uint8_t { recall, score, time };

    TrendChart(Measure measure, const char* name);

    /// Takes games as `history.list` gives them, the newest first, and draws the latest `most` that have the value.
    /// Returns false if they are too few for a chart.
    bool show_games(const std::vector<proto::PlayedGame>& games, std::size_t most = 10);

private:
    std::optional<double> value_of(const proto::PlayedGame& game) const;
    QString text_of(double value) const;

    Measure measure_;
};

} // namespace pairlez::qt
