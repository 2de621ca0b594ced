#include "client/qt/study/sitting_page.hpp"

#include "client/qt/base/player_clock.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/recall/answer_form.hpp"
#include "client/qt/recall/recall_views.hpp"
#include "client/qt/study/study_wording.hpp"
#include "client/qt/study/turn_card.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QShortcut>

namespace pairlez::qt {
namespace {

proto::Question question_in(const proto::StudyStep& step) {
    return {step.word, step.prompt, step.answer_lang, step.choices.value_or(std::vector<std::string>())};
}

proto::AnswerStyle style_of(const proto::StudyStep& step) {
    return step.kind == StepKind::choose ? proto::AnswerStyle::choice : proto::AnswerStyle::typing;
}

std::vector<MarkedAnswer> first_tries(const proto::SittingView& sitting) {
    std::vector<MarkedAnswer> answers;
    for (const proto::StudiedWord& word : sitting.results.value_or(std::vector<proto::StudiedWord>())) {
        answers.push_back(
            {{word.word, word.prompt, word.answer.lang}, {.text = word.given}, {word.mark, word.answer.text}});
    }
    return answers;
}

} // namespace

SittingPage::SittingPage(ServerConnection& connection, std::shared_ptr<SittingRun> run, StudyMode mode, Sounds& sounds,
                         Speech& speech)
    : QuestionPage(connection, sounds, speech), run_(std::move(run)), may_play_(!connection.client().lesson()) {
    set_heading(StudyWording::mode(mode), tr("You can stop, and carry on later"));
    show_next();
    SittingPage::send();
}

void SittingPage::send() {
    const auto take = [this](const proto::StudyTurn& turn) { take_turn(turn); };
    if (run_->unsent) {
        ask(with_clock(*run_->unsent), take);
    } else if (!run_->sitting) {
        run_->start ? ask(with_clock(*run_->start), take) : ask(proto::StudyGet{}, take);
    }
}

void SittingPage::give_up_request() {
    run_->unsent.reset();
    if (!run_->sitting) {
        offer_to_try_again();
    }
}

void SittingPage::answer(std::optional<std::string> text, std::optional<Mark> grade) {
    if (const auto& sitting = run_->sitting; !is_asking() && sitting && sitting->step) {
        run_->unsent = {{}, sitting->id, sitting->step->number, std::move(text), grade};
        send();
    }
}

void SittingPage::take_turn(const proto::StudyTurn& turn) {
    const auto sent = std::exchange(run_->unsent, {});
    const auto before = std::exchange(run_->sitting, turn.sitting);
    if (sent && sent->answer && turn.marked && before && before->step) {
        run_->verdict = {question_in(*before->step), {style_of(*before->step), *sent->answer}, *turn.marked};
        sound_verdict(*run_->verdict);
    }
    show_next();
}

void SittingPage::overrule() {
    const proto::SittingView& sitting = run_->sitting.value();
    ask(proto::StudyOverrule{sitting.id, sitting.steps_done - 1}, [this](const proto::StudyTurn& turn) {
        if (run_->verdict && turn.marked) {
            run_->verdict->marked = *turn.marked;
            sound_verdict(*run_->verdict);
        }
        take_turn(turn);
    });
}

void SittingPage::show_next() {
    if (!run_->sitting) {
        show_waiting();
    } else if (run_->verdict) {
        show_answered(*run_->verdict);
    } else if (run_->sitting->step) {
        show_step(*run_->sitting->step);
    } else {
        show_results(*run_->sitting);
    }
}

QBoxLayout* SittingPage::start_card() const {
    const proto::SittingView& sitting = run_->sitting.value();
    const bool is_retry = !run_->verdict && sitting.step && sitting.step->retry;
    const QString caption =
        Wording::facts({tr("%Ln steps to go", nullptr, sitting.steps_left), is_retry ? tr("once more") : ""});
    return ui::column({RecallViews::place(caption, sitting.steps_done, sitting.steps_done + sitting.steps_left)}, 18);
}

void SittingPage::show_step(const proto::StudyStep& step) {
    if (step.kind == StepKind::meet) {
        show_new_word(step);
        return;
    }
    QBoxLayout* content = start_card();
    content->addLayout(make_prompt(step));
    if (step.kind == StepKind::card) {
        auto* card = new TurnCard(step, speech());
        connect(card, &TurnCard::graded, this, [this](Mark grade) { answer({}, grade); });
        content->addWidget(card);
        show_card(content, card);
    } else {
        auto* form = new AnswerForm(question_in(step), style_of(step));
        connect(form, &AnswerForm::answered, this, [this](const GivenAnswer& given) { answer(given.text); });
        content->addWidget(form);
        show_card(content, form);
    }
}

void SittingPage::show_new_word(const proto::StudyStep& step) {
    const WordFace other = step.answer.value_or(WordFace());
    const bool learns_prompt = step.heard && step.heard->side == step.prompt.side;
    WordFace learnt = learns_prompt ? step.prompt : other;
    learnt.image = learnt.image ? learnt.image : (learns_prompt ? other : step.prompt).image;
    QPushButton* next = ui::button(tr("Next"), "next", [this] { answer({}); }, "primary");
    QBoxLayout* content = start_card();
    content->addLayout(
        ui::column({ui::label(tr("A new word"), "muted"), RecallViews::spoken_line(learnt, "new_word", speech())}, 0));
    content->addWidget(
        ui::panel(ui::column({ui::paragraph(qs((learns_prompt ? other : step.prompt).text), "heading", "meaning"),
                              RecallViews::remarks(step.example, step.note)},
                             4),
                  18, "highlight"));
    content->addLayout(ui::row({ui::stretch, next}));
    show_card(content, next);
    speech().teach(learnt);
}

QLayout* SittingPage::make_prompt(const proto::StudyStep& step) {
    if (!step.heard || !speech().has_sound_for(*step.heard)) {
        return RecallViews::prompt(question_in(step), speech());
    }
    QPushButton* again =
        ui::button(tr("Hear it again (F5)"), "hear_again", [this, heard = *step.heard] { speech().say(heard); });
    new QShortcut(Qt::Key_F5, again, again, &QPushButton::click);
    speech().say(*step.heard);
    const QString task = step.heard->side == step.prompt.side
                             ? tr("What does it mean in %1?").arg(Wording::language(step.answer_lang))
                             : tr("What did you hear?");
    return ui::row({{ui::paragraph(task, "heading"), 1}, again});
}

void SittingPage::show_answered(const MarkedAnswer& answered) {
    QBoxLayout* content = start_card();
    content->addLayout(RecallViews::prompt(answered.question, speech()));
    const proto::Marked& marked = answered.marked;
    const QString later = marked.counted ? RecallViews::due_again(marked) : "";
    const auto go_on = [this] {
        if (!is_asking()) {
            run_->verdict.reset();
            show_next();
        }
    };
    show_verdict(content, answered, marked.mark == Mark::wrong ? tr("It comes back in a moment") : later,
                 !run_->sitting.value().step, go_on, [this] { overrule(); });
}

void SittingPage::show_results(const proto::SittingView& sitting) {
    const std::vector<MarkedAnswer> answers = first_tries(sitting);
    QBoxLayout* content = ui::column({});
    if (answers.empty()) {
        content->addWidget(ui::paragraph(tr("Nothing to study here just now"), "heading", "total"));
        content->addWidget(ui::paragraph(tr("No word is due, and there are no more new words for today."), "muted"));
    } else {
        const QString headline = sitting.percent ? tr("Your mark: %L1%").arg(*sitting.percent)
                                                 : tr("%Ln words studied", nullptr, static_cast<int>(answers.size()));
        content->addLayout(ui::column(
            {ui::one_line(headline, "title", "total"),
             ui::one_line(tr("At the first try: %1").arg(RecallViews::total(answers)), "muted", "first_tries")},
            0));
        content->addWidget(RecallViews::word_list(answers, speech()), 1);
    }
    QPushButton* done = ui::button(tr("Done"), "done", [this] { Q_EMIT finished(); }, "primary");
    content->addLayout(ui::row({make_ways_on(sitting), ui::stretch, done}, 8));
    show_card(content, done, true);
}

QBoxLayout* SittingPage::make_ways_on(const proto::SittingView& sitting) {
    constexpr int a_few = 5;
    QBoxLayout* ways = ui::row({}, 8);
    const auto offer = [&](const QString& caption, const char* name, const proto::StudyStart& start) {
        ways->addWidget(ui::button(caption, name, [this, start] { Q_EMIT study_chosen(start); }));
    };
    std::vector<std::string> missed;
    for (const MarkedAnswer& each : first_tries(sitting)) {
        if (each.marked.mark != Mark::right) {
            missed.push_back(each.question.word);
        }
    }
    if (run_->start && run_->start->exercise) {
        return ways; // The list of assignments says what is left.
    }
    if (!missed.empty()) {
        offer(tr("Practise the missed words"), "practise", {.mode = StudyMode::practice, .words = missed});
    } else if (sitting.mode == StudyMode::learn) {
        offer(tr("%Ln more new words", nullptr, a_few), "more",
              {.mode = sitting.mode, .set = sitting.set, .size = a_few});
    } else if (run_->start && sitting.mode != StudyMode::today && sitting.mode != StudyMode::practice) {
        offer(tr("Another round"), "more", *run_->start);
    }
    if (may_play_ && sitting.game && sitting.words > 0) {
        ways->addWidget(ui::button(StudyWording::play_them(), "play_them",
                                   [this, game = *sitting.game] { Q_EMIT game_chosen(game); }));
    }
    return ways;
}

} // namespace pairlez::qt
