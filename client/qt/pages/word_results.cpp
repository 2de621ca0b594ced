#include "client/qt/pages/word_results.hpp"

#include "client/qt/widgets/score_table.hpp"
#include "client/qt/widgets/statistics.hpp"
#include "client/qt/widgets/ui.hpp"
#include "client/qt/wording.hpp"
#include "common/text.hpp"

#include <set>

namespace pairlez::qt {
namespace {

/// The rows for words that this game's board ended with face up or matched.
std::vector<proto::WordRow> words_of_game(std::vector<proto::WordRow> words, const GameView& view) {
    std::set<std::string> shown;
    for (const CardView& card : view.cards) {
        if (const auto* word = std::get_if<WordFace>(face_of(card))) {
            shown.insert(text::key(word->text));
        }
    }
    std::erase_if(words, [&](const proto::WordRow& word) {
        return !shown.contains(text::key(word.term)) || !shown.contains(text::key(word.translation));
    });
    return words;
}

} // namespace

WordResults::WordResults(Session& session, Connection& connection, client::PlayedGame game)
    : game_(std::move(game)), language_(game_.set ? std::optional(game_.set->language) : std::nullopt),
      words_(new WordRates(WordRates::Detail::brief)), figures_(new Figures(2)) {
    auto* scores = new ScoreTable(connection, ScoreTable::Detail::brief);
    const proto::ScoresTop table = client::score_table_of(game_);
    scores->load(table, game_.view.id);

    QWidget* whose = ui::box(ui::row({}, 0));
    Partner& partner = session.partner();
    const bool shares_screen = partner.connection() != nullptr;
    for (const proto::Player& player : shares_screen ? game_.players : std::vector<proto::Player>()) {
        QPushButton* tab = ui::button(
            fontMetrics().elidedText(qs(player.name), Qt::ElideRight, 130),
            partner.is(player.id) ? "tab_partner" : "tab_own",
            [this, &connection, &partner, id = player.id] {
                show_statistics(partner.is(id) ? *partner.connection() : connection);
            },
            "tab");
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        whose->layout()->addWidget(tab);
        tab->setChecked(!partner.is(player.id));
    }
    QWidget* totals = ui::box(ui::column({figures_, ui::stretch, ui::paragraph(WordRates::explanation(), "caption")}));
    totals->layout()->setContentsMargins(9, 12, 9, 6);
    const QString language = language_ ? Wording::language(*language_) : "";
    setLayout(ui::row(
        {{ui::titled_panel(Wording::facts({tr("High scores"), language}),
                           Wording::facts({Wording::pairs(pairs_on(game_.view)), Wording::company(table)}), scores),
          7},
         {ui::titled_panel(tr("Your words from this game"), tr("Weakest first, over all your games"),
                           ui::box(ui::column({whose, {words_, 1}}, 0))),
          8},
         {ui::titled_panel(language_ ? tr("Your %1").arg(language) : tr("Your word games"), tr("Every board size"),
                           totals),
          5}},
        16));
    show_statistics(connection);
}

void WordResults::show_statistics(Connection& whose) {
    whose.ask_all(proto::StatsGet{.language = language_}, &proto::Statistics::words, this,
                  [this](const proto::Statistics& statistics) {
                      figures_->show_statistics(statistics);
                      words_->show_words(words_of_game(statistics.words, game_.view));
                      words_->set_empty_text(tr("You matched no words this time."));
                  });
}

} // namespace pairlez::qt
