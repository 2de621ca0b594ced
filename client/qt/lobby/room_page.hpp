#pragma once

#include "client/qt/lobby/invitation.hpp"
#include "client/qt/lobby/room_set_editor.hpp"
#include "client/qt/lobby/seats_panel.hpp"
#include "client/qt/session/page.hpp"

#include <QCheckBox>
#include <QPushButton>

namespace pairlez::qt {

/// A room before its game: the words, the settings and Ready. Either player may change anything.
class RoomPage : public Page {
    Q_OBJECT

public:
    RoomPage(WindowSession& session, ServerConnection& connection);

    void refresh() override;
    SetEditor* editor() override { return words_ != nullptr ? &words_->editor() : nullptr; }

private:
    void configure(const proto::SettingsChange& change);
    void show_settings(const proto::RoomView& room);
    void show_ready();
    void press_ready();
    void change_level();
    void change_focus(bool on);
    void ask_to_remove();
    void ask_for_look(Seat seat);

    WindowSession& session_;
    ServerConnection& connection_;
    QLabel* title_;
    QLabel* subtitle_;
    RoomSetEditor* words_ = nullptr; ///< Null in the other modes.
    SeatsPanel* seats_ = new SeatsPanel([this] { ask_to_remove(); }, [this](Seat seat) { ask_for_look(seat); });
    Invitation* invitation_;
    ComboBox* level_ = new ComboBox("level");
    QWidget* level_field_ = nullptr;
    QWidget* pause_field_ = nullptr;
    ComboBox* board_ = new ComboBox("board_size");
    ComboBox* showing_ = new ComboBox("showing");
    ComboBox* pause_ = new ComboBox("pause");
    ComboBox* turn_clock_ = new ComboBox("turn_clock");
    QCheckBox* focus_;
    QCheckBox* two_backs_;
    QPushButton* ready_;
};

} // namespace pairlez::qt
