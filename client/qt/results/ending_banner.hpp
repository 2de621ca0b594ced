#pragma once

#include "client/qt/connection/server_connection.hpp"
#include <QBoxLayout>
#include <QCoreApplication>
#include <QFrame>
#include <QLabel>

namespace pairlez::qt {

/// The top of the results: how the game came out, as a prize and a headline, and what to do next.
class EndingBanner : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(EndingBanner)

public:
    EndingBanner(ServerConnection& connection, client::CurrentGame game, bool shares_screen, QLayout* next_steps);

private:
    QWidget* make_prize();
    QLayout* make_scores() const;
    void show_achievement(const proto::Achievement& achievement);
    void show_stars(int count);
    QString headline() const;
    QString summary() const;

    client::CurrentGame game_;
    GameOver over_;
    bool shares_screen_;
    QLabel* best_;
    QWidget* stars_ = nullptr; ///< Null unless a board was cleared alone.
};

} // namespace pairlez::qt
