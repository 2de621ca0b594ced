#pragma once

#include "client/qt/base/round_clock.hpp"
#include "client/qt/board/board_view.hpp"
#include "client/qt/board/pair_list.hpp"
#include "client/qt/board/picture_namer.hpp"
#include "client/qt/board/player_badge.hpp"
#include "client/qt/board/turn_line.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/sound/speech.hpp"

#include <QTimer>

namespace pairlez::qt {

/// One game in progress.
class BoardPage : public Page {
    Q_OBJECT

public:
    BoardPage(ServerConnection& connection, const LocalPartner& partner, Profile& profile, Sounds& sounds,
              Speech& speech);

    void refresh() override;

private:
    void flip(int card);
    void turn_back();
    void ask_to_resign();
    void speak_new_card(const GameView& view);
    void follow_lesson();
    void show_players();
    void show_status();
    QString status_now() const;
    void show_clock();
    bool is_away(Seat seat) const;
    bool shares_screen() const { return partner_.connection() != nullptr; }
    const proto::Player& player_on_turn() const;

    /// The connection of the player whose turn it is; null unless they are at this computer, and can move.
    ServerConnection* mover() const;

    ServerConnection& connection_;
    const LocalPartner& partner_;
    Speech& speech_;
    client::CurrentGame game_;
    proto::RoomView room_;
    QList<int> pending_;
    Stopwatch since_view_;
    Stopwatch since_turn_;
    RoundClock round_clock_;
    QPushButton* resign_ = nullptr;
    bool is_paused_ = false;
    QTimer clock_;

    BoardView* board_;
    PairList* pairs_ = nullptr;     ///< Null unless this is a word game.
    PictureNamer* namer_ = nullptr; ///< Null unless this is the picture game.
    QWidget* table_ = nullptr;
    QLabel* pause_;
    QList<PlayerBadge*> badges_;
    TurnLine* status_ = new TurnLine;
    QLabel* details_;
    QLabel* footer_;
    QPushButton* continue_;
    QPushButton* claim_;
};

} // namespace pairlez::qt
