#pragma once

#include "client/qt/sound/speech.hpp"
#include "proto/lesson_view.hpp"

#include <QCoreApplication>
#include <QDialog>

namespace pairlez::qt {

/// What a pupil has learnt, at the end of a lesson. It opens itself.
class SummaryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SummaryDialog)

public:
    SummaryDialog(QWidget* parent, const proto::LessonSummary& summary, Speech& speech);
};

} // namespace pairlez::qt
