#include "client/qt/study/today_bar.hpp"

#include "client/qt/media/illustration.hpp"

#include "client/qt/base/player_clock.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/study/study_wording.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

TodayBar::TodayBar(HomeServer& home, Shape shape)
    : home_(home), work_(ui::one_line("", "word", "due_today")), goal_(ui::one_line("", "caption", "goal")),
      button_(ui::button("", "today", [this] { action_(); }, "primary")) {
    if (shape == Shape::line) {
        work_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        goal_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setLayout(ui::row({{ui::column({work_, goal_}, 0), 1}, button_}));
    } else {
        progress_ = new QProgressBar;
        progress_->setTextVisible(false);
        progress_->setAccessibleName(tr("Daily goal"));
        QBoxLayout* news =
            ui::column({ui::stretch, ui::label(tr("Today"), "big_heading"), work_, goal_, progress_, ui::stretch}, 2);
        setLayout(
            ui::column({{ui::row({{news, 3}, {new Illustration("pictures/sun", {120, 120}), 1}}, 4), 1}, button_}, 8));
        layout()->setContentsMargins(18, 10, 18, 16);
        setProperty("role", "yellow");
        progress_->hide();
    }
    button_->hide();
    timer_.callOnTimeout(this, &TodayBar::load); // The page may be open at midnight.
    timer_.start(std::chrono::minutes(1));
    load();
}

void TodayBar::load() {
    ServerConnection* connection = home_.signed_in_connection();
    if (connection == nullptr) {
        return;
    }
    connection->call(proto::StudyGet{}, this, [this, connection](const Result<proto::StudyTurn>& turn) {
        const bool is_begun = turn && turn->sitting.step && turn->sitting.mode == StudyMode::today;
        connection->call(with_clock(proto::StudyToday{}), this, [this, is_begun](const Result<proto::Today>& today) {
            if (today) {
                show_today(*today);
            }
            if (is_begun) {
                offer(tr("Carry on"), [this] { Q_EMIT resume_chosen(StudyMode::today); });
            }
        });
    });
}

void TodayBar::show_today(const proto::Today& today) {
    const QString work = Wording::facts({today.due > 0 ? tr("%Ln words to review", nullptr, today.due) : "",
                                         today.new_words > 0 ? tr("%Ln new words", nullptr, today.new_words) : ""});
    if (!work.isEmpty()) {
        work_->setText(work);
        offer(tr("Study today’s words"), [this] { Q_EMIT study_chosen({.mode = StudyMode::today}); });
    } else if (today.answered > 0 && today.game) {
        work_->setText(tr("That’s all for today"));
        offer(StudyWording::play_them(), [this, game = *today.game] { Q_EMIT game_chosen(game); });
    } else {
        work_->setText(today.set ? tr("Nothing is due today") : tr("Learn a few words each day"));
        offer(tr("Start learning"), [this] { Q_EMIT set_wanted(); });
    }
    const QString goal = today.answered < today.goal ? tr("Daily goal: %L1 of %L2").arg(today.answered).arg(today.goal)
                                                     : tr("✓ Daily goal reached");
    ui::say(goal_, Wording::facts({today.goal > 0 ? goal : "",
                                   today.streak > 1 ? tr("%Ln days in a row", nullptr, today.streak) : ""}));
    if (progress_ != nullptr) {
        progress_->setRange(0, std::max(today.goal, 1));
        progress_->setValue(std::min(today.answered, today.goal));
        progress_->setVisible(today.goal > 0);
    }
    Q_EMIT loaded(today);
}

void TodayBar::offer(const QString& caption, std::function<void()> action) {
    action_ = std::move(action);
    button_->setText(caption);
    button_->show();
}

} // namespace pairlez::qt
