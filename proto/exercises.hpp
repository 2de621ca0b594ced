#pragma once

#include "common/words/word_set.hpp"
#include "proto/exports.hpp"
#include "proto/reviews.hpp"

/// An exercise is whatever a teacher gets marks from: a check in a lesson, or an assignment.
namespace pairlez::proto {

BOOST_DEFINE_ENUM_CLASS(Goal, learn, games, test, check)

struct Exercise {
    ExerciseId id;
    Goal goal = Goal::learn;
    std::optional<std::string> code;   ///< An assignment's.
    std::optional<std::string> lesson; ///< A check's.
    std::optional<ClassId> class_;
    std::optional<std::string> class_name;
    SetId set;
    std::string set_name;
    std::string language;
    bool set_is_gone = false;
    int target = 0;                   ///< Words, or games.
    std::optional<int> pairs;         ///< The smallest board that counts as a game.
    std::optional<AnswerStyle> style; ///< Of a test or a check.
    Millis created_at{};
    std::optional<Millis> due_at;
    bool open = false; ///< Whether an assignment still takes work.
};
BOOST_DESCRIBE_STRUCT(Exercise, (),
                      (id, goal, code, lesson, class_, class_name, set, set_name, language, set_is_gone, target, pairs,
                       style, created_at, due_at, open))

/// `overdue` is unfinished after the due date, and `late` was finished after it.
BOOST_DEFINE_ENUM_CLASS(WorkState, not_started, started, overdue, done, late)

/// What one pupil has done of an exercise. A word counts once, by its first answer.
struct Work {
    WorkState state = WorkState::not_started;
    int answered = 0;
    int right = 0;
    int nearly = 0;
    int progress = 0; ///< Towards the target.
    int percent = 0;
    std::optional<Millis> done_at;
};
BOOST_DESCRIBE_STRUCT(Work, (), (state, answered, right, nearly, progress, percent, done_at))

struct PupilWork : Work {
    UserId id;
    std::string name;
};
BOOST_DESCRIBE_STRUCT(PupilWork, (Work), (id, name))

struct ClassAnswer {
    std::string text;
    int times = 0;
    Mark mark = Mark::wrong; ///< Before any accepting.
    bool accepted = false;
};
BOOST_DESCRIBE_STRUCT(ClassAnswer, (), (text, times, mark, accepted))

struct MarkedWord {
    int number = 0; ///< Its place in the exercise.
    WordFace prompt;
    WordFace answer;
    int right = 0;
    int nearly = 0;
    int wrong = 0;
    std::vector<ClassAnswer> given; ///< Those that were not right, the commonest first.
};
BOOST_DESCRIBE_STRUCT(MarkedWord, (), (number, prompt, answer, right, nearly, wrong, given))

struct MarkSheet {
    Exercise exercise;
    std::vector<PupilWork> pupils;
    std::vector<MarkedWord> words; ///< Those that anyone has answered, hardest first.
};
BOOST_DESCRIBE_STRUCT(MarkSheet, (), (exercise, pupils, words))

struct OneAssignment {
    Exercise assignment;
};
BOOST_DESCRIBE_STRUCT(OneAssignment, (), (assignment))

/// The words of a test or a check, and how they are answered.
struct TestPlan {
    std::optional<std::vector<WordPair>> words;
    std::optional<int> size; ///< That many of the words, or of the set's.
    std::optional<AnswerStyle> style;
};
BOOST_DESCRIBE_STRUCT(TestPlan, (), (words, size, style))

struct AssignmentCreate : TestPlan {
    static constexpr RequestType type{"assignment.create", Access::teachers, Lane::slow};
    using Reply = OneAssignment;
    ClassId class_;
    SetId set;
    Millis due_at{};
    std::optional<Goal> goal;
    std::optional<int> games;
};
BOOST_DESCRIBE_STRUCT(AssignmentCreate, (TestPlan), (class_, set, due_at, goal, games))

struct AssignmentUpdate {
    static constexpr RequestType type{"assignment.update", Access::teachers, Lane::slow};
    using Reply = OneAssignment;
    ExerciseId assignment;
    std::optional<Millis> due_at;
    std::optional<bool> open;
};
BOOST_DESCRIBE_STRUCT(AssignmentUpdate, (), (assignment, due_at, open))

struct AssignmentRow : Exercise {
    std::string teacher;
    int pupils = 0;
    int started = 0; ///< With those who are done.
    int done = 0;
};
BOOST_DESCRIBE_STRUCT(AssignmentRow, (Exercise), (teacher, pupils, started, done))

struct AssignmentRows {
    std::vector<AssignmentRow> assignments;
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(AssignmentRows, (), (assignments, next))

struct AssignmentList : Paged {
    static constexpr RequestType type{"assignment.list", Access::teachers, Lane::slow};
    using Reply = AssignmentRows;
};
BOOST_DESCRIBE_STRUCT(AssignmentList, (Paged), ())

struct AssignmentReport {
    static constexpr RequestType type{"assignment.report", Access::teachers, Lane::slow};
    using Reply = MarkSheet;
    ExerciseId assignment;
};
BOOST_DESCRIBE_STRUCT(AssignmentReport, (), (assignment))

/// Makes an answer right for everyone who has given it or will, or takes that back.
struct ExerciseAccept {
    static constexpr RequestType type{"exercise.accept", Access::teachers, Lane::slow};
    using Reply = MarkSheet;
    ExerciseId exercise;
    int number = 0; ///< A MarkedWord's.
    std::string answer;
    std::optional<bool> accepted;
};
BOOST_DESCRIBE_STRUCT(ExerciseAccept, (), (exercise, number, answer, accepted))

struct ExerciseDelete {
    static constexpr RequestType type{"exercise.delete", Access::teachers, Lane::slow};
    using Reply = Done;
    ExerciseId exercise;
};
BOOST_DESCRIBE_STRUCT(ExerciseDelete, (), (exercise))

struct ExerciseWork {
    Exercise exercise;
    Work work;
};
BOOST_DESCRIBE_STRUCT(ExerciseWork, (), (exercise, work))

struct OwnExercises {
    std::vector<ExerciseWork> exercises; ///< Newest first.
    std::optional<std::string> lesson;   ///< The code of one that is open for their class, and that they are not in.
};
BOOST_DESCRIBE_STRUCT(OwnExercises, (), (exercises, lesson))

/// A pupil's assignments and marks.
struct ExerciseList {
    static constexpr RequestType type{"exercise.list", Access::pupils, Lane::slow};
    using Reply = OwnExercises;
    std::optional<UserId> pupil; ///< For their teacher to name. Without it, the caller.
};
BOOST_DESCRIBE_STRUCT(ExerciseList, (), (pupil))

struct GradeCell : Work {
    int column = 0; ///< An index into the gradebook's exercises.
};
BOOST_DESCRIBE_STRUCT(GradeCell, (Work), (column))

struct GradeRow {
    UserId id;
    std::string name;
    std::vector<GradeCell> cells; ///< For the exercises that they have begun.
};
BOOST_DESCRIBE_STRUCT(GradeRow, (), (id, name, cells))

struct Gradebook {
    std::string class_name;
    std::vector<Exercise> exercises; ///< Newest first.
    std::vector<GradeRow> pupils;    ///< In register order.
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(Gradebook, (), (class_name, exercises, pupils, next))

struct GradebookGet : Paged {
    static constexpr RequestType type{"gradebook.get", Access::teachers, Lane::slow};
    using Reply = Gradebook;
    ClassId class_;
};
BOOST_DESCRIBE_STRUCT(GradebookGet, (Paged), (class_))

struct GradebookExport : PlayerClock {
    static constexpr RequestType type{"gradebook.export", Access::teachers, Lane::slow};
    using Reply = FileText;
    ClassId class_;
    std::optional<std::string> locale;
    std::optional<std::vector<std::string>> labels;
    std::optional<bool> detailed; ///< Adds columns for right, nearly right and late.
};
BOOST_DESCRIBE_STRUCT(GradebookExport, (PlayerClock), (class_, locale, labels, detailed))

} // namespace pairlez::proto
