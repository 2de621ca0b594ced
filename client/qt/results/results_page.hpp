#pragma once

#include "client/qt/recall/recall_run.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/sound/speech.hpp"

#include <QLabel>
#include <QPushButton>

namespace pairlez::qt {

class MemoryResults;

/// After a game: how it came out, a rematch, and below those its words and high scores.
class ResultsPage : public Page {
    Q_OBJECT

public:
    ResultsPage(WindowSession& session, ServerConnection& connection, Speech& speech);

    void refresh() override;

Q_SIGNALS:
    void recall_chosen(const pairlez::qt::RecallPlan& plan);

private:
    /// Every button that leaves the page goes through this, so that a typed name is saved first.
    void go(const std::function<void()>& onward);

    ServerConnection& connection_;
    client::CurrentGame game_;
    bool shares_screen_;
    MemoryResults* memory_ = nullptr; ///< Null after a word game.
    QLabel* news_;
    QPushButton* to_room_;
    QPushButton* again_;
};

} // namespace pairlez::qt
