#pragma once

#include "client/qt/session/session.hpp"

#include <QCoreApplication>
#include <QFrame>
#include <QLabel>
#include <QMenu>

namespace pairlez::qt {

/// What the second player must type to reach a room.
class Invitation : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Invitation)

public:
    Invitation(Session& session, const Connection& connection);

    void show_room(const proto::RoomView& room);

private:
    /// The addresses to offer, the likeliest first. Nothing while the server is still opening to the LAN.
    std::optional<QStringList> addresses() const;

    Session& session_;
    const Connection& connection_;
    QLabel* caption_;
    QLabel* address_;
    QLabel* others_;
    QMenu* all_ = new QMenu(this);
    QWidget* show_all_ = nullptr;
    QStringList listed_;
};

} // namespace pairlez::qt
