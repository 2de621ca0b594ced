#pragma once

#include "client/qt/session/page.hpp"
#include "client/qt/sound/speech.hpp"
#include "client/qt/study/sitting_run.hpp"
#include "client/qt/study/today_bar.hpp"

namespace pairlez::qt {

/// Starts and ends sittings, and makes the Study tab's page. A player studies at home, even on a visit,
/// and a pupil on their teacher's server.
class StudyLauncher : public QObject {
    Q_OBJECT

public:
    StudyLauncher(WindowSession& session, Sounds& sounds, Speech& speech)
        : session_(session), sounds_(sounds), speech_(speech) {}

    /// Drops the sitting if somebody else has signed in.
    void follow_user();
    const UserId& user() const { return user_; }
    bool has_sitting() const { return run_ != nullptr; }

    /// Where the player's words are. Null while there is no such server.
    ServerConnection* connection() const;

    void start(const proto::StudyStart& request);
    void drop_sitting() { run_.reset(); }

    Page* make_page();

    /// For the Play page.
    QWidget* make_today_bar();

Q_SIGNALS:
    void page_wanted();

    /// The player has finished Today, or has gone on to a game.
    void left();

private:
    TodayBar* make_bar(TodayBar::Shape shape);
    void resume(StudyMode mode);
    void finish();
    void play(const proto::GameOffer& game);

    WindowSession& session_;
    Sounds& sounds_;
    Speech& speech_;
    UserId user_;
    bool is_for_school_ = false; ///< The sitting began in a lesson, or is an assignment.
    StudyMode mode_ = StudyMode::today;
    std::shared_ptr<SittingRun> run_;
};

} // namespace pairlez::qt
