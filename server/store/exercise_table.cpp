#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

/// Reads a row that starts with all of `exercise_rows`.
template <class... More>
bool next_exercise(Query& query, app::ExerciseRecord& row, Millis now, More&... more) {
    const bool found =
        query.next(row.key, row.id, row.goal, row.code, row.lesson, row.class_, row.class_name, row.set, row.set_name,
                   row.set_revision, row.from, row.to, row.language, row.set_is_gone, row.target, row.pairs, row.style,
                   row.created_at, row.due_at, row.closes_at, row.teacher, more...);
    row.open = row.closes_at > now;
    return found;
}

std::vector<app::ExerciseRecord> all_exercises(Query query, Millis now) {
    std::vector<app::ExerciseRecord> rows;
    for (app::ExerciseRecord row; next_exercise(query, row, now);) {
        rows.push_back(row);
    }
    return rows;
}

std::optional<app::ExerciseRecord> first_exercise(Query query, Millis now) {
    app::ExerciseRecord row;
    return next_exercise(query, row, now) ? std::optional(row) : std::nullopt;
}

class SqlExerciseTable final : public app::ExerciseTable {
public:
    explicit SqlExerciseTable(Sql& sql) : sql_(sql) {}

    void add(const app::ExerciseRecord& row, std::span<const app::KnownWord> words) override {
        sql_.run("INSERT INTO exercises VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row.id,
                 row.goal, row.code, row.lesson, row.class_, row.set, row.set_name, row.set_revision, row.from, row.to,
                 row.language, row.target, row.pairs, row.style, row.created_at, row.due_at, row.closes_at);
        const std::int64_t key = sql_.last_rowid();
        for (int number = 0; const app::KnownWord& word : words) {
            sql_.run("INSERT INTO exercise_words VALUES (?, ?, ?, ?, ?)", key, number++, word.id(), word.term.text,
                     word.translation.text);
        }
    }

    void set_dates(app::ExerciseKey exercise, Millis due_at, Millis closes_at) override {
        sql_.run("UPDATE exercises SET due_at = ?, closes_at = ? WHERE number = ?", due_at, closes_at, exercise);
    }

    void remove(app::ExerciseKey exercise) override { sql_.run("DELETE FROM exercises WHERE number = ?", exercise); }

    std::optional<app::ExerciseRecord> find(const ExerciseId& id, Millis now) override {
        return first_exercise(sql_.query("SELECT * FROM exercise_rows WHERE id = ?", id), now);
    }

    std::optional<app::ExerciseRecord> with_code(const std::string& code, Millis now) override {
        return first_exercise(sql_.query("SELECT * FROM exercise_rows WHERE code = ?", code), now);
    }

    std::vector<app::ExerciseWord> words(const app::ExerciseRecord& exercise) override {
        auto query =
            sql_.query("SELECT position, term, translation FROM exercise_words WHERE exercise = ? ORDER BY position",
                       exercise.key);
        std::vector<app::ExerciseWord> words;
        app::ExerciseWord each{
            0, {{"", exercise.from}, {"", exercise.to, Side::translation}, exercise.language, exercise.set}};
        while (query.next(each.number, each.word.term.text, each.word.translation.text)) {
            words.push_back(each);
        }
        return words;
    }

