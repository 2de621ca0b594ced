#include "client/qt/lobby/room_page.hpp"

#include "client/qt/account/look_dialog.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/board/sample_cards.hpp"
#include "client/qt/widgets/setting_choices.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/limits.hpp"

namespace pairlez::qt {

namespace {

QWidget* make_mode_panel(Mode mode) {
    QLabel* rule = ui::paragraph(mode == Mode::pictures ? RoomPage::tr("Find the two cards that show the same picture.")
                                                        : RoomPage::tr("Find the two cards that show the same number."),
                                 "heading");
    rule->setAlignment(Qt::AlignCenter);
    return ui::panel(ui::column(
        {ui::stretch, ui::row({ui::stretch, new SampleCards(mode, {130, 160}), ui::stretch}), rule, ui::stretch}, 24));
}

} // namespace

RoomPage::RoomPage(WindowSession& session, ServerConnection& connection)
    : session_(session), connection_(connection), title_(ui::one_line("", "title", "room_title")),
      subtitle_(ui::one_line("", "muted")), invitation_(new Invitation(session, connection)),
      focus_(ui::check_box(Wording::focus(), "focus", false, [this](bool on) { change_focus(on); })),
      two_backs_(
          ui::check_box(Wording::two_backs(), "two_backs", false, [this](bool on) { configure({.two_backs = on}); })),
      ready_(ui::button("", "ready", [this] { press_ready(); }, "go")) {
    const Mode mode = connection.state().room().value().mode;
    if (mode == Mode::words) {
        words_ = new RoomSetEditor(session, connection);
        connect(words_, &RoomSetEditor::changed, this, &RoomPage::show_ready);
    }
    level_field_ = ui::box(ui::field(tr("The computer’s level"), level_));
    pause_field_ = ui::box(ui::field(tr("Cards stay up for"), pause_));
    QWidget* showing_field = ui::box(ui::field(tr("Cards show"), showing_));
    QBoxLayout* settings = ui::column({seats_, invitation_, level_field_, ui::field(tr("Board"), board_), showing_field,
                                       ui::row({{pause_field_, 1}, {ui::field(tr("Turn clock"), turn_clock_), 1}}),
                                       focus_, two_backs_, ui::stretch},
                                      8);
    QFrame* side = ui::panel(ui::column({{ui::scroller(settings), 1}, ready_}, 8), 18);
    side->setFixedWidth(360);
    focus_->setHidden(mode != Mode::words);
    two_backs_->setHidden(mode != Mode::words);
    showing_field->setHidden(mode != Mode::words);
    QPushButton* leave = ui::button(tr("Leave the room"), "leave", [this] { session_.leave_room(); });
    fill_with(ui::column({ui::row({{ui::column({title_, subtitle_}, 0), 1}, leave}),
                          {ui::row({{words_ != nullptr ? words_ : make_mode_panel(mode), 1}, side}, 20), 1}},
                         14));

    connect(level_, &QComboBox::activated, this, &RoomPage::change_level);
    connect(board_, &QComboBox::activated, this, [this] { configure({.pairs = board_->number()}); });
    connect(showing_, &QComboBox::activated, this,
            [this] { configure({.showing = static_cast<Showing>(showing_->number())}); });
    connect(pause_, &QComboBox::activated, this, [this] { configure({.reveal_ms = Millis(pause_->number())}); });
    connect(turn_clock_, &QComboBox::activated, this, [this] { configure({.turn_s = turn_clock_->number()}); });
}

void RoomPage::refresh() {
    const auto& room = connection_.state().room();
    const auto& user = connection_.client().user();
    if (!room || !user) {
        return;
    }
    const bool is_here = room->seats == 1 || !room->listed;
    const QString game_here = room->seats == 1 ? tr("Solo game") : tr("Game for two");
    title_->setText(is_here ? game_here : tr("Room %1").arg(qs(room->code)));
    if (words_ == nullptr) {
        subtitle_->setText(Wording::mode(room->mode));
    } else {
        subtitle_->setText(is_here ? tr("Look over the words, then press Ready.")
                                   : tr("Look over the words together, then both press Ready."));
        words_->refresh();
    }
    seats_->show_room(*room, session_.partner().connection() != nullptr ? UserId() : user->id);
    invitation_->setVisible(!is_here && std::ssize(room->players) < room->seats);
    if (!invitation_->isHidden()) {
        invitation_->show_room(*room);
    }
    show_settings(*room);
    show_ready();
}

void RoomPage::show_ready() {
    const auto& room = connection_.state().room();
    const auto& user = connection_.client().user();
    const proto::Player* me = room && user ? client::find_player(room->players, user->id) : nullptr;
    const QString obstacle = words_ != nullptr ? words_->obstacle() : "";
    const QString hindrance = me != nullptr && me->ready ? tr("Waiting for the other player…") : obstacle;
    ready_->setEnabled(hindrance.isEmpty());
    ready_->setText(hindrance.isEmpty() ? tr("Ready") : hindrance);
}

void RoomPage::press_ready() {
    const auto press = [this] { qt::press_ready(connection_, session_.partner()); };
    words_ != nullptr ? words_->when_in_room(press) : press();
}

void RoomPage::change_level() {
    if (const auto& room = connection_.state().room(); room && room->players.back().level) {
        connection_.tell(proto::RoomRemove{room->players.back().id});
        connection_.tell(proto::RoomAddComputer{static_cast<Level>(level_->number())});
    }
}

void RoomPage::change_focus(bool on) {
    session_.profile().set_on(Profile::Recent::focus, on);
    configure({.focus = on});
}

void RoomPage::ask_to_remove() {
    const proto::Player player = connection_.state().room().value().players.back();
    ui::confirm(this, tr("Remove %1?").arg(Wording::isolated(qs(player.name))), tr("They cannot join this room again."),
                tr("Remove"), [this, id = player.id] { connection_.tell(proto::RoomRemove{id}); });
}

void RoomPage::ask_for_look(Seat seat) {
    const bool is_partner = session_.partner().is(connection_.state().room().value().players.at(seat).id);
    new LookDialog(this, session_, is_partner ? *session_.partner().connection() : connection_);
}

void RoomPage::configure(const proto::SettingsChange& change) {
    connection_.call(proto::RoomConfigure{change}, this, [this](const Result<proto::OneRoom>& reply) {
        if (!reply) {
            connection_.report(reply.error());
            refresh();
        }
    });
}

void RoomPage::show_settings(const proto::RoomView& room) {
    SettingChoices::offer_boards(*board_, room.mode, room.most_pairs.value_or(limits::most_pairs), room.pairs);

    // It stays visible while one computer opponent is being replaced by another.
    const auto level = client::level_among(room.players);
    level_field_->setVisible(level || (level_->count() > 0 && std::ssize(room.players) < room.seats));
    if (level) {
        SettingChoices::offer_levels(*level_, *level);
    }
    SettingChoices::offer_showings(*showing_, room.set_summary && room.set_summary->pictures > 1, room.showing);
    pause_field_->setHidden(room.hold);
    focus_->setChecked(room.focus);
    two_backs_->setChecked(room.two_backs);

    SettingChoices::offer_pauses(*pause_, room.reveal_ms);
    SettingChoices::offer_turn_clocks(*turn_clock_, room.turn_s);
}

} // namespace pairlez::qt
