#pragma once

#include "proto/exercises.hpp"
#include "proto/scores.hpp"

namespace pairlez::proto {

struct LessonRow {
    std::string code;
    std::optional<ClassId> class_;
    std::optional<std::string> class_name;
    std::string set_name; ///< Of the latest set that it used.
    std::string language;
    Millis created_at{};
    bool open = false;
    int attended = 0;
    int rounds = 0;
    int chances = 0;
    int recalls = 0;
    SetId set;
    std::string teacher;
};
BOOST_DESCRIBE_STRUCT(LessonRow, (),
                      (code, class_, class_name, set_name, language, created_at, open, attended, rounds, chances,
                       recalls, set, teacher))

struct LessonRows {
    std::vector<LessonRow> lessons;
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(LessonRows, (), (lessons, next))

struct LessonList : Paged {
    static constexpr RequestType type{"lesson.list", Access::teachers, Lane::slow};
    using Reply = LessonRows;
    std::optional<ClassId> class_;
};
BOOST_DESCRIBE_STRUCT(LessonList, (Paged), (class_))

struct MixUp {
    std::string text;
    int times = 0;
};
BOOST_DESCRIBE_STRUCT(MixUp, (), (text, times))

struct ReportWord : WordRow {
    std::vector<MixUp> mix_ups; ///< The commonest first.
};
BOOST_DESCRIBE_STRUCT(ReportWord, (WordRow), (mix_ups))

struct ReportCell {
    int word = 0; ///< An index into the report's words.
    int chances = 0;
    int recalls = 0;
};
BOOST_DESCRIBE_STRUCT(ReportCell, (), (word, chances, recalls))

struct ReportPupil {
    UserId id;
    std::string name;
    int games = 0;
    int points = 0;
    int chances = 0;
    int recalls = 0;
    std::vector<ReportCell> words; ///< Those that they had a chance at.
};
BOOST_DESCRIBE_STRUCT(ReportPupil, (), (id, name, games, points, chances, recalls, words))

struct Report {
    LessonRow lesson;
    std::vector<ReportPupil> pupils;
    std::vector<ReportWord> words; ///< Hardest first.
    std::vector<MarkSheet> checks; ///< Oldest first.
};
BOOST_DESCRIBE_STRUCT(Report, (), (lesson, pupils, words, checks))

struct LessonReport {
    static constexpr RequestType type{"lesson.report", Access::teachers, Lane::slow};
    using Reply = Report;
    std::string code;
};
BOOST_DESCRIBE_STRUCT(LessonReport, (), (code))

} // namespace pairlez::proto
