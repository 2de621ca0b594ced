#include "client/qt/shell/page_router.hpp"

#include "client/qt/account/sign_in_page.hpp"
#include "client/qt/board/board_page.hpp"
#include "client/qt/lobby/play_page.hpp"
#include "client/qt/lobby/room_page.hpp"
#include "client/qt/progress/progress_page.hpp"
#include "client/qt/progress/scores_page.hpp"
#include "client/qt/pupil/assignments_page.hpp"
#include "client/qt/pupil/pupil_page.hpp"
#include "client/qt/recall/recall_page.hpp"
#include "client/qt/results/results_page.hpp"
#include "client/qt/sets/sets_page.hpp"
#include "client/qt/shell/notice_page.hpp"
#include "client/qt/teacher/lesson_page.hpp"

namespace pairlez::qt {

PageRouter::PageRouter(WindowSession& session, Sounds& sounds, Speech& speech)
    : session_(session), sounds_(sounds), speech_(speech), study_(session, sounds, speech) {
    connect(&study_, &StudyLauncher::page_wanted, this, [this] {
        forget_page();
        Q_EMIT tab_wanted(session_.is_in_lesson() ? Tab::play : Tab::study);
    });
    connect(&study_, &StudyLauncher::left, this, [this] { Q_EMIT tab_wanted(Tab::play); });
}

Tab PageRouter::follow_session(Tab tab) {
    study_.follow_user();
    const ServerConnection* connection = session_.active();
    const std::optional<User> user = connection != nullptr ? connection->client().user() : std::nullopt;
    if (!user || has_account(*user) || connection->state().is_playing()) {
        sign_in_action_.reset();
    }
    if (!user || connection->state().is_playing()) {
        tab = Tab::play;
    }
    if (connection != nullptr && (connection->state().is_playing() || recall_connection() == nullptr)) {
        recall_.reset();
    }
    if (user && connection->state().is_playing() && session_.is_in_lesson()) {
        study_.drop_sitting();
    }
    if (const bool teaches = session_.home().is_teaching();
        !std::exchange(was_teaching_, teaches) && teaches && !session_.is_visiting()) {
        tab = Tab::lesson; // A teacher who comes back to an open lesson has a class waiting.
    }
    return start_teachers_check() ? Tab::play : tab;
}

/// Returns whether the teacher has called for a new recall check.
bool PageRouter::start_teachers_check() {
    const ServerConnection* connection = session_.active();
    const auto lesson = connection != nullptr ? connection->client().lesson() : std::nullopt;
    if (!lesson) {
        last_check_ = {}; // The next pupil may join the same lesson.
    }
    const std::optional<ExerciseId> check =
        lesson && lesson->checking ? std::optional(lesson->checking->id) : std::nullopt;
    if (recall_ && recall_->plan.is_in_lesson && recall_->plan.exercise != check) {
        recall_.reset();
    }
    if (!check || !connection->client().user()) {
        return false;
    }
    const UserId& user = connection->client().user()->id;
    if (const std::pair begun(user, *check); std::exchange(last_check_, begun) == begun) {
        return false;
    }
    study_.drop_sitting();
    recall_ = std::make_shared<RecallRun>(RecallRun{{.user = user, .exercise = check, .is_in_lesson = true}});
    forget_page();
    return true;
}

bool PageRouter::choose_page(Tab tab, bool has_reconnected) {
    // These pages ask for their data only when they are made, which fails while the link is down.
    constexpr std::array asked_once{Screen::play,     Screen::study,  Screen::results,
                                    Screen::progress, Screen::scores, Screen::assignments};
    const PageKey next = page_for(tab);
    const bool is_stale = has_reconnected && std::ranges::count(asked_once, next.screen) > 0;
    return std::exchange(showing_, next) != next || is_stale;
}

bool PageRouter::has_nav_bar() const {
    const Screen screen = showing_.value_or(PageKey()).screen;
    return screen != Screen::notice && screen != Screen::sign_in && screen != Screen::board;
}

void PageRouter::offer_sign_in(AccountAction action) {
    sign_in_action_ = action;
    Q_EMIT changed();
}

void PageRouter::start_recall(const RecallPlan& plan) {
    recall_ = std::make_shared<RecallRun>(RecallRun{plan});
    forget_page(); // Another check may be showing.
    Q_EMIT tab_wanted(Tab::play);
}

ServerConnection* PageRouter::recall_connection() {
    for (ServerConnection* each : {session_.active(), session_.partner().connection(), session_.home().connection()}) {
        if (recall_ && each != nullptr && each->client().user().value_or(User()).id == recall_->plan.user) {
            return each;
        }
    }
    return nullptr;
}

PageRouter::Screen PageRouter::screen_for(const ServerConnection& connection, Tab tab) const {
    const client::RoomState& state = connection.state();
    if (state.is_playing()) {
        return Screen::board;
    }
    if (!connection.client().user() || sign_in_action_) {
        return Screen::sign_in;
    }
    switch (tab) {
    case Tab::study:
        return study_.has_sitting() ? Screen::sitting : Screen::study;
    case Tab::sets:
        return Screen::sets;
    case Tab::progress:
        return Screen::progress;
    case Tab::scores:
        return Screen::scores;
    case Tab::lesson:
        return Screen::lesson;
    case Tab::play:
        break;
    }
    if (recall_) {
        return Screen::recall;
    }
    if (session_.is_in_lesson() && study_.has_sitting()) {
        return Screen::sitting;
    }
    if (session_.is_in_lesson() && !session_.is_doing_assignments()) {
        return Screen::waiting;
    }
    if (state.game()) {
        return Screen::results;
    }
    if (state.room() && !session_.is_starting()) {
        return Screen::room;
    }
    return session_.is_doing_assignments() ? Screen::assignments : Screen::play;
}

PageRouter::PageKey PageRouter::page_for(Tab tab) {
    const ServerConnection* connection = session_.active();
    if (connection == nullptr) {
        return {};
    }
    const Screen screen = screen_for(*connection, tab);
    if (screen == Screen::recall) {
        return {screen, recall_connection()}; // The page stays even if the room closes.
    }
    if (screen == Screen::study || screen == Screen::sitting) {
        return {screen, study_.connection(), study_.user()};
    }
    const auto& game = connection->state().game();
    PageKey next{screen, connection, connection->client().user().value_or(User()).id, game ? game->view.id : GameId()};
    if (screen == Screen::board) {
        std::ranges::transform(game->players, std::back_inserter(next.players), &proto::Player::name);
    }
    return next;
}

Page* PageRouter::make_page() {
    ServerConnection* connection = session_.active();
    switch (showing_.value_or(PageKey()).screen) {
    case Screen::sign_in: {
        auto* page = new SignInPage(session_, *connection, sign_in_action_ == AccountAction::log_in);
        connect(page, &SignInPage::settings_wanted, this, &PageRouter::settings_wanted);
        connect(page, &SignInPage::cancelled, this,
                [this] { std::exchange(sign_in_action_, {}) ? Q_EMIT changed() : session_.go_home(); });
        return page;
    }
    case Screen::play: {
        auto* page = new PlayPage(session_, *connection, study_.make_today_bar());
        connect(page, &PlayPage::own_words_chosen, this, [this] { Q_EMIT tab_wanted(Tab::sets); });
        return page;
    }
    case Screen::sets: {
        auto* page = new SetsPage(session_, *connection);
        connect(page, &SetsPage::play_chosen, this, [this] { Q_EMIT tab_wanted(Tab::play); });
        return page;
    }
    case Screen::room:
        return new RoomPage(session_, *connection);
    case Screen::board:
        return new BoardPage(*connection, session_.partner(), session_.profile(), sounds_, speech_);
    case Screen::results: {
        auto* page = new ResultsPage(session_, *connection, speech_);
        connect(page, &ResultsPage::recall_chosen, this, &PageRouter::start_recall);
        return page;
    }
    case Screen::recall: {
        auto* page = new RecallPage(*recall_connection(), recall_, session_.profile(), sounds_, speech_);
        connect(page, &RecallPage::finished, this, [this] {
            recall_.reset();
            Q_EMIT changed();
        });
        return page;
    }
    case Screen::study:
    case Screen::sitting:
        return study_.make_page();
    case Screen::progress:
        return new ProgressPage(session_, *connection);
    case Screen::scores:
        return new ScoresPage(session_, *connection);
    case Screen::lesson: {
        auto* page = new LessonPage(session_, *connection);
        connect(page, &LessonPage::account_wanted, this,
                [this] { offer_sign_in(session_.is_visiting() ? AccountAction::log_in : AccountAction::sign_up); });
        return page;
    }
    case Screen::waiting: {
        auto* page = new PupilPage(*connection, speech_);
        connect(page, &PupilPage::recall_chosen, this, &PageRouter::start_recall);
        connect(page, &PupilPage::study_chosen, &study_, &StudyLauncher::start);
        return page;
    }
    case Screen::assignments: {
        auto* page = new AssignmentsPage(session_, *connection);
        connect(page, &AssignmentsPage::recall_chosen, this, &PageRouter::start_recall);
        connect(page, &AssignmentsPage::study_chosen, &study_, &StudyLauncher::start);
        return page;
    }
    case Screen::notice:
        break;
    }
    return new NoticePage(session_);
}

} // namespace pairlez::qt
