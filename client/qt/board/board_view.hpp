#pragma once

#include "client/qt/board/card_button.hpp"

namespace pairlez::qt {

/// One game's cards, with a keyboard cursor, on a table in the colour of the player on turn.
class BoardView : public QWidget {
    Q_OBJECT

public:
    /// Without `speech`, words show as text alone.
    explicit BoardView(const GameView& view, Speech* speech = nullptr);

    /// `pending` are cards that the player has clicked and the server has not yet turned.
    void show_view(const GameView& view, bool my_turn, const QList<int>& pending);

    /// Sends the cards to their places one by one, once the board has its size.
    void deal();

    /// Announces the text to a screen reader, after the name of any card that has just turned.
    void announce(const QString& news);

Q_SIGNALS:
    void card_chosen(int card);

    /// Emitted while the card is still in its place.
    void card_taken(const pairlez::qt::CardButton& card, pairlez::Seat finder);

    /// A click, Space or Enter while the two cards of a miss are up.
    void nudged();

private:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* card, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QRect place_of(const CardView& card) const;
    QRect table() const;
    void show_turn(Seat turn);
    void place_cards();
    void move_cursor(int rows, int cols);

    Mode mode_;
    bool has_pictures_;
    bool shows_miss_ = false;
    std::optional<Seat> turn_; ///< Empty in a solo game.
    int rows_;
    int cols_;
    QList<CardButton*> cards_;
    QString turned_; ///< The card that the next announcement starts with.
    QString news_;
    int cursor_ = 0;
    bool cursor_shown_ = false; ///< The cursor is hidden until the keyboard is used.
};

} // namespace pairlez::qt
