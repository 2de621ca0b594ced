#include "client/qt/recall/question_page.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/recall/recall_views.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QKeyEvent>

namespace pairlez::qt {

QuestionPage::QuestionPage(ServerConnection& connection, Sounds& sounds, Speech& speech)
    : connection_(&connection), sounds_(sounds), speech_(speech),
      stop_(ui::button(tr("Stop"), "stop", [this] { Q_EMIT finished(); })), tools_(ui::box(ui::row({stop_}, 24))),
      problem_(ui::paragraph("", "doubt", "problem")), middle_(ui::column({problem_}, 8)) {
    connect(&connection, &ServerConnection::changed, this, [this] { send(); });
    sounds.prepare();
    speech.prepare();
}

void QuestionPage::set_heading(const QString& title, const QString& about, QWidget* tools) {
    if (tools != nullptr) {
        qobject_cast<QBoxLayout*>(tools_->layout())->insertWidget(0, tools);
    }
    const QString whose = Wording::facts({qs(connection_->client().user().value_or(User()).name), about});
    QBoxLayout* heading = ui::column({ui::one_line(title, "title"), ui::one_line(whose, "muted", "recall_about")}, 0);
    QWidget* middle = ui::box(middle_);
    middle->setFixedWidth(700);
    fill_with(ui::column({ui::row({{heading, 1}, tools_}, 24), {ui::row({ui::stretch, middle, ui::stretch}), 1}}));
    problem_->hide();
}

void QuestionPage::take_failure(const Error& error) {
    if (error.code == ErrorCode::disconnected) {
        ui::say(problem_, tr("The link is down. This carries on from here when it is back."));
    } else {
        ui::say(problem_, sentence_for(error));
        give_up_request();
    }
}

void QuestionPage::show_waiting() {
    show_card(ui::column({ui::label(tr("Choosing your words…"), "muted")}), stop_);
}

void QuestionPage::offer_to_try_again() {
    QPushButton* again = ui::button(tr("Try again"), "try_again", [this] { send(); });
    show_card(ui::row({{ui::label(tr("Your words could not be fetched.")), 1}, again}), again);
}

void QuestionPage::show_verdict(QBoxLayout* question, const MarkedAnswer& answer, const QString& outlook, bool is_last,
                                const std::function<void()>& go_on, const std::function<void()>& overrule) {
    QPushButton* next = ui::button(is_last ? tr("Finish") : tr("Next word"), "next", go_on, "primary");
    QBoxLayout* buttons = ui::row({ui::stretch, next});
    if (answer.marked.can_overrule.value_or(false)) {
        buttons->insertWidget(0, ui::button(tr("I was right"), "overrule", overrule));
    }
    question->addWidget(RecallViews::verdict(answer, outlook, speech_));
    question->addLayout(buttons);
    show_card(question, next);
}

void QuestionPage::sound_verdict(const MarkedAnswer& answer) {
    sounds_.play(cue_of(answer.marked.mark));
    speech_.offer(answer.expected());
}

void QuestionPage::show_card(QLayout* content, QWidget* focus, bool is_summary) {
    tools_->setHidden(is_summary);
    QFrame* panel = ui::panel(content);
    // The longest words need more room than a small window has.
    const bool fills_page = content->expandingDirections().testFlag(Qt::Vertical);
    QWidget* card = is_summary && fills_page ? panel : ui::scroller(ui::column({panel, ui::stretch}, 0));
    middle_->addWidget(card, 1);
    card->show();
    setFocusProxy(focus);
    focus->setFocus();
    if (QWidget* old = std::exchange(card_, card)) {
        old->hide();
        old->deleteLater(); // This call may have come from one of its buttons.
    }
}

void QuestionPage::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape && !stop_->isHidden() ? Q_EMIT finished() : Page::keyPressEvent(event);
}

} // namespace pairlez::qt
