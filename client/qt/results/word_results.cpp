#include "client/qt/results/word_results.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/progress/score_table.hpp"
#include "client/qt/recall/recent_averages.hpp"
#include "client/qt/recall/words_met.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

WordResults::WordResults(WindowSession& session, ServerConnection& connection, client::CurrentGame game, Speech& speech)
    : game_(std::move(game)), language_(game_.set ? std::optional(game_.set->language) : std::nullopt),
      words_(
          new WordsMet(speech, language_.value_or(""), 2, [this] { Q_EMIT recall_chosen({shown_, game_.view.id}); })),
      form_(new RecentAverages) {
    auto* scores = new ScoreTable(connection, ScoreTable::Detail::brief);
    const proto::ScoresTop table = client::score_table_of(game_);
    scores->load(table, game_.view.id);

    const QString language = language_ ? Wording::language(*language_) : "";
    QBoxLayout* personal = ui::column({words_}, 10);
    if (session.partner().connection() != nullptr) {
        personal->insertWidget(0, make_tabs(connection, session.partner()));
    }
    QWidget* ranking = ui::titled_panel(Wording::facts({tr("High scores"), language}),
                                        Wording::facts({Wording::pairs(pairs_on(game_.view)), Wording::opponent(table),
                                                        game_.view.backs ? tr("Kinder board") : ""}),
                                        scores);
    progress_ = ui::titled_panel(language_ ? tr("Your %1").arg(language) : tr("Your word games"),
                                 tr("Every board size, on %1").arg(session.place()), form_);
    QWidget* records = ui::box(ui::column({ranking, progress_, ui::stretch}, 14));
    records->setFixedWidth(330);
    setLayout(ui::row({{ui::column({ui::panel(personal, 18), ui::stretch}, 0), 1}, records}, 14));
    ranking->hide();
    scores->on_loaded = [ranking](int rows) { ranking->setVisible(rows > 0); };
    progress_->hide();
    show_player(connection);
}

QWidget* WordResults::make_tabs(ServerConnection& own, const LocalPartner& partner) {
    QBoxLayout* tabs = ui::row({}, 0);
    for (const proto::Player& player : game_.players) {
        const bool is_partner = partner.is(player.id);
        const QString name = Wording::isolated(fontMetrics().elidedText(qs(player.name), Qt::ElideRight, 200));
        QPushButton* tab = ui::tab(
            tr("%1’s words").arg(name), is_partner ? "tab_partner" : "tab_own",
            [this, &own, &partner, id = player.id] { show_player(partner.is(id) ? *partner.connection() : own); });
        tab->setChecked(!is_partner);
        tabs->addWidget(tab);
    }
    tabs->addStretch();
    return ui::box(tabs);
}

void WordResults::show_player(ServerConnection& whose) {
    shown_ = whose.client().user().value_or(User()).id;
    asking_ = std::make_unique<QObject>();
    whose.ask(proto::HistoryWords{game_.view.id}, asking_.get(),
              [this](const proto::GameWords& reply) { words_->show_words(reply.words); });
    whose.ask(proto::StatsGet{{.limit = 1}, language_}, asking_.get(), [this](const proto::Statistics& statistics) {
        form_->show_totals(statistics);
        progress_->setVisible(statistics.games > 0);
    });
    whose.ask(proto::HistoryList{{.limit = RecentAverages::games_shown}, language_}, asking_.get(),
              [this](const proto::PlayedGames& reply) { form_->show_games(reply.games); });
}

} // namespace pairlez::qt
