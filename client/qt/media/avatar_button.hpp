#pragma once

#include "proto/rooms.hpp"
#include <QPushButton>

namespace pairlez::qt {

/// A player's picture, or their initial, on a disc. Without a name it is an empty seat. It can be pressed only if it is
/// given something to do.
class AvatarButton : public QPushButton {
public:
    explicit AvatarButton(int side);

    void show_user(const QString& name, std::optional<Avatar> avatar, QColor colour);
    void show_player(const proto::Player& player, Seat seat);

    /// An empty `purpose` makes it a picture again.
    void set_purpose(const QString& purpose);

private:
    void paintEvent(QPaintEvent* event) override;

    QString initial_;
    QString picture_; ///< The name of an asset.
    QColor colour_;
    QPixmap drawn_;
};

} // namespace pairlez::qt
