#include "client/qt/lobby/seats_panel.hpp"

#include "client/qt/account/look_dialog.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

SeatsPanel::SeatsPanel(const std::function<void()>& remove, const std::function<void(Seat)>& restyle)
    : remove_(ui::button("✕", "remove", remove, "tool")) {
    setLayout(ui::column({}, 2));
    for (const char* name : {"seat_0", "seat_1"}) {
        Row row{nullptr, new AvatarButton(44), ui::one_line("", "strong", "name"), ui::label("", "muted", "state")};
        row.whole = ui::box(ui::row({row.avatar, {row.name, 1}, row.state}));
        row.whole->setObjectName(name);
        layout()->addWidget(row.whole);
        connect(row.avatar, &QPushButton::clicked, this,
                [restyle, seat = static_cast<Seat>(rows_.size())] { restyle(seat); });
        rows_.push_back(row);
    }
    remove_->setAccessibleName(tr("Remove this player"));
    remove_->setToolTip(remove_->accessibleName());
    rows_.back().whole->layout()->addWidget(remove_);
}

void SeatsPanel::show_room(const proto::RoomView& room, const UserId& me) {
    remove_->setVisible(room.listed && room.players.size() > 1 && room.players.front().id == me);
    for (Seat seat = 0; seat < std::ssize(rows_); ++seat) {
        const Row& row = rows_[seat];
        const bool taken = seat < std::ssize(room.players);
        const proto::Player player = taken ? room.players[seat] : proto::Player();
        const QString name = Wording::isolated(Wording::player_name(player));
        row.whole->setVisible(seat < room.seats);
        row.avatar->show_player(player, seat);
        row.avatar->set_purpose(taken && (player.id == me || me == UserId()) ? LookDialog::title() : "");
        ui::set_role(row.name, taken ? "strong" : "muted");
        ui::set_role(row.state, player.ready ? "good" : "muted");
        if (!taken) {
            row.name->setText(tr("Waiting for a second player…"));
            row.state->clear();
            continue;
        }
        row.name->setText(player.id == me ? tr("%1 (you)").arg(name) : name);
        const QString present = player.ready ? tr("Ready") : tr("Not ready");
        row.state->setText(player.connected ? present : tr("Disconnected"));
    }
}

} // namespace pairlez::qt
