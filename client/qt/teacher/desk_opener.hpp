#pragma once

#include "client/qt/session/window_session.hpp"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QUrl>

namespace pairlez::qt {

/// The link that signs the ticket's owner in at that server's desk. A sign-in crosses the network only encrypted.
QUrl desk_link(const client::Address& server, bool is_loopback, const std::string& ticket);

/// Opens the teacher's desk in the browser, already signed in, or gives a link that does.
class DeskOpener : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DeskOpener)

public:
    DeskOpener(WindowSession& session, ServerConnection& connection);

private:
    void with_fresh_link(const std::function<void(const QUrl&)>& use);
    void ask_for_link(const std::function<void(const QUrl&)>& use);
    void open(const QUrl& link);
    void offer(const QUrl& link, const QString& lead);
    void withdraw_offer();
    QString advice() const;
    bool is_on_own_server() const;

    WindowSession& session_;
    ServerConnection& connection_;
    QLineEdit* link_ = new QLineEdit;
    QLabel* news_;
    QTimer* expiry_ = new QTimer(this);
};

} // namespace pairlez::qt
