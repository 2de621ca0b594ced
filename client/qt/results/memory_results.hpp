#pragma once

#include "client/qt/progress/score_table.hpp"
#include "client/qt/session/window_session.hpp"

#include <QLabel>
#include <QLineEdit>

namespace pairlez::qt {

/// After a game of pictures or numbers: the turns and clicks, a name for the high scores, and an invitation to go
/// again.
class MemoryResults : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MemoryResults)

public:
    MemoryResults(WindowSession& session, ServerConnection& connection, client::CurrentGame game, QWidget* again);

    /// The picture that stands over the Play again button.
    static QWidget* make_invitation();

    /// Calls `action` once a name that has been typed is saved, and not at all if that is refused.
    void after_signing(const std::function<void()>& action);

private:
    QLayout* make_figures() const;
    QWidget* make_prompt();
    void sign(const std::function<void()>& then);

    Profile& profile_;
    ServerConnection& connection_;
    client::CurrentGame game_;
    ScoreTable* scores_;
    QLineEdit* name_ = new QLineEdit;
    QLabel* note_;
    QWidget* form_ = nullptr;
};

} // namespace pairlez::qt
