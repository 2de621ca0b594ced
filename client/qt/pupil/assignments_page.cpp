#include "client/qt/pupil/assignments_page.hpp"

#include <QTimer>

#include "client/qt/base/player_clock.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

AssignmentsPage::AssignmentsPage(WindowSession& session, ServerConnection& connection)
    : session_(session), user_(connection.client().user().value_or(User()).id), tiles_(ui::column({}, 8)),
      due_(ui::paragraph("", "strong", "reviews_due")),
      review_(ui::button(tr("Review them"), "review", [this] { Q_EMIT study_chosen({.mode = StudyMode::today}); })) {
    const QString name = Wording::isolated(qs(connection.client().user().value_or(User()).name));
    QPushButton* leave = ui::button(tr("Sign out"), "leave", [&session] { session.go_home(); });
    join_ = ui::button(
        tr("Your class’s lesson has begun. Join it"), "join_lesson",
        [this, &connection] { connection.tell(proto::LessonJoin{lesson_.value_or("")}); }, "primary");
    QPushButton* deal = ui::button(
        tr("Play"), "pupil_play", [this] { play(SetId(sets_->currentData().toString().toStdString()), std::nullopt); });
    opponent_->addItems({tr("Nobody"), tr("The computer")});
    QBoxLayout* side =
        ui::column({ui::panel(ui::column({ui::label(tr("Your reviews"), "heading"), due_, review_})),
                    ui::panel(ui::column({ui::label(tr("A game"), "heading"), ui::field(tr("Word set"), sets_),
                                          ui::field(tr("Opponent"), opponent_), deal})),
                    ui::stretch},
                   16);
    QFrame* list = ui::panel(ui::column(
        {ui::label(tr("Your assignments"), "heading"), {ui::scroller(ui::column({tiles_, ui::stretch}, 0)), 1}}));
    fill_with(
        ui::column({ui::row({{ui::one_line(tr("Hello, %1").arg(name), "title", "pupil_headline"), 1}, join_, leave}),
                    {ui::row({{list, 2}, {side, 1}}, 16), 1}},
                   14));
    review_->hide();
    join_->hide();

    connection.ask(proto::ExerciseList{}, this, [this](const proto::OwnExercises& own) {
        show_exercises(own.exercises);
        offer_lesson(own.lesson);
    });
    auto* watch = new QTimer(this); // The class's lesson may begin meanwhile.
    watch->callOnTimeout(this, [this, &connection] {
        connection.call(proto::ExerciseList{}, this,
                        [this](const Result<proto::OwnExercises>& own) { offer_lesson(own ? own->lesson : lesson_); });
    });
    watch->start(std::chrono::seconds(10));
    connection.ask(with_clock(proto::StudyToday{}), this, [this](const proto::Today& today) { show_today(today); });
    connection.ask(proto::StudyProgress{}, this, [this](const proto::Progress& progress) {
        for (const proto::SetProgress& each : progress.sets) {
            if (sets_->findData(qs(each.set.id.text())) < 0) {
                sets_->addItem(Wording::set_name(each.set), qs(each.set.id.text()));
            }
        }
    });
}

void AssignmentsPage::show_exercises(const std::vector<proto::ExerciseWork>& exercises) {
    std::vector<proto::ExerciseWork> sorted = exercises;
    const auto is_waiting = [](const proto::ExerciseWork& each) { return each.exercise.open && !each.work.done_at; };
    const auto rest = std::ranges::stable_partition(sorted, is_waiting);
    std::ranges::stable_sort(sorted.begin(), rest.begin(), {},
                             [](const proto::ExerciseWork& each) { return each.exercise.due_at; });
    for (const auto& [exercise, work] : sorted) {
        if (work.done_at || !exercise.set_is_gone || exercise.goal == proto::Goal::test) {
            tiles_->addWidget(make_tile(exercise, work));
        }
        if (exercise.open && !exercise.set_is_gone && sets_->findData(qs(exercise.set.text())) < 0) {
            sets_->addItem(Wording::set_name(exercise), qs(exercise.set.text()));
        }
    }
}

void AssignmentsPage::offer_lesson(std::optional<std::string> code) {
    lesson_ = std::move(code);
    join_->setVisible(lesson_.has_value());
}

void AssignmentsPage::show_today(const proto::Today& today) {
    due_->setText(today.due > 0 ? tr("%Ln words are due", nullptr, today.due) : tr("No word is due just now."));
    review_->setVisible(today.due > 0);
}

QWidget* AssignmentsPage::make_tile(const proto::Exercise& exercise, const proto::Work& work) {
    const QString when =
        exercise.due_at ? tr("due %1").arg(Wording::moment(*exercise.due_at)) : Wording::moment(exercise.created_at);
    QBoxLayout* row = ui::row(
        {{ui::column({ui::paragraph(Wording::facts({Wording::goal(exercise), Wording::set_name(exercise)}), "strong"),
                      ui::paragraph(Wording::facts({standing(exercise, work), when}), "caption", "standing")},
                     0),
          1}});
    if (exercise.open && !work.done_at) {
        QPushButton* go = ui::button(
            work.progress + work.answered > 0 ? tr("Carry on") : tr("Start"), "", [this, exercise] { begin(exercise); },
            "primary");
        go->setObjectName(QString("start_") + name_of(exercise.goal));
        go->setAccessibleDescription(Wording::goal(exercise));
        row->addWidget(go);
    }
    return ui::panel(row, 12, "inset");
}

QString AssignmentsPage::standing(const proto::Exercise& exercise, const proto::Work& work) {
    const bool is_marked = exercise.goal == proto::Goal::test || exercise.goal == proto::Goal::check;
    if (work.done_at) {
        return Wording::facts({"✓ " + (work.state == proto::WorkState::late ? tr("Done late") : tr("Done")),
                               is_marked ? Wording::marks(exercise, work) : ""});
    }
    return Wording::facts({work.state == proto::WorkState::overdue ? tr("Overdue") : "",
                           tr("%L1 of %L2 done").arg(work.progress).arg(exercise.target)});
}

void AssignmentsPage::begin(const proto::Exercise& exercise) {
    if (exercise.goal == proto::Goal::learn) {
        Q_EMIT study_chosen({.exercise = exercise.id});
    } else if (exercise.goal == proto::Goal::games) {
        play(exercise.set, exercise.pairs);
    } else {
        Q_EMIT recall_chosen({.user = user_, .exercise = exercise.id});
    }
}

void AssignmentsPage::play(const SetId& set, std::optional<int> pairs) {
    session_.start({.opponent = opponent_->currentIndex() == 0 ? OpponentKind::nobody : OpponentKind::computer,
                    .set = set,
                    .pairs = pairs,
                    .looks_first = !pairs,
                    .follows_study = true});
}

} // namespace pairlez::qt
