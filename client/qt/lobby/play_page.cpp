#include "client/qt/lobby/play_page.hpp"

#include "client/qt/lobby/first_words_panel.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/board/card_painter.hpp"
#include "client/qt/lobby/partner_dialog.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/enum_names.hpp"

namespace pairlez::qt {

PlayPage::PlayPage(WindowSession& session, ServerConnection& connection, QWidget* today)
    : session_(session), connection_(connection), playable_sets_(new PlayableSets(session, connection, this)),
      picker_(new SetPicker(*playable_sets_)), join_(new JoinPanel(session, connection)) {
    QLabel* pictures = ui::one_line(tr("20 cards, with sounds"), "muted", "pictures_best");
    number_board_->offer({8, 18}, 8, [](int pairs) { return Wording::board_of(Mode::numbers, pairs); });
    number_board_->setAccessibleName(tr("Board"));
    number_board_->setFixedWidth(92);
    QBoxLayout* games = ui::column(
        {{make_words_panel(), 1},
         {ui::row(
              {{make_small_panel(Mode::pictures, pictures, nullptr), 1},
               {make_small_panel(Mode::numbers, ui::one_line(tr("Pairs stay in view"), "muted"), number_board_), 1}},
              16),
          1}},
        16);
    fill_with(ui::column(
        {ui::row({ui::label(tr("What shall we play?"), "title"), {today, 1}}),
         {ui::row({{games, 7},
                   {ui::column({new FirstWordsPanel(session), {ui::panel(ui::column({join_}), 16), 1}}, 16), 4}},
                  16),
          1}},
        12));

    picker_->select(
        playable_sets_->origin_of(SetId(session.profile().recent(Profile::Recent::word_set).toStdString())));
    if (ServerConnection* home = session.home().signed_in_connection()) {
        picker_->show_progress(*home);
    }
    connect(playable_sets_, &PlayableSets::changed, this, &PlayPage::refresh);
    connect(picker_, &SetPicker::chosen, this,
            [&session](const SetId& set) { session.profile().set_recent(Profile::Recent::word_set, qs(set.text())); });
    connection.ask(proto::ScoresTop{.mode = Mode::pictures, .limit = 1}, pictures,
                   [pictures](const proto::HighScores& top) {
                       if (!top.scores.empty()) {
                           pictures->setText(tr("20 cards. Best: %1 clicks").arg(top.scores.front().clicks));
                       }
                   });
}

void PlayPage::refresh() {
    join_->refresh();
    word_buttons_->setEnabled(playable_sets_->is_listed());
}

QWidget* PlayPage::make_words_panel() {
    const auto button = [this](const QString& text, const char* name, OpponentKind opponent, const char* role = "") {
        return ui::Item(ui::button(text, name, [this, opponent] { choose(Mode::words, opponent); }, role), 1);
    };
    word_buttons_ = ui::box(ui::row({button(lan_caption(), "host", OpponentKind::lan, "primary"),
                                     button(tr("Play the computer"), "computer", OpponentKind::computer),
                                     button(tr("Two on this computer"), "two_here", OpponentKind::partner),
                                     button(tr("Solo"), "solo", OpponentKind::nobody)},
                                    8));
    QPushButton* own_words = ui::button(tr("My own words…"), "own_words", [this] { Q_EMIT own_words_chosen(); });
    QBoxLayout* heading = ui::column({ui::label(tr("Words"), "heading"),
                                      ui::paragraph(tr("Match each word with its translation."), "muted"), ui::stretch},
                                     2);
    return ui::panel(ui::column({{ui::row({{heading, 1}, new SampleCards(Mode::words, {112, 62})}), 1},
                                 ui::row({{picker_, 1}, ui::column({ui::stretch, own_words}, 0)}),
                                 make_word_options(),
                                 word_buttons_},
                                10),
                     16);
}

QLayout* PlayPage::make_word_options() {
    Profile& profile = session_.profile();
    look_first_ =
        ui::check_box(tr("Look at the words first"), "look_first", profile.is_on(Profile::Recent::look_first, true),
                      [&profile](bool on) { profile.set_on(Profile::Recent::look_first, on); });
    look_first_->setToolTip(tr("Without this, a game on this computer is dealt at once."));
    return ui::row({look_first_,
                    ui::check_box(Wording::focus(), "focus", wants_focus(profile),
                                  [&profile](bool on) { profile.set_on(Profile::Recent::focus, on); }),
                    ui::stretch},
                   24);
}

QWidget* PlayPage::make_small_panel(Mode mode, QLabel* about, QWidget* option) {
    auto* opponents = new QMenu(this);
    for (const Level level : levels) {
        ui::add_entry(opponents, tr("The computer: %1").arg(Wording::level(level)), name_of(level),
                      [this, mode, level] { choose(mode, OpponentKind::computer, level); });
    }
    ui::add_entry(opponents, tr("Two on this computer"), "two_here",
                  [this, mode] { choose(mode, OpponentKind::partner); });
    ui::add_entry(opponents, lan_caption(), "host", [this, mode] { choose(mode, OpponentKind::lan); });
    QBoxLayout* heading = ui::row({{ui::column({ui::label(Wording::mode(mode), "heading"), about}, 2), 1}});
    if (option != nullptr) {
        heading->addWidget(option);
    }
    QPushButton* play = ui::button(tr("Play"), "play", [this, mode] { choose(mode, OpponentKind::nobody); }, "primary");
    QBoxLayout* buttons = ui::row({{play, 1}, {ui::menu_button(tr("With someone"), "opponents", opponents), 1}}, 8);
    QFrame* panel =
        ui::panel(ui::column({heading, ui::stretch, new SampleCards(mode, {58, 58}), ui::stretch, buttons}, 8), 16);
    panel->setObjectName(name_of(mode));
    return panel;
}

QString PlayPage::lan_caption() const {
    return !session_.is_visiting() && session_.home().is_local() ? tr("Host a LAN game") : tr("Open a room");
}

void PlayPage::choose(Mode mode, OpponentKind opponent, std::optional<Level> level) {
    const auto last_level = enum_named<Level>(session_.profile().recent(Profile::Recent::level).toStdString());
    NewGame game{mode, opponent, level.value_or(last_level.value_or(Level::easy))};
    game.looks_first = look_first_->isChecked();
    if (mode == Mode::numbers) {
        game.pairs = number_board_->number();
    }
    if (opponent == OpponentKind::partner) {
        auto* dialog = new PartnerDialog(this, session_, connection_);
        connect(dialog, &QDialog::accepted, this, [this, game] { start(game); });
        dialog->open();
    } else {
        start(game);
    }
}

void PlayPage::start(NewGame game) {
    if (game.mode != Mode::words) {
        session_.start(game);
    } else if (picker_->current() != nullptr && !std::exchange(is_bringing_, true)) {
        playable_sets_->bring(picker_->current()->id, [this, game](const Result<SetId>& set) mutable {
            is_bringing_ = false;
            game.set = set ? std::optional(*set) : std::nullopt;
            set ? session_.start(game) : connection_.report(set.error());
        });
    }
}

} // namespace pairlez::qt