    void follow_set(app::ExerciseKey exercise, const SetSummary& set,
                    std::span<const app::ExerciseWord> words) override {
        bool has_lost_words = false;
        for (const int number : sql_.column<int>("SELECT position FROM exercise_words WHERE exercise = ?", exercise)) {
            const auto kept = std::ranges::lower_bound(words, number, {}, &app::ExerciseWord::number);
            if (kept != words.end() && kept->number == number) {
                sql_.run(R"(UPDATE exercise_words SET word = ?, term = ?, translation = ?
                            WHERE exercise = ? AND position = ?)",
                         kept->word.id(), kept->word.term.text, kept->word.translation.text, exercise, number);
            } else {
                sql_.run("DELETE FROM exercise_words WHERE exercise = ? AND position = ?", exercise, number);
                has_lost_words = true;
            }
        }
        sql_.run(R"(UPDATE exercises SET set_name = ?, set_revision = ?, from_tag = ?, to_tag = ?, language = ?,
                                         target = iif(goal = 'games', target, ?)
                    WHERE number = ?)",
                 set.name, set.revision, set.from, set.to, set.language, words.size(), exercise);
        if (has_lost_words) {
            for (const UserId& user : sql_.column<UserId>("SELECT user FROM work WHERE exercise = ?", exercise)) {
                count_marks(sql_, exercise, user, std::nullopt);
            }
        }
    }

    std::vector<app::ExerciseRecord> checks_of(const std::string& lesson) override {
        return all_exercises(sql_.query("SELECT * FROM exercise_rows WHERE lesson = ? ORDER BY number", lesson), {});
    }

    app::Rows<app::ExerciseRecord> of_class(const ClassId& id, app::Page page, Millis now) override {
        auto query = sql_.query(R"(SELECT * FROM exercise_rows WHERE class = ? AND number < ?
                                     AND (lesson IS NULL OR EXISTS (SELECT 1 FROM work WHERE exercise = number))
                                   ORDER BY number DESC)",
                                id, page.before());
        app::Rows<app::ExerciseRecord> rows(page);
        for (app::ExerciseRecord row;
             next_exercise(query, row, now) && rows.add(static_cast<std::int64_t>(row.key), row);) {
        }
        return rows;
    }

    std::vector<app::ExerciseRecord> of_pupil(const UserId& pupil, int most, Millis now) override {
        return all_exercises(sql_.query(R"(SELECT * FROM exercise_rows
                                           WHERE number IN (SELECT exercise FROM work WHERE user = ?1
                                                            UNION SELECT number FROM pupils JOIN exercises USING (class)
                                                                  WHERE user = ?1 AND lesson IS NULL)
                                           ORDER BY number DESC LIMIT ?2)",
                                        pupil, most),
                             now);
    }

    app::Rows<proto::AssignmentRow> assignments(const std::optional<UserId>& teacher, app::Page page,
                                                Millis now) override {
        auto query = sql_.query(
            R"(SELECT e.*, name, (SELECT count(*) FROM pupils WHERE class = e.class),
                      (SELECT count(*) FROM work JOIN pupils USING (user) WHERE exercise = number AND class = e.class),
                      (SELECT count(*) FROM work JOIN pupils USING (user)
                       WHERE exercise = number AND class = e.class AND progress >= target)
               FROM exercise_rows AS e JOIN users ON users.id = teacher
               WHERE code IS NOT NULL AND number < ?2
                 AND (?1 IS NULL OR class IN (SELECT id FROM classes WHERE teacher = ?1 AND year IS NULL))
               ORDER BY number DESC)",
            teacher, page.before());
        app::Rows<proto::AssignmentRow> rows(page);
        app::ExerciseRecord exercise;
        for (proto::AssignmentRow row;
             !rows.next && next_exercise(query, exercise, now, row.teacher, row.pupils, row.started, row.done);) {
            static_cast<proto::Exercise&>(row) = exercise;
            rows.add(static_cast<std::int64_t>(exercise.key), row);
        }
        return rows;
    }

    int count(const ClassId& id) override {
        return sql_.value<int>("SELECT count(*) FROM exercises WHERE class = ?", id).value();
    }

    int count_open(const ClassId& id, Millis now) override {
        return sql_.value<int>("SELECT count(*) FROM exercises WHERE class = ? AND closes_at > ?", id, now).value();
    }

    app::OpenAssignments open_to_pupils(Millis now) override {
        auto query = sql_.query(R"(SELECT user, set_id, closes_at FROM exercises CROSS JOIN pupils USING (class)
                                   WHERE closes_at > 0 AND closes_at > ?)",
                                now);
        app::OpenAssignments open;
        app::OpenAssignment each;
        for (UserId pupil; query.next(pupil, each.set, each.closes_at);) {
            open.emplace(pupil, each);
        }
        return open;
    }

    void revoke_idle_pupils_tokens(Millis now) override {
        sql_.run(R"(DELETE FROM tokens WHERE user IN (
                        SELECT user FROM pupils WHERE EXISTS (SELECT 1 FROM tokens WHERE user = pupils.user)
                          AND NOT EXISTS (SELECT 1 FROM exercises WHERE class = pupils.class AND closes_at > ?)
                          AND NOT EXISTS (SELECT 1 FROM attendees JOIN lessons ON lessons.code = lesson
                                          WHERE user = pupils.user AND membership = 'attending' AND is_open)))",
                 now);
    }

private:
    Sql& sql_;
};

} // namespace

std::unique_ptr<app::ExerciseTable> make_exercise_table(Sql& sql) {
    return std::make_unique<SqlExerciseTable>(sql);
}

} // namespace pairlez::store
