#pragma once

#include "client/qt/connection/server_connection.hpp"
#include "client/qt/recall/recall_run.hpp"
#include "client/qt/recall/words_met.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/widgets/read_only_table.hpp"

namespace pairlez::qt {

/// What a pupil sees between games: their last result, the standings, and what happens next.
class PupilPage : public Page {
    Q_OBJECT

public:
    PupilPage(ServerConnection& connection, Speech& speech);

    void refresh() override;

    static void ask_to_leave(QWidget* parent, bool is_guest, const std::function<void()>& leave);

Q_SIGNALS:
    void recall_chosen(const pairlez::qt::RecallPlan& plan);
    void study_chosen(const pairlez::proto::StudyStart& start);

private:
    QString headline(const proto::LessonView& lesson) const;
    void show_words(const proto::LessonView& lesson);
    void show_todays_words(const proto::LessonView& lesson);
    void show_standings(const proto::LessonView& lesson);

    ServerConnection& connection_;
    Speech& speech_;
    std::optional<GameId> words_of_;
    std::optional<std::string> words_version_;
    QLabel* headline_;
    QLabel* about_;
    QLabel* next_;
    QPushButton* play_;
    QBoxLayout* panels_;
    QWidget* words_panel_ = nullptr;
    QWidget* today_panel_ = nullptr;
    QLabel* teams_;
    ReadOnlyTable* standings_ = new ReadOnlyTable("standings");
    QWidget* standings_panel_;
};

} // namespace pairlez::qt
