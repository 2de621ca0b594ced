#pragma once

#include "client/core/lan_search.hpp"
#include "client/qt/session/window_session.hpp"
#include <QFrame>

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pairlez::qt {

/// The games found on the LAN, the open rooms of the server in use, and a field for a code or an address.
/// It searches only while it shows.
class JoinPanel : public QFrame {
    Q_OBJECT

public:
    JoinPanel(WindowSession& session, ServerConnection& connection);

    void refresh();

private:
    void list_rooms();
    void take_found(std::vector<client::FoundServer> servers);
    void show_games();
    void add_rows_of(const client::Address& address, const proto::Announcement& about);
    void add_row(const QString& title, const QString& about, const char* name, const QString& destination);
    void join();
    void show_failure(const QString& why);

    WindowSession& session_;
    ServerConnection& connection_;
    std::vector<proto::RoomView> rooms_;
    std::vector<client::FoundServer> found_;
    std::optional<client::LanSearch> search_;
    QBoxLayout* rows_;
    QWidget* list_;
    QLabel* search_news_;
    QLineEdit* destination_ = new QLineEdit;
    QPushButton* join_;
    QLabel* message_;
};

} // namespace pairlez::qt
