#include "client/qt/progress/score_table.hpp"

#include <QTimer>

#include <QHeaderView>

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/theme.hpp"

#include <QDateTime>

namespace pairlez::qt {

void ScoreTable::load(const proto::ScoresTop& request, const std::optional<GameId>& game) {
    setAccessibleName(tr("High scores"));
    connection_.ask(request, this,
                    [this, request, game](const proto::HighScores& top) { show_rows(top.scores, request, game); });
}

void ScoreTable::show_rows(const std::vector<proto::ScoreRow>& rows, const proto::ScoresTop& request,
                           const std::optional<GameId>& game) {
    const bool is_solo = request.kind == proto::GameKind::solo;
    const bool has_sets = request.mode == Mode::words;
    QList<Column> columns{{"", 40, Qt::AlignRight},
                          {tr("Player")},
                          {tr("Word set")},
                          {is_solo ? tr("Clicks") : tr("Score"), 62, Qt::AlignRight},
                          {tr("Turns"), 80, Qt::AlignRight},
                          {tr("Time"), 80, Qt::AlignRight},
                          {tr("Date"), 140, Qt::AlignRight}};
    constexpr int set_column = 2;
    const int brief_columns = has_sets ? 4 : 6;
    columns = columns.first(detail_ == Detail::full ? columns.size() : brief_columns);
    set_columns(columns);
    if (detail_ == Detail::brief) {
        constexpr int row_height = 34;
        set_row_height(row_height);
        setFixedHeight(horizontalHeader()->sizeHint().height() +
                       (row_height * std::min(static_cast<int>(rows.size()), 5)));
    }
    setColumnHidden(set_column, !has_sets || detail_ == Detail::brief);
    set_empty_text(tr("Nobody has finished this kind of game here yet."));

    const auto& me = connection_.client().user();
    for (const proto::ScoreRow& row : rows) {
        const QDate day = QDateTime::fromMSecsSinceEpoch(row.at.count()).date();
        const QStringList cells{QString::number(row.rank),           qs(row.name),
                                qs(row.set_name.value_or("")),       QString::number(is_solo ? row.clicks : row.score),
                                QString::number(row.turns),          Wording::duration(row.duration_ms),
                                locale().toString(day, "d MMM yyyy")};
        const auto items = add_row(cells.first(columns.size()));
        items[0]->setForeground(theme::colours().muted);
        items[set_column]->setForeground(theme::colours().muted);
        items[3]->setFont(theme::font(16, QFont::Bold));
        if (game ? row.game == game : me && row.user == me->id) {
            items[1]->setFont(theme::font(15, QFont::Bold));
            for (QStandardItem* item : items) {
                item->setBackground(theme::colours().accent_wash);
            }
        }
        if (game && row.game == game) {
            QTimer::singleShot(0, this, [this, own = QPersistentModelIndex(items[0]->index())] { scrollTo(own); });
        }
    }
    if (on_loaded) {
        on_loaded(static_cast<int>(rows.size()));
    }
}

} // namespace pairlez::qt
