#include "client/qt/lobby/join_panel.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/game/room_code.hpp"

namespace pairlez::qt {
namespace {

QString game_in(const proto::AnnouncedRoom& room) {
    return Wording::facts(
        {room.language ? Wording::language(*room.language) : Wording::mode(room.mode), qs(room.set.value_or(""))});
}

} // namespace

JoinPanel::JoinPanel(WindowSession& session, ServerConnection& connection)
    : session_(session), connection_(connection), rows_(ui::column({}, 6)),
      list_(ui::scroller(ui::column({rows_, ui::stretch}, 0))),
      search_news_(ui::one_line("", "caption", "search_news")),
      join_(ui::button("", "join", [this] { session_.is_joining() ? session_.cancel_joining() : join(); })),
      message_(ui::paragraph("", "error", "join_message")) {
    destination_->setObjectName("destination");
    destination_->setPlaceholderText(tr("K7QM or 192.0.2.10"));
    if (!session.is_visiting()) {
        destination_->setText(session.profile().recent(Profile::Recent::address));
    }
    message_->hide();

    const auto& reach = session.options().discovery;
    destination_->setAccessibleName(tr("A code, an address or a link"));
    destination_->setToolTip(destination_->accessibleName());
    setProperty("role", "panel");
    setLayout(ui::column({ui::column({ui::label(tr("Join a game"), "heading"), search_news_}, 0), list_, message_,
                          ui::row({{destination_, 1}, join_}, 8)},
                         6));
    layout()->setContentsMargins(18, 10, 18, 14);
    list_->hide();
    connect(destination_, &QLineEdit::returnPressed, this, &JoinPanel::join);
    connect(&session, &WindowSession::join_failed, this, &JoinPanel::show_failure);
    connect(&connection, &ServerConnection::room_list_changed, this, &JoinPanel::list_rooms);
    list_rooms();
    if (reach) {
        search_.emplace(session.network(), *reach, [this](const auto& servers) { take_found(servers); });
    }
}

void JoinPanel::refresh() {
    const bool joining = session_.is_joining();
    if (joining || destination_->isReadOnly()) {
        ui::set_role(message_, "caption");
        ui::say(message_, joining ? tr("Connecting…") : "");
    }
    destination_->setReadOnly(joining);
    join_->setText(joining ? tr("Cancel") : tr("Join"));
}

void JoinPanel::list_rooms() {
    constexpr int most_rooms_shown = 100;
    connection_.call(proto::RoomList{{.limit = most_rooms_shown}, true}, this,
                     [this](const Result<proto::OpenRooms>& list) {
                         if (list) {
                             rooms_ = list->rooms;
                             show_games();
                         }
                     });
}

void JoinPanel::take_found(std::vector<client::FoundServer> servers) {
    // There may be no server while the page is being discarded.
    if (isVisible()) {
        found_ = std::move(servers);
        show_games();
    }
}

void JoinPanel::show_games() {
    ui::clear(rows_);
    for (const proto::RoomView& room : rooms_) {
        const auto& set = room.set_summary;
        add_row(room.players.empty() ? "" : qs(room.players.front().name),
                Wording::facts({qs(room.code), set ? Wording::language(set->language) : Wording::mode(room.mode),
                                set ? Wording::set_name(*set) : ""}),
                "join_room", qs(room.code));
    }
    for (const auto& [address, about] : found_) {
        add_rows_of(address, about);
    }
    constexpr int row_height = 54;
    list_->setVisible(rows_->count() > 0);
    list_->setMinimumHeight(row_height - rows_->spacing());
    list_->setMaximumHeight((std::clamp(rows_->count(), 1, 3) * row_height) - rows_->spacing());
    const QString invitation =
        search_ ? tr("Looking on your network… Or type a code.") : tr("Type the code or address that they see.");
    ui::say(search_news_, rows_->count() == 0 ? invitation : "");
}

void JoinPanel::add_rows_of(const client::Address& address, const proto::Announcement& about) {
    const QString place = qs(to_text(address));
    for (const proto::AnnouncedLesson& lesson : about.lessons) {
        add_row(
            tr("%1’s lesson").arg(Wording::isolated(qs(lesson.teacher))),
            Wording::facts({qs(lesson.code), qs(lesson.class_name.value_or("")), Wording::language(lesson.language)}),
            "join_lesson", place + ' ' + qs(lesson.code));
    }
    // The server in use is skipped, because its rooms are listed individually.
    if (about.server_id == connection_.client().identity().id || (about.rooms.empty() && !about.lessons.empty())) {
        return;
    }
    if (about.embedded && about.rooms.size() == 1) {
        const proto::AnnouncedRoom& room = about.rooms.front();
        add_row(qs(room.host), Wording::facts({game_in(room), qs(about.server)}), "join_server",
                place + ' ' + qs(room.code));
    } else {
        const QString none = about.embedded ? tr("No free seat") : tr("Nobody is waiting");
        add_row(qs(about.server), Wording::facts({about.rooms.empty() ? none : tr("Players are waiting"), place}),
                "join_server", place);
    }
}

void JoinPanel::add_row(const QString& title, const QString& about, const char* name, const QString& destination) {
    QPushButton* join = ui::button(tr("Join"), name, [this, destination] { session_.join(destination); });
    join->setAccessibleName(tr("Join %1").arg(title));
    rows_->addWidget(ui::panel(
        ui::row({{ui::column(
                      {ui::one_line(title, "strong", "game_title"), ui::one_line(about, "caption", "game_about")}, 0),
                  1},
                 join}),
        0, "inset"));
    rows_->itemAt(rows_->count() - 1)->widget()->layout()->setContentsMargins(12, 3, 4, 3);
}

void JoinPanel::join() {
    message_->hide();
    std::vector<client::FoundServer> others = found_;
    std::erase_if(others, [this](const client::FoundServer& server) {
        return server.about.server_id == connection_.client().identity().id;
    });
    session_.join(destination_->text(), others);
}

void JoinPanel::show_failure(const QString& why) {
    if (window()->findChild<QWidget*>("pupil_code") != nullptr) {
        return; // The lesson's dialog shows the reason.
    }
    const bool only_a_code = looks_like_room_code(destination_->text().toStdString()) && !session_.is_visiting();
    ui::set_role(message_, "error");
    ui::say(message_, only_a_code ? tr("%1 For a room on another computer, type its address.").arg(why) : why);
    destination_->setFocus();
}

} // namespace pairlez::qt
