#pragma once

#include "client/qt/board/card_painter.hpp"
#include "client/qt/board/card_text.hpp"
#include "client/qt/media/image.hpp"
#include "client/qt/sound/speech.hpp"
#include "common/game/game_view.hpp"

#include <QCoreApplication>
#include <QPushButton>
#include <QVariantAnimation>

namespace pairlez::qt {

inline constexpr int frame_ms = 16;

/// One card: a real button that turns over, and goes once it is matched, unless it is a number.
class CardButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(CardButton)

public:
    /// Without `speech`, a word shows as text alone.
    CardButton(const CardView& card, Back back, Mode mode, Speech* speech, QWidget* parent);

    /// Animates from what it showed before.
    void show_card(const CardView& card, std::optional<Outcome> outcome);

    /// A resting card has a paler back, to show that it cannot be chosen just now.
    void set_resting(bool resting);

    const CardView& card() const { return card_; }

    /// Until it is dealt its back is not painted, though it can already be chosen.
    void set_dealt(bool is_dealt);

    QPixmap picture_of_back() const;
    QPixmap picture_of_face() const;

    const Image* back() const { return &back_.drawing(); }

    /// Null outside the picture game, and until the card has first been turned.
    const Image* picture() const { return picture_; }

    /// Returns the face that shows now, if any. The card must be large enough for its text.
    const std::optional<Face>& visible_face() const { return face_; }

    /// False for a picture or a sound that stands for its word.
    bool shows_text() const;

    /// Called when visible_face() has changed.
    std::function<void()> on_face_changed;

private:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paint_front(QPainter& painter, std::optional<Outcome> outcome) const;
    void set_face(std::optional<Face> face);
    void describe();
    QString position() const;

    Speech* speech_;
    SharedImage words_picture_;
    bool is_heard_ = false; ///< It is a sound card, and its word can be said.
    CardView card_;
    bool stays_when_matched_;
    Back back_;
    const Image* picture_ = nullptr;
    std::optional<Face> face_;
    FittedText text_;
    std::optional<Outcome> outcome_;
    bool resting_ = false;
    qreal turned_ = 0; ///< From 0, face down, to 1, face up.
    bool is_dealt_ = true;
    QVariantAnimation turn_;
};

} // namespace pairlez::qt
