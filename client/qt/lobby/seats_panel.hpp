#pragma once

#include "client/qt/media/avatar_button.hpp"
#include "proto/rooms.hpp"

#include <QCoreApplication>
#include <QLabel>

namespace pairlez::qt {

/// Who sits in a room, and who is ready.
class SeatsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SeatsPanel)

public:
    /// `remove` is called when the room's creator wants the second player out.
    /// `restyle` is called with the seat of a player at this computer who presses their avatar.
    SeatsPanel(const std::function<void()>& remove, const std::function<void(Seat)>& restyle);

    /// `me` is empty when both players are at this computer.
    void show_room(const proto::RoomView& room, const UserId& me);

private:
    struct Row {
        QWidget* whole;
        AvatarButton* avatar;
        QLabel* name;
        QLabel* state;
    };
    std::vector<Row> rows_;
    QWidget* remove_;
};

} // namespace pairlez::qt
