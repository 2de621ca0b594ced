#pragma once

#include "client/qt/connection/home_server.hpp"
#include "proto/study.hpp"
#include <QFrame>
#include <QProgressBar>

#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace pairlez::qt {

/// What there is to do today at the player's home, and one button that does it.
class TodayBar : public QFrame {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { line, card };

    TodayBar(HomeServer& home, Shape shape);

    void load();

Q_SIGNALS:
    void loaded(const proto::Today& today);
    void study_chosen(const proto::StudyStart& start);
    void resume_chosen(pairlez::StudyMode mode);
    void game_chosen(const proto::GameOffer& game);

    /// The player has no set to take new words from.
    void set_wanted();

private:
    void show_today(const proto::Today& today);
    void offer(const QString& caption, std::function<void()> action);

    HomeServer& home_;
    QLabel* work_;
    QLabel* goal_;
    QProgressBar* progress_ = nullptr; ///< Only a card has one.
    QPushButton* button_;
    std::function<void()> action_;
    QTimer timer_;
};

} // namespace pairlez::qt
