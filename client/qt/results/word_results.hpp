#pragma once

#include "client/qt/recall/recall_run.hpp"
#include "client/qt/session/window_session.hpp"
#include "client/qt/sound/speech.hpp"

#include <QWidget>

namespace pairlez::qt {

class WordsMet;
class RecentAverages;

/// After a word game: the language's high scores, and the words and progress of each player at this computer.
class WordResults : public QWidget {
    Q_OBJECT

public:
    WordResults(WindowSession& session, ServerConnection& connection, client::CurrentGame game, Speech& speech);

Q_SIGNALS:
    void recall_chosen(const pairlez::qt::RecallPlan& plan);

private:
    QWidget* make_tabs(ServerConnection& own, const LocalPartner& partner);
    void show_player(ServerConnection& whose);

    client::CurrentGame game_;
    std::optional<std::string> language_;
    UserId shown_;
    std::unique_ptr<QObject> asking_; ///< Replacing it drops the replies for the previous player.
    WordsMet* words_;
    RecentAverages* form_;
    QWidget* progress_ = nullptr; ///< The panel around it.
};

} // namespace pairlez::qt
