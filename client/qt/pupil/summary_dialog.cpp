#include "client/qt/pupil/summary_dialog.hpp"

#include "client/qt/pupil/word_list.hpp"

namespace pairlez::qt {

SummaryDialog::SummaryDialog(QWidget* parent, const proto::LessonSummary& summary, Speech& speech) : QDialog(parent) {
    setObjectName("lesson_summary");
    const auto learnt = static_cast<int>(summary.learnt.size());
    const QString headline =
        learnt > 0 ? tr("Today you learnt %Ln words", nullptr, learnt) : tr("The lesson has ended");
    QStringList facts;
    if (summary.games > 0) {
        facts << tr("Pairs found: %L1").arg(summary.points);
    }
    for (const auto& [exercise, work] : summary.checks) {
        facts << tr("Check: %1").arg(Wording::marks(exercise, work));
    }
    QBoxLayout* lists = ui::row({}, 16);
    const auto add_list = [&](const QString& title, const std::vector<proto::LessonWord>& words, const char* name) {
        if (!words.empty()) {
            QWidget* list = lesson_word_list(words, speech, name);
            list->setMinimumSize(330, std::min(330, 64 * static_cast<int>(words.size())));
            lists->addLayout(ui::column({ui::label(title, "heading"), {list, 1}}, 8), 1);
        }
    };
    add_list(tr("You knew these"), summary.learnt, "learnt_words");
    add_list(tr("Look at these again"), summary.to_practise, "words_to_practise");
    QPushButton* done = ui::button(tr("Done"), "close_summary", [this] { accept(); }, "primary");
    ui::fill_dialog(this, tr("The lesson has ended"),
                    ui::column({ui::column({ui::label(headline, "title", "summary_headline"),
                                            ui::paragraph(Wording::facts(facts), "muted", "summary_facts")},
                                           2),
                                {lists, 1},
                                ui::row({ui::stretch, done})},
                               16));
    done->setDefault(true);
    open();
    done->setFocus();
}

} // namespace pairlez::qt
