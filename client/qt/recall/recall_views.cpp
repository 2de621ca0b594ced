#include "client/qt/recall/recall_views.hpp"

#include "client/qt/recall/word_tile.hpp"

#include <QProgressBar>

namespace pairlez::qt {
namespace {

QLayout* spoken_line(const WordFace& word, const char* name, Speech& speech) {
    constexpr qsizetype longest_in_large_type = 60;
    const QString text = qs(word.text);
    return ui::row({{ui::paragraph(text, text.size() > longest_in_large_type ? "heading" : "title", name), 1},
                    new SpeakButton(speech, word)});
}

} // namespace

QLayout* RecallViews::prompt(const RecallRun& run, Speech& speech) {
    const auto& questions = run.questions.value();
    const proto::Question& question = questions.at(run.at);
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setRange(0, static_cast<int>(questions.size()));
    progress->setValue(static_cast<int>(run.answers.size()));
    QLabel* place = ui::label(tr("Word %1 of %2").arg(run.at + 1).arg(questions.size()), "caption", "place");
    QLabel* task = ui::one_line(tr("What is this in %1?").arg(Wording::language(question.answer_lang)), "muted");
    return ui::column(
        {ui::row({place, {progress, 1}}), ui::column({task, spoken_line(question.prompt, "prompt", speech)}, 0)}, 18);
}

QWidget* RecallViews::verdict(const RecallRun& run, Speech& speech) {
    const MarkedAnswer& answer = run.answers.at(run.at);
    const WordFace expected = expected_face(run.questions.value().at(run.at), answer.marked);
    QFrame* verdict = ui::panel(
        ui::column(
            {mark(answer), spoken_line(expected, "expected", speech), ui::paragraph(note(answer), "muted", "note")}, 4),
        18, "inset");
    verdict->setObjectName("verdict");
    return verdict;
}

QLayout* RecallViews::summary(const RecallRun& run, Speech& speech) {
    QBoxLayout* tiles = ui::column({}, 8);
    std::map<Mark, int> counts;
    for (const Mark each : {Mark::wrong, Mark::nearly, Mark::right}) {
        for (std::size_t index = 0; index < run.answers.size(); ++index) {
            const MarkedAnswer& answer = run.answers[index];
            const proto::Question& question = run.questions.value().at(index);
            if (answer.marked.mark == each) {
                QLabel* lead = mark(answer);
                lead->setFixedWidth(124);
                tiles->addWidget(word_tile(Wording::pair(question.prompt.text, answer.marked.expected), note(answer),
                                           speech, expected_face(question, answer.marked), lead));
                ++counts[each];
            }
        }
    }
    tiles->addStretch();
    QString total = tr("%1 of %2 right").arg(counts[Mark::right]).arg(run.answers.size());
    if (counts[Mark::nearly] > 0) {
        total = tr("%1, and %2 nearly").arg(total).arg(counts[Mark::nearly]);
    }
    return ui::column({ui::one_line(total, "heading", "total"), {ui::scroller(tiles), 1}});
}

QLabel* RecallViews::mark(const MarkedAnswer& answer) {
    switch (answer.marked.mark) {
    case Mark::right:
        return ui::label(tr("✓ Right"), "good", "mark");
    case Mark::nearly:
        return ui::label(tr("≈ Nearly right"), "attention", "mark");
    case Mark::wrong:
        break;
    }
    return ui::label(answer.given.text.empty() ? tr("✕ Not known") : tr("✕ Wrong"), "bad", "mark");
}

QString RecallViews::note(const MarkedAnswer& answer) {
    QString given;
    if (answer.marked.mark != Mark::right && !answer.given.text.empty()) {
        given = answer.given.style == proto::AnswerStyle::typing ? tr("You wrote “%1”") : tr("You chose “%1”");
        given = given.arg(Wording::isolated(qs(answer.given.text)));
    }
    const int days = answer.marked.due_in_days;
    const QString soon = days == 1 ? tr("Due again tomorrow") : tr("Due again today");
    return Wording::facts({given, days > 1 ? tr("Due again in %L1 days").arg(days) : soon});
}

} // namespace pairlez::qt
