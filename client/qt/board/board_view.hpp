#pragma once

#include "client/qt/board/card_button.hpp"

namespace pairlez::qt {

/// The grid of one game's cards, with a keyboard cursor.
class BoardView : public QWidget {
    Q_OBJECT

public:
    /// Without `speech`, words show as text alone.
    explicit BoardView(const GameView& view, Speech* speech = nullptr);

    /// `pending` are cards that the player has clicked and the server has not yet turned.
    void show_view(const GameView& view, bool my_turn, const QList<int>& pending);

    /// Announces the text to a screen reader, after the name of any card that has just turned.
    void announce(const QString& news);

Q_SIGNALS:
    void card_chosen(int card);

    /// A click, Space or Enter while the two cards of a miss are up.
    void nudged();

private:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* card, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QRect place_of(const CardView& card) const;
    void place_cards();
    void move_cursor(int rows, int cols);

    Mode mode_;
    bool has_pictures_;
    bool shows_miss_ = false;
    int rows_;
    int cols_;
    QList<CardButton*> cards_;
    QString turned_; ///< The card that the next announcement starts with.
    QString news_;
    int cursor_ = 0;
    bool cursor_shown_ = false; ///< The cursor is hidden until the keyboard is used.
};

} // namespace pairlez::qt
