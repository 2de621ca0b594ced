#pragma once

#include "proto/exercises.hpp"
#include "server/app/ports/learning_tables.hpp"

#include <map>

/// The tables of checks and assignments, and of their marks. See tables.hpp.
namespace pairlez::app {

/// The store's own short name for an exercise.
enum class ExerciseKey : std::int64_t {};

struct ExerciseRecord : proto::Exercise {
    ExerciseKey key{};
    UserId teacher;
    int set_revision = 0; ///< The one that its words are spelt as.
    std::string from;
    std::string to;
    Millis closes_at{};
};

struct ExerciseWord {
    int number = 0;
    KnownWord word;
};

/// An assignment that a pupil may work on.
struct OpenAssignment {
    SetId set;
    Millis closes_at{};
};
using OpenAssignments = std::multimap<UserId, OpenAssignment>;

/// Each function that takes `now` uses it to tell which assignments are open.
class ExerciseTable {
public:
    virtual ~ExerciseTable() = default;

    virtual void add(const ExerciseRecord& exercise, std::span<const KnownWord> words) = 0;
    virtual void set_dates(ExerciseKey exercise, Millis due_at, Millis closes_at) = 0;
    virtual void remove(ExerciseKey exercise) = 0;

    virtual std::optional<ExerciseRecord> find(const ExerciseId& id, Millis now) = 0;
    virtual std::optional<ExerciseRecord> with_code(const std::string& code, Millis now) = 0;
    virtual std::vector<ExerciseWord> words(const ExerciseRecord& exercise) = 0;

    /// Takes the words as that revision of the set spells them. Any other word goes, with its marks.
    virtual void follow_set(ExerciseKey exercise, const SetSummary& set, std::span<const ExerciseWord> words) = 0;

    /// Oldest first.
    virtual std::vector<ExerciseRecord> checks_of(const std::string& lesson) = 0;

    /// Newest first, without the checks that nobody answered.
    virtual Rows<ExerciseRecord> of_class(const ClassId& id, Page page, Millis now) = 0;

    /// Newest first: their class's assignments, and whatever else they have worked on.
    virtual std::vector<ExerciseRecord> of_pupil(const UserId& pupil, int most, Millis now) = 0;

    /// Newest first. Without a teacher, everyone's.
    virtual Rows<proto::AssignmentRow> assignments(const std::optional<UserId>& teacher, Page page, Millis now) = 0;

    virtual int count(const ClassId& id) = 0;
    virtual int count_open(const ClassId& id, Millis now) = 0;
    virtual OpenAssignments open_to_pupils(Millis now) = 0;

    /// Of the pupils who have neither a lesson nor an assignment to be signed in for.
    virtual void revoke_idle_pupils_tokens(Millis now) = 0;
};

struct FirstAnswer {
    std::string answer;
    Mark mark = Mark::wrong;
    std::string review; ///< Its id in the user's log.
};

/// The sums behind a proto::Work.
struct WorkDone {
    int answered = 0;
    int right = 0;
    int nearly = 0;
    int progress = 0;
    Millis worked_at{}; ///< When `progress` last grew.
};

/// Answers to one word that differ only in case or spacing.
struct AnswerCount {
    int number = 0; ///< The word's.
    proto::ClassAnswer answer;
};

class MarkTable {
public:
    virtual ~MarkTable() = default;

    /// Keeps the first that is given for a word.
    virtual void add(ExerciseKey exercise, int number, const UserId& user, const FirstAnswer& answer, Millis now) = 0;

    /// Counts towards each of the pupil's open assignments to learn that word. Without a `review`, the answer is a
    /// later try, which can only make the word known.
    virtual void note_practice(const UserId& user, rules::WordId word, const FirstAnswer& answer, bool is_typed,
                               Millis now) = 0;

    /// By the words' numbers, and as they stand after any accepting.
    virtual std::map<int, FirstAnswer> answers(ExerciseKey exercise, const UserId& user) = 0;
    virtual std::vector<int> known(ExerciseKey exercise, const UserId& user) = 0;

    /// The commonest first.
    virtual std::vector<AnswerCount> all_answers(ExerciseKey exercise) = 0;

    virtual bool is_accepted(ExerciseKey exercise, int number, const std::string& answer) = 0;

    /// Gives the answers that it concerns, with the marks that they now have.
    virtual std::map<UserId, FirstAnswer> set_accepted(ExerciseKey exercise, int number, const std::string& answer,
                                                       bool is_accepted) = 0;

    virtual std::map<UserId, WorkDone> work(ExerciseKey exercise) = 0;
    virtual std::optional<WorkDone> work(ExerciseKey exercise, const UserId& user) = 0;
};

/// A pupil's state and mark.
proto::Work work_on(const proto::Exercise& exercise, const std::optional<WorkDone>& begun, Millis now);

} // namespace pairlez::app
