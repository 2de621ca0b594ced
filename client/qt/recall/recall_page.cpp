#include "client/qt/recall/recall_page.hpp"

#include "client/qt/base/player_clock.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/recall/answer_form.hpp"
#include "client/qt/recall/recall_views.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {
namespace {

bool is_paused_on(const ServerConnection& connection) {
    const std::optional<proto::LessonView>& lesson = connection.client().lesson();
    return lesson && lesson->paused;
}

} // namespace

RecallPage::RecallPage(ServerConnection& connection, std::shared_ptr<RecallRun> run, Profile& profile, Sounds& sounds,
                       Speech& speech)
    : QuestionPage(connection, sounds, speech), run_(std::move(run)), profile_(profile),
      is_paused_(is_paused_on(connection)) {
    styles_ = make_styles();
    if (const RecallPlan& plan = run_->plan; plan.exercise) {
        set_heading(plan.is_in_lesson ? tr("Recall check") : tr("Test"), tr("Your teacher sees your first answers"),
                    styles_);
    } else {
        set_heading(tr("Recall check"), plan.game ? tr("Words from the last game") : tr("Words due today"), styles_);
    }
    set_may_stop(!run_->plan.is_in_lesson);
    connect(&connection, &ServerConnection::changed, this, [this, &connection] {
        if (const bool is_paused = is_paused_on(connection); std::exchange(is_paused_, is_paused) != is_paused) {
            show_step();
        }
    });
    show_step();
    RecallPage::send();
}

QWidget* RecallPage::make_styles() {
    QBoxLayout* tabs = ui::row({}, 0);
    for (const auto& [each, caption] :
         {std::pair{proto::AnswerStyle::choice, tr("Choose")}, {proto::AnswerStyle::typing, tr("Type")}}) {
        QPushButton* tab = ui::tab(caption, name_of(each), [this, name = name_of(each)] {
            profile_.set_recent(Profile::Recent::answer_style, name);
            show_step();
        });
        tab->setChecked(each == answer_style());
        tabs->addWidget(tab);
    }
    return ui::box(tabs);
}

proto::AnswerStyle RecallPage::answer_style() const {
    const auto own = enum_named<proto::AnswerStyle>(profile_.recent(Profile::Recent::answer_style).toStdString());
    return run_->style.value_or(own.value_or(proto::AnswerStyle::choice));
}

void RecallPage::send() {
    if (!run_->questions) {
        ask(proto::ReviewStart{.game = run_->plan.game, .skip = run_->skipped, .exercise = run_->plan.exercise},
            [this](const proto::Questions& given) {
                run_->questions = given.questions;
                run_->more = given.more.value_or(0);
                run_->style = given.style;
                // They have answered it all on another device, or before a restart.
                run_->plan.exercise&& given.questions.empty() ? Q_EMIT finished() : show_step();
            });
    } else if (const auto answer = run_->unmarked) {
        ask(with_clock(proto::ReviewAnswer{.word = run_->questions->at(run_->at).word,
                                           .game = run_->plan.game,
                                           .style = answer->style,
                                           .answer = answer->text,
                                           .exercise = run_->plan.exercise}),
            [this](const proto::Marked& marked) { take_mark(marked); });
    }
}

void RecallPage::give_up_request() {
    run_->unmarked.reset();
    if (!run_->questions) {
        offer_to_try_again();
    }
}

void RecallPage::take_mark(const proto::Marked& marked) {
    // Another page may have continued the run and received its reply first.
    if (const auto given = std::exchange(run_->unmarked, {})) {
        run_->answers.push_back({run_->questions.value().at(run_->at), *given, marked});
        sound_verdict(run_->answers.back());
    }
    show_step();
}

void RecallPage::overrule() {
    ask(proto::ReviewOverrule{run_->answers.back().question.word}, [this](const proto::Marked& marked) {
        run_->answers.back().marked = marked;
        sound_verdict(run_->answers.back());
        show_step();
    });
}

void RecallPage::show_step() {
    styles_->setHidden(run_->style.has_value());
    if (is_paused_) {
        QLabel* notice = ui::paragraph(tr("Your teacher has paused the lesson."), "heading", "paused");
        show_card(ui::column({notice}), notice);
    } else if (!run_->questions) {
        show_waiting();
    } else if (run_->at < run_->questions->size()) {
        show_question();
    } else {
        show_summary();
    }
}

void RecallPage::show_question() {
    const auto& questions = run_->questions.value();
    const QString place = tr("Word %1 of %2").arg(run_->at + 1).arg(questions.size());
    QBoxLayout* content = ui::column(
        {RecallViews::place(place, static_cast<int>(run_->answers.size()), static_cast<int>(questions.size())),
         RecallViews::prompt(questions.at(run_->at), speech())},
        18);
    if (run_->at < run_->answers.size()) {
        const MarkedAnswer& answer = run_->answers.at(run_->at);
        const auto go_on = [this] {
            if (!is_asking()) {
                run_->at = run_->answers.size();
                show_step();
            }
        };
        show_verdict(content, answer, RecallViews::due_again(answer.marked), run_->at + 1 == questions.size(), go_on,
                     [this] { overrule(); });
        return;
    }
    auto* form = new AnswerForm(questions.at(run_->at), answer_style());
    connect(form, &AnswerForm::answered, this, [this](const GivenAnswer& answer) {
        if (!is_asking()) {
            run_->unmarked = answer;
            send();
        }
    });
    content->addWidget(form);
    show_card(content, form);
}

void RecallPage::show_summary() {
    QPushButton* done = ui::button(tr("Done"), "done", [this] { Q_EMIT finished(); }, "primary");
    QBoxLayout* buttons = ui::row({ui::stretch, done}, 8);
    if (run_->more > 0) {
        buttons->insertWidget(1, ui::button(tr("Check the other %Ln words", nullptr, run_->more), "go_on", [this] {
                                  *run_ = {run_->plan, run_->skipped + static_cast<int>(run_->answers.size())};
                                  show_step();
                                  send();
                              }));
    }
    QLayout* words = run_->answers.empty()
                         ? ui::column({ui::paragraph(tr("There are no words to check just now."), "heading")})
                         : ui::column({ui::one_line(RecallViews::total(run_->answers), "heading", "total"),
                                       {RecallViews::word_list(run_->answers, speech()), 1}});
    show_card(ui::column({{words, 1}, buttons}), done, true);
}

} // namespace pairlez::qt
