#include "client/qt/recall/recent_averages.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

RecentAverages::RecentAverages()
    : score_(ui::label("–", "figure", "average_score")), score_caption_(ui::paragraph(tr("average score"), "caption")),
      time_(ui::label("–", "figure", "average_time")), recall_(ui::label("–", "figure", "recent_recall")) {
    setLayout(
        ui::column({ui::row({{ui::column({score_, score_caption_, ui::stretch}, 0), 1},
                             {ui::column({time_, ui::paragraph(tr("average time"), "caption"), ui::stretch}, 0), 1},
                             {ui::column({recall_, ui::paragraph(tr("recent recall"), "caption"), ui::stretch}, 0), 1}},
                            4),
                    {chart_, 1}},
                   18));
    layout()->setContentsMargins(9, 0, 9, 4);
    chart_->setMinimumHeight(130);
    chart_->hide();
}

void RecentAverages::show_totals(const proto::Statistics& statistics) {
    // Only games against someone have a score.
    const auto& score = statistics.average_score;
    score_->setText(score ? locale().toString(*score, 'f', 1) : locale().toString(statistics.games));
    const QString games = tr("games finished", nullptr, statistics.games);
    score_caption_->setText(score ? tr("average score") : games);
    time_->setText(statistics.average_ms ? Wording::duration(*statistics.average_ms) : "–");
}

void RecentAverages::show_games(const std::vector<proto::PlayedGame>& games) {
    int chances = 0;
    int recalls = 0;
    for (const proto::PlayedGame& game : games) {
        chances += game.chances;
        recalls += game.recalls;
    }
    recall_->setText(chances > 0 ? QString("%L1%").arg(qRound(100.0 * recalls / chances)) : "–");
    chart_->setVisible(chart_->show_games(games, games_shown));
}

} // namespace pairlez::qt
