#pragma once

#include "client/qt/board/sample_cards.hpp"
#include "client/qt/lobby/join_panel.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/sets/set_picker.hpp"

#include <QCheckBox>

namespace pairlez::qt {

/// The first page after signing in: start a game, or join one.
class PlayPage : public Page {
    Q_OBJECT

public:
    /// `today` stands beside the word game.
    PlayPage(WindowSession& session, ServerConnection& connection, QWidget* today);

    void refresh() override;

Q_SIGNALS:
    void own_words_chosen();

private:
    QWidget* make_words_panel();
    QLayout* make_word_options();
    QWidget* make_small_panel(Mode mode, QLabel* about, QWidget* option);
    void show_sample();
    QString lan_caption() const;
    void choose(Mode mode, OpponentKind opponent, std::optional<Level> level = {});
    void start(NewGame game);

    WindowSession& session_;
    ServerConnection& connection_;
    PlayableSets* playable_sets_;
    SetPicker* picker_;
    JoinPanel* join_;
    SampleCards* sample_ =
        new SampleCards(Mode::words, {150, 112}, [this] { choose(Mode::words, OpponentKind::nobody); });
    SetId sampled_;
    QPushButton* pick_avatar_;
    ComboBox* number_board_ = new ComboBox("number_board");
    QCheckBox* look_first_ = nullptr;
    QWidget* play_ = nullptr;
    QWidget* word_buttons_ = nullptr;
    bool is_bringing_ = false; ///< The chosen set is being uploaded.
};

} // namespace pairlez::qt
