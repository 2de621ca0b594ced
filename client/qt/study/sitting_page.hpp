#pragma once

#include "client/qt/recall/question_page.hpp"
#include "client/qt/study/sitting_run.hpp"

namespace pairlez::qt {

/// Shows the steps of a sitting, which the server chooses and marks.
class SittingPage : public QuestionPage {
    Q_OBJECT

public:
    SittingPage(ServerConnection& connection, std::shared_ptr<SittingRun> run, StudyMode mode, Sounds& sounds,
                Speech& speech);

Q_SIGNALS:
    void study_chosen(const proto::StudyStart& start);
    void game_chosen(const proto::GameOffer& game);

private:
    void send() override;
    void give_up_request() override;
    void answer(std::optional<std::string> text, std::optional<Mark> grade = {});
    void take_turn(const proto::StudyTurn& turn);
    void overrule();

    void show_next();
    QBoxLayout* start_card() const;
    void show_step(const proto::StudyStep& step);
    void show_new_word(const proto::StudyStep& step);
    QLayout* make_prompt(const proto::StudyStep& step);
    void show_answered(const MarkedAnswer& answered);
    void show_results(const proto::SittingView& sitting);
    QBoxLayout* make_ways_on(const proto::SittingView& sitting);

    std::shared_ptr<SittingRun> run_;
    bool may_play_; ///< In a lesson only the teacher starts games.
};

} // namespace pairlez::qt
