#pragma once

#include "client/qt/session/session.hpp"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace pairlez::qt {

/// Takes a pupil into a lesson, by their own code or as a guest. It opens itself, and closes once they are in.
class JoinLessonDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(JoinLessonDialog)

public:
    /// `lesson` is its code, after an address if it is on another server. It may be empty.
    JoinLessonDialog(QWidget* parent, Session& session, const QString& lesson);

private:
    void join(bool as_guest);

    Session& session_;
    QLineEdit* lesson_ = new QLineEdit;
    QLineEdit* code_ = new QLineEdit;
    QLabel* problem_;
};

} // namespace pairlez::qt
