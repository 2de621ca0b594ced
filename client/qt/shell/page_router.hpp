#pragma once

#include "client/qt/recall/recall_run.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/shell/nav_bar.hpp"
#include "client/qt/sound/speech.hpp"
#include "client/qt/study/study_launcher.hpp"

namespace pairlez::qt {

/// Decides which page the session's state calls for, and makes it. Pages never navigate: they send requests.
class PageRouter : public QObject {
    Q_OBJECT

public:
    PageRouter(WindowSession& session, Sounds& sounds, Speech& speech);

    /// Catches up with the session, and returns the tab to show: `tab`, unless a game or a lesson overrides it.
    Tab follow_session(Tab tab);

    /// Returns whether the page in view must be replaced with one from make_page().
    bool choose_page(Tab tab, bool has_reconnected);
    Page* make_page();
    bool has_nav_bar() const;

    /// Makes the next choose_page() ask for a new page, even of the same kind.
    void forget_page() { showing_.reset(); }

    /// Shows a recall check in place of the Play tab, until it ends or a game starts.
    void start_recall(const RecallPlan& plan);

    /// Shows a guest the page for signing up or logging in.
    void offer_sign_in(AccountAction action);

Q_SIGNALS:
    void changed();
    void tab_wanted(pairlez::qt::Tab tab);
    void settings_wanted();

private:
    enum class Screen : std::uint8_t {
        notice,
        sign_in,
        play,
        room,
        board,
        results,
        recall,
        study,
        sitting,
        sets,
        progress,
        scores,
        lesson,
        waiting,
        assignments
    };

    /// A page is replaced when any of this changes.
    struct PageKey {
        Screen screen = Screen::notice;
        const ServerConnection* connection = nullptr;
        UserId user;
        GameId game;
        std::vector<std::string> players; ///< A teacher may rename or replace a player.
        bool operator==(const PageKey&) const = default;
    };

    bool start_teachers_check();
    ServerConnection* recall_connection();
    Screen screen_for(const ServerConnection& connection, Tab tab) const;
    PageKey page_for(Tab tab);

    WindowSession& session_;
    Sounds& sounds_;
    Speech& speech_;
    StudyLauncher study_;
    std::optional<PageKey> showing_;
    std::shared_ptr<RecallRun> recall_;
    std::pair<UserId, ExerciseId> last_check_;    ///< The latest that was begun, and by whom.
    std::optional<AccountAction> sign_in_action_; ///< What a guest has asked for, while the sign-in page shows.
    bool was_teaching_ = false;
};

} // namespace pairlez::qt
