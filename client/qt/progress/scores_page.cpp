#include "client/qt/progress/scores_page.hpp"

#include "client/qt/widgets/setting_choices.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/sets/set_picker.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/enum_names.hpp"
#include "common/base/languages.hpp"
#include "common/base/limits.hpp"

namespace pairlez::qt {
namespace {

/// The kinds of game, in the order offered. Each level of the computer has a table of its own.
std::vector<proto::ScoresTop> kinds_of_game() {
    std::vector<proto::ScoresTop> kinds{{.kind = proto::GameKind::duel}, {.kind = proto::GameKind::solo}};
    for (const Level level : levels) {
        kinds.push_back({.kind = proto::GameKind::computer, .level = level});
    }
    return kinds;
}

} // namespace

ScoresPage::ScoresPage(WindowSession& session, ServerConnection& connection)
    : connection_(connection), table_(new ScoreTable(connection, ScoreTable::Detail::full)) {
    // It opens on the table of the game last played.
    const auto recent = [&session](Profile::Recent what) { return session.profile().recent(what).toStdString(); };
    const Mode last_mode = enum_named<Mode>(recent(Profile::Recent::mode)).value_or(Mode::words);
    mode_->offer({0, 1, 2}, static_cast<int>(last_mode),
                 [](int mode) { return Wording::mode(static_cast<Mode>(mode)); });
    for (const proto::ScoresTop& kind : kinds_of_game()) {
        kind_->addItem(Wording::opponent(kind));
        if (kind.kind == enum_named<proto::GameKind>(recent(Profile::Recent::kind)) &&
            (!kind.level || kind.level == enum_named<Level>(recent(Profile::Recent::level)))) {
            kind_->setCurrentIndex(kind_->count() - 1);
        }
    }
    SettingChoices::offer_showings(*showing_, true,
                                   enum_named<Showing>(recent(Profile::Recent::showing)).value_or(Showing::words));
    two_backs_ =
        ui::check_box(Wording::two_backs(), "two_backs", session.profile().is_on(Profile::Recent::had_two_backs, false),
                      [this](bool) { load(); });
    QLabel* elsewhere = ui::paragraph("", "doubt", "played_elsewhere");
    word_filters_ = ui::box(ui::column({ui::row({{ui::field(tr("Language"), language_), 1},
                                                 {ui::field(tr("Word set"), set_), 1},
                                                 {ui::field(tr("Cards show"), showing_), 1}}),
                                        two_backs_}));
    fill_with(ui::column({ui::one_line(tr("High scores on %1").arg(session.place()), "title"),
                          ui::row({{ui::field(tr("Game"), mode_), 1},
                                   {ui::field(tr("Players"), kind_), 1},
                                   {ui::field(tr("Board"), board_), 1}}),
                          word_filters_,
                          elsewhere,
                          {ui::panel(ui::column({table_}), 10), 1}},
                         14));
    elsewhere->hide();
    connection.ask(proto::HistoryList{{.limit = 1}}, this, [elsewhere](const proto::PlayedGames& latest) {
        if (const auto place = latest.games.empty() ? std::nullopt : latest.games.front().copied_from) {
            ui::say(elsewhere, tr("Your last game was played on %1, so it is in the high scores there. It counts in "
                                  "your Progress here.")
                                   .arg(Wording::isolated(qs(*place))));
        }
    });
    offer_boards(session.profile().recent(Profile::Recent::pairs).toInt());

    connect(language_, &QComboBox::activated, this, &ScoresPage::list_sets);
    connect(mode_, &QComboBox::activated, this, [this] {
        offer_boards(0);
        kind_->setCurrentIndex(defaults_of(mode()).seats == 1 ? 1 : 0);
    });
    for (const ComboBox* filter : {mode_, set_, showing_, board_, kind_}) {
        connect(filter, &QComboBox::activated, this, &ScoresPage::load);
    }
    offer_languages(language_, connection, SetId(recent(Profile::Recent::word_set)), [this] { list_sets(); });
}

void ScoresPage::offer_boards(int preferred) {
    QList<int> sizes;
    for (int pairs = limits::fewest_pairs; pairs <= limits::most_pairs; ++pairs) {
        if (has_board(mode(), pairs)) {
            sizes << pairs;
        }
    }
    board_->offer(sizes, sizes.contains(preferred) ? preferred : defaults_of(mode()).pairs,
                  [this](int pairs) { return Wording::board_of(mode(), pairs); });
    word_filters_->setVisible(mode() == Mode::words);
}

void ScoresPage::list_sets() {
    const proto::SetsList request{.language = language_->currentData().toString().toStdString()};
    connection_.ask_all(request, &proto::SetList::sets, this, [this](proto::SetList list) {
        std::ranges::sort(list.sets, {},
                          [](const SetSummary& set) { return alphabetical_key(Wording::set_name(set).toStdString()); });
        set_->clear();
        set_->addItem(tr("All sets"));
        for (const SetSummary& set : list.sets) {
            set_->addItem(Wording::set_name(set), qs(set.id.text()));
        }
        load();
    });
}

void ScoresPage::load() {
    proto::ScoresTop request = kinds_of_game().at(kind_->currentIndex());
    request.mode = mode();
    request.pairs = board_->number();
    request.language = language_->currentData().toString().toStdString();
    if (mode() == Mode::words && set_->currentIndex() > 0) {
        request.set = SetId(set_->currentData().toString().toStdString());
    }
    if (mode() == Mode::words) {
        request.showing = static_cast<Showing>(showing_->number());
        request.two_backs = two_backs_->isChecked();
    }
    table_->load(request);
}

} // namespace pairlez::qt
