#include "client/qt/lesson/join_dialog.hpp"

#include "client/qt/widgets/ui.hpp"
#include "client/qt/wording.hpp"
#include "common/room_code.hpp"

namespace pairlez::qt {

JoinLessonDialog::JoinLessonDialog(QWidget* parent, Session& session, const QString& lesson)
    : QDialog(parent), session_(session), problem_(ui::paragraph("", "error", "problem")) {
    lesson_->setObjectName("lesson");
    lesson_->setText(lesson);
    lesson_->setPlaceholderText("192.0.2.10 XW4DH");
    code_->setObjectName("pupil_code");
    code_->setPlaceholderText("K7QM3-XW4DH");
    QPushButton* with_code = ui::button(tr("Join"), "join_with_code", [this] { join(false); }, "primary");
    QBoxLayout* content =
        ui::column({ui::label(tr("Join a lesson"), "heading"),
                    ui::field(tr("The address and lesson code, from the board"), lesson_),
                    ui::field(tr("Your own code, from your slip"), code_), problem_,
                    ui::row({ui::stretch, ui::button(tr("Cancel"), "cancel", [this] { reject(); }), with_code})},
                   14);
    if (const Connection* active = session.active(); active != nullptr && active->client().user()) {
        const QString name = Wording::isolated(qs(active->client().user()->name));
        content->addWidget(
            ui::button(tr("I have no code: join as %1").arg(name), "join_as_guest", [this] { join(true); }));
    }
    ui::fill_dialog(this, tr("Join a lesson"), content);
    problem_->hide();
    with_code->setDefault(true);

    connect(&session, &Session::join_failed, this, [this](const QString& why) { ui::say(problem_, why); });
    connect(&session, &Session::changed, this, [this] {
        if (session_.is_in_lesson()) {
            accept();
        }
    });
    connect(this, &QDialog::rejected, &session, &Session::cancel_joining);
    open();
    (lesson.isEmpty() ? lesson_ : code_)->setFocus();
}

void JoinLessonDialog::join(bool as_guest) {
    const auto place = client::parse_destination(lesson_->text().toStdString());
    const std::string code = as_guest ? "" : tidy_pupil_code(code_->text().toStdString());
    if (!place || !looks_like_lesson_code(place->room_code)) {
        ui::say(problem_, tr("Type the address, a space, and the five characters of the lesson code."));
        lesson_->setFocus();
    } else if (!as_guest && code.size() != pupil_code_length) {
        ui::say(problem_, tr("Your own code has ten letters and digits. Check it against your slip."));
        code_->setFocus();
    } else {
        problem_->hide();
        session_.join_lesson(*place, code);
    }
}

} // namespace pairlez::qt
