#include "client/qt/lobby/play_page.hpp"

#include "client/qt/widgets/firewall.hpp"

#include "client/qt/account/look_dialog.hpp"

#include "client/qt/lobby/first_words_panel.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/lobby/partner_dialog.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/enum_names.hpp"

namespace pairlez::qt {

PlayPage::PlayPage(WindowSession& session, ServerConnection& connection, QWidget* today)
    : session_(session), connection_(connection), playable_sets_(new PlayableSets(session, connection, this)),
      picker_(new SetPicker(*playable_sets_)), join_(new JoinPanel(session, connection)),
      pick_avatar_(
          ui::button(tr("Pick your avatar"), "pick_avatar", [this] { new LookDialog(this, session_, connection_); })) {
    QLabel* pictures = ui::one_line(tr("20 cards, with sounds"), "caption", "pictures_best");
    number_board_->offer({8, 18}, 8, [](int pairs) { return Wording::board_of(Mode::numbers, pairs); });
    number_board_->setAccessibleName(tr("Board"));
    number_board_->setFixedWidth(92);
    QBoxLayout* lead = ui::row({{make_words_panel(), 2}, {ui::column({{today, 1}, join_}, 14), 1}}, 14);
    QBoxLayout* others = ui::row(
        {{new FirstWordsPanel(session), 1},
         {make_small_panel(Mode::pictures, pictures, nullptr), 1},
         {make_small_panel(Mode::numbers, ui::one_line(tr("Pairs stay in view"), "caption"), number_board_), 1}},
        14);
    fill_with(ui::column(
        {ui::row({ui::label(tr("What shall we play?"), "title"), ui::stretch, pick_avatar_}), {lead, 5}, {others, 3}},
        14));
    layout()->setContentsMargins(24, 10, 24, 18);
    picker_->select(
        playable_sets_->origin_of(SetId(session.profile().recent(Profile::Recent::word_set).toStdString())));
    if (ServerConnection* home = session.home().signed_in_connection()) {
        picker_->show_progress(*home);
    }
    connect(playable_sets_, &PlayableSets::changed, this, &PlayPage::refresh);
    connect(picker_, &SetPicker::chosen, this, [this](const SetId& set) {
        session_.profile().set_recent(Profile::Recent::word_set, qs(set.text()));
        show_sample();
    });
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
    play_->setEnabled(word_buttons_->isEnabled());
    pick_avatar_->setHidden(connection_.client().user().value_or(User()).avatar.has_value());
    show_sample();
}

/// The names of the chosen set's languages, until one of its pairs has been fetched.
void PlayPage::show_sample() {
    constexpr int largest_fetched = 1000;
    const SetSummary* set = picker_->current();
    if (set == nullptr || std::exchange(sampled_, set->id) == set->id) {
        return;
    }
    const auto show = [this, from = set->from, to = set->to](const std::string& term, const std::string& translation) {
        sample_->show_pair({term, from, Side::term}, {translation, to, Side::translation});
    };
    show(Wording::language(set->from).toStdString(), Wording::language(set->to).toStdString());
    ServerConnection* holder =
        session_.library().find(set->id) != nullptr ? session_.home().signed_in_connection() : &connection_;
    if (holder == nullptr || set->size > largest_fetched) {
        return;
    }
    holder->call(proto::SetsGet{set->id}, this, [this, show](const Result<proto::OneSet>& reply) {
        constexpr std::size_t pairs_considered = 12;
        if (reply && reply->set.id == sampled_ && !reply->set.pairs.empty()) {
            const auto length = [](const WordPair& pair) {
                return std::max(pair.term.size(), pair.translation.size());
            };
            const std::span first =
                std::span(reply->set.pairs).first(std::min(pairs_considered, reply->set.pairs.size()));
            if (const WordPair& shortest = *std::ranges::min_element(first, {}, length); length(shortest) <= 30) {
                show(shortest.term, shortest.translation);
            }
        }
    });
}

QWidget* PlayPage::make_words_panel() {
    const auto button = [this](const QString& text, const char* name, OpponentKind opponent) {
        return ui::Item(ui::button(text, name, [this, opponent] { choose(Mode::words, opponent); }), 1);
    };
    word_buttons_ = ui::box(ui::row({button(tr("Play the computer"), "computer", OpponentKind::computer),
                                     button(tr("Two on this computer"), "two_here", OpponentKind::partner),
                                     button(lan_caption(), "host", OpponentKind::lan)},
                                    8));
    QPushButton* own_words = ui::button(tr("My own words…"), "own_words", [this] { Q_EMIT own_words_chosen(); });
    Profile& profile = session_.profile();
    QCheckBox* two_backs = ui::check_box(Wording::two_backs(), "two_backs",
                                         profile.is_on(Profile::Recent::two_backs, false), [this, &profile](bool on) {
                                             profile.set_on(Profile::Recent::two_backs, on);
                                             sample_->set_two_backs(on);
                                         });
    sample_->set_two_backs(two_backs->isChecked());
    play_ = ui::button(tr("Play"), "solo", [this] { choose(Mode::words, OpponentKind::nobody); }, "go");
    QBoxLayout* heading =
        ui::column({ui::stretch, ui::label(tr("Words"), "triumph"),
                    ui::label(tr("Match each word with its translation."), "muted"), ui::stretch, play_},
                   2);
    QFrame* panel = ui::panel(ui::column({{ui::row({heading, {sample_, 1}}), 1},
                                          word_buttons_,
                                          ui::row({{picker_, 1}, ui::column({ui::stretch, own_words}, 0)}),
                                          ui::column({make_word_options(), two_backs}, 2)},
                                         6),
                              18, "violet");
    panel->layout()->setContentsMargins(18, 4, 18, 12);
    return panel;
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
    QBoxLayout* heading = ui::row({{ui::column({ui::label(Wording::mode(mode), "heading"), about}, 0), 1}});
    if (option != nullptr) {
        heading->addWidget(option);
    }
    const auto play = [this, mode] { choose(mode, OpponentKind::nobody); };
    QBoxLayout* buttons = ui::row({{ui::button(tr("Play"), "play", play, "primary"), 1},
                                   {ui::menu_button(tr("With someone"), "opponents", opponents), 1}},
                                  8);
    QFrame* panel = ui::panel(ui::column({heading, {new SampleCards(mode, {96, 116}, play), 1}, buttons}, 2), 0,
                              mode == Mode::pictures ? "pink" : "blue");
    panel->layout()->setContentsMargins(18, 10, 18, 14);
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
    } else if (opponent == OpponentKind::lan && !session_.is_visiting() && session_.home().is_local()) {
        Firewall::explain_then(this, session_.profile(), [this, game] { start(game); });
    } else {
        start(game);
    }
}

void PlayPage::start(NewGame game) {
    if (game.mode != Mode::words) {
        session_.start(game);
    } else if (playable_sets_->is_listed() && picker_->current() != nullptr && !std::exchange(is_bringing_, true)) {
        playable_sets_->bring(picker_->current()->id, [this, game](const Result<SetId>& set) mutable {
            is_bringing_ = false;
            game.set = set ? std::optional(*set) : std::nullopt;
            set ? session_.start(game) : connection_.report(set.error());
        });
    }
}

} // namespace pairlez::qt
