#pragma once

#include "client/qt/progress/score_table.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/widgets/combo_box.hpp"
#include <QCheckBox>

namespace pairlez::qt {

/// The high scores of the server in use: a table for each mode, language, board and kind of game.
class ScoresPage : public Page {
    Q_OBJECT

public:
    ScoresPage(WindowSession& session, ServerConnection& connection);

private:
    Mode mode() const { return static_cast<Mode>(mode_->number()); }
    void offer_boards(int preferred);
    void list_sets();
    void load();

    ServerConnection& connection_;
    ComboBox* mode_ = new ComboBox("mode");
    QWidget* word_filters_ = nullptr;
    ComboBox* language_ = new ComboBox("language");
    ComboBox* set_ = new ComboBox("set");
    ComboBox* showing_ = new ComboBox("showing");
    QCheckBox* two_backs_ = nullptr;
    ComboBox* board_ = new ComboBox("board_size");
    ComboBox* kind_ = new ComboBox("kind");
    ScoreTable* table_;
};

} // namespace pairlez::qt
