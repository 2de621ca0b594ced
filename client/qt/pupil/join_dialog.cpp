#include "client/qt/pupil/join_dialog.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/game/room_code.hpp"

namespace pairlez::qt {

JoinLessonDialog::JoinLessonDialog(QWidget* parent, WindowSession& session, const QString& lesson,
                                   const QString& pupil_code)
    : QDialog(parent), session_(session), problem_(ui::paragraph("", "error", "problem")) {
    lesson_->setObjectName("lesson");
    lesson_->setText(lesson);
    lesson_->setPlaceholderText("192.0.2.10 XW4DH");
    code_->setObjectName("pupil_code");
    code_->setPlaceholderText("K7QM3-XW4DH");
    code_->setText(pupil_code);
    name_->setObjectName("pupil_name");
    QPushButton* enter = ui::button(tr("Join"), "enter_lesson", [this] { join(); }, "primary");
    ui::fill_dialog(
        this, tr("Join a lesson"),
        ui::column({ui::label(tr("Join a lesson"), "heading"),
                    ui::field(tr("The address and lesson code, from the board"), lesson_),
                    ui::paragraph(tr("For your assignments, the address alone will do."), "caption"),
                    ui::field(tr("Your own code, from your slip"), code_),
                    ui::field(tr("Or your name, if you have no code"), name_), problem_,
                    ui::row({ui::stretch, ui::button(tr("Cancel"), "cancel", [this] { reject(); }), enter})},
                   14));
    problem_->hide();
    enter->setDefault(true);

    connect(&session, &WindowSession::join_failed, this, [this](const QString& why) { ui::say(problem_, why); });
    connect(&session, &WindowSession::changed, this, [this] {
        if (session_.is_in_lesson()) {
            accept();
        }
    });
    connect(this, &QDialog::rejected, &session, &WindowSession::cancel_joining);
    open();
    (lesson.isEmpty() ? lesson_ : code_)->setFocus();
}

void JoinLessonDialog::join() {
    if (looks_like_pupil_code(name_->text().toStdString())) {
        code_->setText(name_->text().trimmed());
        name_->clear();
    }
    const std::string code = tidy_pupil_code(code_->text().toStdString());
    const std::string typed = lesson_->text().trimmed().toStdString();
    const auto place = typed.empty() ? client::Destination() : client::parse_destination(typed);
    const Result<std::string> name = checked_name(name_->text().toStdString());
    // With a pupil's code the server finds their lesson, or their assignments.
    if (!place || (place->room_code.empty() ? code.empty() : !looks_like_lesson_code(place->room_code))) {
        refuse(tr("Type the address, a space, and the five characters of the lesson code."), lesson_);
    } else if (code.empty() && name_->text().trimmed().isEmpty()) {
        refuse(tr("Type your own code, or your name."), code_);
    } else if (code.empty() && !name) {
        refuse(sentence_for(name.error()), name_);
    } else if (!code.empty() && code.size() != pupil_code_length) {
        refuse(tr("Your own code has ten letters and digits. Check it against your slip."), code_);
    } else if (!session_.is_joining()) {
        problem_->hide();
        session_.join_lesson(*place, code, name ? *name : "");
    }
}

void JoinLessonDialog::refuse(const QString& why, QLineEdit* at_fault) {
    ui::say(problem_, why);
    at_fault->setFocus();
}

} // namespace pairlez::qt
