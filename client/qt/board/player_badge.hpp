#pragma once

#include "client/qt/board/card_button.hpp"
#include "client/qt/widgets/pop.hpp"
#include "proto/rooms.hpp"
#include <QLabel>

namespace pairlez::qt {

/// A player's avatar, name, pile of pairs and score. It is filled with their colour while it is their turn.
class PlayerBadge : public QWidget {
public:
    PlayerBadge(Seat seat, const proto::Player& player);

    void show_state(int score, bool has_turn, const QString& note);

    /// Flies a card that the player has won to their pile, across `stage`, which holds both.
    void collect(const CardButton& card, QWidget* stage);

private:
    void paintEvent(QPaintEvent* event) override;
    void paint_pile(QPainter& painter) const;
    void colour_labels();

    QColor colour_;
    QLabel* name_;
    QLabel* note_;
    QLabel* score_;
    QWidget* pile_ = new QWidget; ///< Only keeps the place where the pile is painted.
    int pairs_ = 0;
    bool has_turn_ = false;
    Pop pop_{this};
};

} // namespace pairlez::qt
