#include "client/qt/recall/recall_views.hpp"

#include "client/qt/media/picture_view.hpp"

#include "client/qt/recall/word_tile.hpp"
#include "common/base/enum_names.hpp"

#include <QProgressBar>

namespace pairlez::qt {
namespace {

/// The only label with markup. The letters that differ get `style`, and every letter is escaped.
QLabel* marked_letters(const std::vector<Letters>& word, const char* name, const QString& style) {
    QString plain;
    QString markup;
    for (const Letters& letters : word) {
        plain += qs(letters.text);
        markup += QString("<span style='white-space: pre-wrap; %1'>%2</span>")
                      .arg(letters.differs ? style : "", qs(letters.text).toHtmlEscaped());
    }
    QLabel* label = ui::paragraph(markup, "heading", name);
    label->setTextFormat(Qt::RichText);
    label->setAccessibleName(plain);
    return label;
}

QLayout* comparison(const proto::Comparison& letters) {
    const theme::Colours& colours = theme::colours();
    const auto style = [&](const QColor& ground, const char* line) {
        return QString("color: %1; background: %2; text-decoration: %3")
            .arg(colours.surface.name(), ground.name(), line);
    };
    return ui::row(
        {marked_letters(letters.given, "given_letters", style(colours.bad, "line-through")), ui::label("→", "muted"),
         marked_letters(letters.expected, "expected_letters", style(colours.good, "underline")), ui::stretch});
}

} // namespace

QLayout* RecallViews::place(const QString& caption, int done, int count) {
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setRange(0, count);
    progress->setValue(done);
    return ui::row({ui::label(caption, "caption", "place"), {progress, 1}});
}

QLayout* RecallViews::spoken_line(const WordFace& word, const char* name, Speech& speech) {
    constexpr qsizetype longest_in_large_type = 60;
    const QString text = qs(word.text);
    QBoxLayout* line =
        ui::row({{ui::paragraph(text, text.size() > longest_in_large_type ? "heading" : "title", name), 1},
                 new SpeakButton(speech, word)});
    if (word.image) {
        line->insertWidget(0, new PictureView(speech.media(), *word.image, {128, 104}));
    }
    return line;
}

QLayout* RecallViews::prompt(const proto::Question& question, Speech& speech) {
    QLabel* task = ui::one_line(tr("What is this in %1?").arg(Wording::language(question.answer_lang)), "muted");
    return ui::column({task, spoken_line(question.prompt, "prompt", speech)}, 0);
}

QLayout* RecallViews::remarks(const std::optional<std::string>& example, const std::optional<std::string>& note) {
    QBoxLayout* lines = ui::column({}, 2);
    if (example) {
        lines->addWidget(ui::paragraph(qs(*example), "", "example"));
    }
    if (note) {
        lines->addWidget(ui::paragraph(qs(*note), "muted", "remark"));
    }
    return lines;
}

QWidget* RecallViews::verdict(const MarkedAnswer& answer, const QString& outlook, Speech& speech) {
    const proto::Marked& marked = answer.marked;
    QBoxLayout* lines = ui::column({mark(answer), spoken_line(answer.expected(), "expected", speech)}, 4);
    if (marked.letters && marked.mark != Mark::right) {
        lines->addLayout(comparison(*marked.letters));
    }
    lines->addLayout(remarks(marked.example, marked.note));
    lines->addWidget(ui::paragraph(Wording::facts({given(answer), outlook}), "muted", "note"));
    QFrame* verdict = ui::panel(lines, 18, name_of(marked.mark));
    verdict->setObjectName("verdict");
    return verdict;
}

QString RecallViews::due_again(const proto::Marked& marked) {
    const int days = marked.due_in_days;
    const QString soon = days == 1 ? tr("Due again tomorrow") : tr("Due again today");
    return days > 1 ? tr("Due again in %L1 days").arg(days) : soon;
}

QString RecallViews::total(std::span<const MarkedAnswer> answers) {
    const auto count = [&](Mark mark) {
        return std::ranges::count(answers, mark, [](const MarkedAnswer& answer) { return answer.marked.mark; });
    };
    const QString right = tr("%1 of %2 right").arg(count(Mark::right)).arg(answers.size());
    return count(Mark::nearly) > 0 ? tr("%1, and %2 nearly").arg(right).arg(count(Mark::nearly)) : right;
}

QWidget* RecallViews::word_list(std::span<const MarkedAnswer> answers, Speech& speech) {
    QBoxLayout* tiles = ui::column({}, 8);
    for (const Mark each : {Mark::wrong, Mark::nearly, Mark::right}) {
        for (const MarkedAnswer& answer : answers) {
            if (answer.marked.mark == each) {
                QLabel* lead = mark(answer);
                lead->setFixedWidth(124);
                tiles->addWidget(word_tile(Wording::pair(answer.question.prompt.text, answer.marked.expected),
                                           given(answer), speech, answer.expected(), lead));
            }
        }
    }
    tiles->addStretch();
    return ui::scroller(tiles);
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

QString RecallViews::given(const MarkedAnswer& answer) {
    if (answer.marked.mark == Mark::right || answer.given.text.empty()) {
        return {};
    }
    return (answer.given.style == proto::AnswerStyle::typing ? tr("You wrote “%1”") : tr("You answered “%1”"))
        .arg(Wording::isolated(qs(answer.given.text)));
}

} // namespace pairlez::qt
