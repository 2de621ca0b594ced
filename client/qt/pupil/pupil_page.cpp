#include "client/qt/pupil/pupil_page.hpp"

#include <QTimer>

#include "client/qt/base/wording.hpp"
#include "client/qt/board/how_to_play.hpp"
#include "client/qt/pupil/word_list.hpp"
#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

PupilPage::PupilPage(ServerConnection& connection, Speech& speech)
    : connection_(connection), speech_(speech), headline_(ui::one_line("", "title", "pupil_headline")),
      about_(ui::one_line("", "muted")), next_(ui::paragraph("", "heading", "next")),
      play_(ui::button(
          tr("Play the computer now"), "play_now", [this] { connection_.tell(proto::LessonPlay{}); }, "primary")),
      panels_(ui::row({}, 16)), teams_(ui::paragraph("", "strong", "teams")),
      standings_panel_(ui::titled_panel(tr("Standings"), tr("Pairs found in this lesson"), standings_)) {
    QPushButton* leave = ui::button(tr("Leave the lesson"), "leave", [this] {
        ask_to_leave(this, connection_.client().user().value_or(User()).role == Role::guest,
                     [this] { connection_.tell(proto::LessonLeave{}); });
    });
    standings_->set_row_height(32);
    words_panel_ =
        ui::panel(ui::row({ui::stretch, ui::column({ui::stretch, new HowToPlay, ui::stretch}), ui::stretch}));
    panels_->addWidget(words_panel_, 1);
    panels_->addWidget(standings_panel_, 1);
    fill_with(ui::column({ui::row({{ui::column({headline_, about_}, 0), 1}, leave}),
                          ui::panel(ui::row({{ui::column({next_, teams_}, 4), 1}, play_}), 20, "highlight"),
                          {ui::box(panels_), 1}},
                         14));
    standings_panel_->hide();
    play_->hide();
}

void PupilPage::ask_to_leave(QWidget* parent, bool is_guest, const std::function<void()>& leave) {
    ui::confirm(parent, tr("Leave the lesson?"),
                is_guest ? tr("You joined without a code, so you would come back as a new player. Your results so far "
                              "stay in your teacher’s report.")
                         : tr("You can join it again while it is open."),
                tr("Leave"), leave);
}

void PupilPage::refresh() {
    const std::optional<proto::LessonView>& lesson = connection_.client().lesson();
    if (!lesson) {
        return;
    }
    headline_->setText(headline(*lesson));
    about_->setText(Wording::facts({tr("%1’s lesson").arg(Wording::isolated(qs(lesson->teacher))),
                                    Wording::lesson(*lesson), lesson->team ? Wording::team(*lesson->team) : ""}));
    play_->setVisible(lesson->may_play);
    if (lesson->paused) {
        next_->setText(tr("Your teacher has paused the lesson."));
    } else if (lesson->may_play) {
        next_->setText(tr("This round has begun without you."));
    } else if (lesson->playing) {
        next_->setText(tr("Others are still playing. Your next game will open by itself."));
    } else {
        next_->setText(tr("Wait for your teacher. Your game will open by itself."));
    }
    show_words(*lesson);
    show_todays_words(*lesson);
    show_standings(*lesson);
}

QString PupilPage::headline(const proto::LessonView& lesson) const {
    const std::optional<proto::LessonResult>& result = lesson.last_result;
    if (!result) {
        return tr("You’re in, %1").arg(Wording::isolated(qs(lesson.pupil_name.value_or(""))));
    }
    if (!result->other_points) {
        return tr("You found %1").arg(Wording::pairs(result->points));
    }
    const proto::Player other{.name = result->opponent.value_or(""),
                              .level = result->opponent ? std::nullopt : std::optional(lesson.level)};
    return tr("You found %1, and %2 found %3")
        .arg(Wording::pairs(result->points), Wording::isolated(Wording::player_name(other)),
             QString::number(*result->other_points));
}

void PupilPage::show_words(const proto::LessonView& lesson) {
    if (!lesson.last_game || std::exchange(words_of_, lesson.last_game) == lesson.last_game) {
        return;
    }
    const RecallPlan plan{connection_.client().user().value_or(User()).id, lesson.last_game};
    auto* words = new WordsMet(speech_, lesson.set_summary.value_or(SetSummary()).language, 1,
                               [this, plan] { Q_EMIT recall_chosen(plan); });
    delete words_panel_;
    words_panel_ = ui::panel(ui::column({ui::scroller(ui::column({words}))}), 16);
    panels_->insertWidget(0, words_panel_, 1);
    connection_.ask(proto::HistoryWords{*lesson.last_game}, words,
                    [words](const proto::GameWords& reply) { words->show_words(reply.words); });
}

void PupilPage::show_todays_words(const proto::LessonView& lesson) {
    if (today_panel_ != nullptr) {
        today_panel_->setHidden(lesson.check || lesson.paused);
    }
    if (std::exchange(words_version_, lesson.words_version) == lesson.words_version) {
        return;
    }
    delete std::exchange(today_panel_, nullptr);
    if (!lesson.chosen_words) {
        return;
    }
    connection_.call(
        proto::LessonWords{}, this,
        [this, set = lesson.set, version = lesson.words_version](const Result<proto::TodaysWords>& reply) {
            if (!reply || version != words_version_) {
                words_version_ = reply ? words_version_ : std::nullopt;
                return;
            }
            proto::StudyStart start{.mode = StudyMode::practice, .set = set, .words = std::vector<std::string>()};
            std::ranges::transform(reply->words, std::back_inserter(start.words.value()), &proto::LessonWord::word);
            QPushButton* study = ui::button(tr("Study them while you wait"), "study_today",
                                            [this, start] { Q_EMIT study_chosen(start); });
            delete today_panel_;
            today_panel_ = ui::titled_panel(
                tr("Today’s words"), Wording::words(static_cast<int>(reply->words.size())),
                ui::box(ui::column({{lesson_word_list(reply->words, speech_, "todays_words"), 1}, study})));
            panels_->insertWidget(1, today_panel_, 1);
            refresh();
        });
}

void PupilPage::show_standings(const proto::LessonView& lesson) {
    QStringList teams;
    for (const proto::TeamStanding& each : lesson.team_standings) {
        teams << Wording::team(each.team) + QChar::Nbsp + QString::number(each.points);
    }
    ui::say(teams_, lesson.round > 0 ? Wording::facts(teams) : "");
    std::vector<proto::Standing> shown = lesson.standings;
    if (lesson.standing && std::ranges::count(shown, lesson.standing->name, &proto::Standing::name) == 0) {
        shown.push_back(*lesson.standing);
    }
    standings_->set_columns({{"#", 48}, {tr("Pupil")}, {tr("Pairs"), 80, Qt::AlignRight}});
    for (const auto& [rank, name, points, team] : shown) {
        for (QStandardItem* cell : standings_->add_row({QString::number(rank), qs(name), QString::number(points)})) {
            if (name == lesson.pupil_name) {
                cell->setBackground(theme::colours().accent_wash);
                cell->setFont(theme::font(15, QFont::Bold));
                QTimer::singleShot(0, standings_,
                                   [this, row = QPersistentModelIndex(cell->index())] { standings_->scrollTo(row); });
            }
        }
    }
    standings_panel_->setVisible(!shown.empty());
}

} // namespace pairlez::qt
