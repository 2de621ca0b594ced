#include "client/qt/study/study_launcher.hpp"

#include "client/qt/study/sitting_page.hpp"
#include "client/qt/study/study_page.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

ServerConnection* StudyLauncher::connection() const {
    return session_.is_in_lesson() ? session_.active() : session_.home().connection();
}

void StudyLauncher::follow_user() {
    if (is_for_school_ != session_.is_in_lesson()) {
        is_for_school_ = !is_for_school_;
        run_.reset();
    }
    const ServerConnection* home = connection();
    if (const auto user = home != nullptr ? home->client().user() : std::nullopt; user && user->id != user_) {
        user_ = user->id;
        run_.reset();
    }
}

Page* StudyLauncher::make_page() {
    ServerConnection* home = connection();
    if (home == nullptr) {
        auto* page = new Page;
        page->setLayout(
            ui::column({ui::paragraph(tr("Your words are on your home server, which is not answering."), "heading")}));
        page->layout()->setAlignment(Qt::AlignCenter);
        return page;
    }
    if (!run_) {
        auto* page = new StudyPage(session_, *home, make_bar(TodayBar::Shape::line), speech_);
        connect(page, &StudyPage::study_chosen, this, &StudyLauncher::start);
        connect(page, &StudyPage::resume_chosen, this, &StudyLauncher::resume);
        return page;
    }
    auto* page = new SittingPage(*home, run_, mode_, sounds_, speech_);
    connect(page, &SittingPage::study_chosen, this, &StudyLauncher::start);
    connect(page, &SittingPage::game_chosen, this, &StudyLauncher::play);
    connect(page, &SittingPage::finished, this, &StudyLauncher::finish);
    return page;
}

QWidget* StudyLauncher::make_today_bar() {
    TodayBar* bar = make_bar(TodayBar::Shape::card);
    connect(bar, &TodayBar::set_wanted, this, &StudyLauncher::page_wanted);
    return bar;
}

TodayBar* StudyLauncher::make_bar(TodayBar::Shape shape) {
    auto* bar = new TodayBar(session_.home(), shape);
    connect(bar, &TodayBar::study_chosen, this, &StudyLauncher::start);
    connect(bar, &TodayBar::resume_chosen, this, &StudyLauncher::resume);
    connect(bar, &TodayBar::game_chosen, this, &StudyLauncher::play);
    connect(&session_, &WindowSession::history_copied, bar, &TodayBar::load);
    return bar;
}

void StudyLauncher::start(const proto::StudyStart& request) {
    mode_ = request.exercise ? StudyMode::learn : request.mode.value_or(StudyMode::today);
    run_ = std::make_shared<SittingRun>(SittingRun{request});
    Q_EMIT page_wanted();
}

void StudyLauncher::resume(StudyMode mode) {
    mode_ = mode;
    run_ = std::make_shared<SittingRun>();
    Q_EMIT page_wanted();
}

void StudyLauncher::finish() {
    run_.reset();
    mode_ == StudyMode::today ? Q_EMIT left() : Q_EMIT page_wanted();
}

void StudyLauncher::play(const proto::GameOffer& game) {
    if ((session_.is_visiting() && !session_.is_doing_assignments()) || session_.active() == nullptr ||
        session_.active()->state().room()) {
        Q_EMIT session_.noticed(session_.is_visiting() ? tr("Leave this server first. Your words are at home.")
                                                       : tr("Leave your room first."));
    } else {
        session_.start({.set = game.set, .pairs = game.pairs, .looks_first = false, .follows_study = true});
    }
    run_.reset();
    Q_EMIT left();
}

} // namespace pairlez::qt
