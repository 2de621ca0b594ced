#pragma once

#include "client/qt/recall/recall_run.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/widgets/combo_box.hpp"

#include <QLabel>
#include <QPushButton>

namespace pairlez::qt {

/// What a pupil can do between lessons: their assignments, the words that are due, and a game.
class AssignmentsPage : public Page {
    Q_OBJECT

public:
    AssignmentsPage(WindowSession& session, ServerConnection& connection);

Q_SIGNALS:
    void study_chosen(const pairlez::proto::StudyStart& start);
    void recall_chosen(const pairlez::qt::RecallPlan& plan);

private:
    void show_exercises(const std::vector<proto::ExerciseWork>& exercises);
    void offer_lesson(std::optional<std::string> code);
    void show_today(const proto::Today& today);
    QWidget* make_tile(const proto::Exercise& exercise, const proto::Work& work);
    static QString standing(const proto::Exercise& exercise, const proto::Work& work);
    void begin(const proto::Exercise& exercise);
    void play(const SetId& set, std::optional<int> pairs);

    WindowSession& session_;
    UserId user_;
    QBoxLayout* tiles_;
    QLabel* due_;
    QPushButton* review_;
    QPushButton* join_ = nullptr;
    std::optional<std::string> lesson_;
    ComboBox* sets_ = new ComboBox("pupil_set");
    ComboBox* opponent_ = new ComboBox("pupil_opponent");
};

} // namespace pairlez::qt
