#include "client/qt/progress/trend_chart.hpp"

#include "client/qt/base/wording.hpp"

#include <array>

namespace pairlez::qt {

TrendChart::TrendChart(Measure measure, const char* name) : ChartFrame(name), measure_(measure) {}

bool TrendChart::show_games(const std::vector<proto::PlayedGame>& games, std::size_t most) {
    struct Look {
        QString title;
        QString too_few;
        double step;
    };
    const std::array looks{
        Look{tr("Recall"), tr("A chart appears after two games with a chance to recall a word."), 0.5},
        Look{tr("Score"), tr("A chart appears after two finished games against an opponent."), 1},
        Look{tr("Time"), tr("A chart appears after two finished games."), 15'000}};
    const Look& look = looks.at(static_cast<std::size_t>(measure_));

    std::vector<double> values;
    for (const proto::PlayedGame& game : games) {
        if (const auto value = value_of(game); value && values.size() < most) {
            values.insert(values.begin(), *value);
        }
    }
    if (values.size() < 2) {
        set_caption(look.title);
        show_sentence(look.too_few);
        return false;
    }

    set_caption(tr("%1, last %2 games").arg(look.title).arg(values.size()));
    show_series({Series::Shape::line, values, look.step, [this](double value) { return text_of(value); }, {}},
                tr("From the oldest game to the newest: %1."));
    return true;
}

/// Scores and times come from the same games as the averages.
std::optional<double> TrendChart::value_of(const proto::PlayedGame& game) const {
    if (measure_ == Measure::recall) {
        return game.chances > 0 ? std::optional(static_cast<double>(game.recalls) / game.chances) : std::nullopt;
    }
    if (game.reason != EndReason::finished || (measure_ == Measure::score && game.kind == proto::GameKind::solo)) {
        return std::nullopt;
    }
    return measure_ == Measure::score ? game.score : static_cast<double>(game.duration_ms.count());
}

QString TrendChart::text_of(double value) const {
    if (measure_ == Measure::recall) {
        return QString("%L1%").arg(qRound(value * 100));
    }
    return measure_ == Measure::time ? Wording::duration(Millis(qRound64(value))) : QString::number(qRound(value));
}

} // namespace pairlez::qt
