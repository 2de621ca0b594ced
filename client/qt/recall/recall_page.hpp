#pragma once

#include "client/qt/recall/question_page.hpp"
#include "client/qt/recall/recall_run.hpp"

namespace pairlez::qt {

/// A recall check for whoever is signed in on `connection`, taken up wherever `run` has got to.
class RecallPage : public QuestionPage {
    Q_OBJECT

public:
    RecallPage(ServerConnection& connection, std::shared_ptr<RecallRun> run, Profile& profile, Sounds& sounds,
               Speech& speech);

private:
    QWidget* make_styles();
    proto::AnswerStyle answer_style() const;

    void send() override;
    void give_up_request() override;
    void take_mark(const proto::Marked& marked);
    void overrule();

    void show_step();
    void show_question();
    void show_summary();

    std::shared_ptr<RecallRun> run_;
    Profile& profile_;
    bool is_paused_;
    QWidget* styles_ = nullptr;
};

} // namespace pairlez::qt
