#include "common/base/text.hpp"
#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

class SqlMarkTable final : public app::MarkTable {
public:
    explicit SqlMarkTable(Sql& sql) : sql_(sql) {}

    void add(app::ExerciseKey exercise, int number, const UserId& user, const app::FirstAnswer& answer,
             Millis now) override {
        insert(exercise, number, user, answer);
        count_marks(sql_, exercise, user, now);
    }

    void note_practice(const UserId& user, rules::WordId word, const app::FirstAnswer& answer, bool is_typed,
                       Millis now) override {
        auto query = sql_.query(R"(SELECT number, position FROM pupils CROSS JOIN exercises USING (class)
                                   CROSS JOIN exercise_words ON exercise = number
                                   WHERE user = ? AND closes_at > ? AND goal = 'learn' AND word = ?)",
                                user, now, word);
        int number = 0;
        for (app::ExerciseKey exercise{}; query.next(exercise, number);) {
            if (!answer.review.empty()) {
                insert(exercise, number, user, answer);
            }
            const bool shows_knowledge =
                is_typed && (answer.mark != Mark::wrong || is_accepted(exercise, number, answer.answer));
            sql_.run("UPDATE marks SET is_known = is_known OR ? WHERE exercise = ? AND position = ? AND user = ?",
                     shows_knowledge, exercise, number, user);
            if (sql_.changes() > 0) {
                count_marks(sql_, exercise, user, now);
            }
        }
    }

    std::map<int, app::FirstAnswer> answers(app::ExerciseKey exercise, const UserId& user) override {
        return by_first_column<int>(sql_.query(
            "SELECT position, answer, mark, review FROM final_marks WHERE user = ? AND exercise = ?", user, exercise));
    }

    std::vector<int> known(app::ExerciseKey exercise, const UserId& user) override {
        return sql_.column<int>(
            "SELECT position FROM final_marks WHERE user = ? AND exercise = ? AND is_known ORDER BY position", user,
            exercise);
    }

    std::vector<app::AnswerCount> all_answers(app::ExerciseKey exercise) override {
        auto query = sql_.query(R"(SELECT position, max(answer), count(*), own_mark, is_accepted FROM final_marks
                                   WHERE exercise = ? GROUP BY position, answer_key, own_mark
                                   ORDER BY count(*) DESC, answer_key)",
                                exercise);
        std::vector<app::AnswerCount> counts;
        for (app::AnswerCount each;
             query.next(each.number, each.answer.text, each.answer.times, each.answer.mark, each.answer.accepted);) {
            counts.push_back(each);
        }
        return counts;
    }

    bool is_accepted(app::ExerciseKey exercise, int number, const std::string& answer) override {
        return sql_
            .value<int>("SELECT 1 FROM accepted_answers WHERE exercise = ? AND position = ? AND answer_key = ?",
                        exercise, number, text::key(answer))
            .has_value();
    }

    std::map<UserId, app::FirstAnswer> set_accepted(app::ExerciseKey exercise, int number, const std::string& answer,
                                                    bool is_accepted) override {
        const std::string key = text::key(answer);
        if (is_accepted) {
            // Only what someone has given, so that the list cannot grow without limit.
            sql_.run(R"(INSERT OR IGNORE INTO accepted_answers SELECT exercise, position, answer_key FROM marks
                        WHERE exercise = ? AND position = ? AND answer_key = ? LIMIT 1)",
                     exercise, number, key);
        } else {
            sql_.run("DELETE FROM accepted_answers WHERE exercise = ? AND position = ? AND answer_key = ?", exercise,
                     number, key);
        }
        auto concerned = by_first_column<UserId>(sql_.query(R"(SELECT user, answer, mark, review FROM final_marks
                                                               WHERE exercise = ? AND position = ? AND answer_key = ?)",
                                                            exercise, number, key));
        for (const auto& entry : concerned) {
            count_marks(sql_, exercise, entry.first, std::nullopt);
        }
        return concerned;
    }

    std::map<UserId, app::WorkDone> work(app::ExerciseKey exercise) override {
        auto query = sql_.query(
            "SELECT user, answered, right_answers, nearly, progress, worked_at FROM work WHERE exercise = ?", exercise);
        std::map<UserId, app::WorkDone> all;
        app::WorkDone done;
        for (UserId user; query.next(user, done.answered, done.right, done.nearly, done.progress, done.worked_at);) {
            all.emplace_hint(all.end(), user, done);
        }
        return all;
    }

    std::optional<app::WorkDone> work(app::ExerciseKey exercise, const UserId& user) override {
        auto query = sql_.query(
            "SELECT answered, right_answers, nearly, progress, worked_at FROM work WHERE exercise = ? AND user = ?",
            exercise, user);
        app::WorkDone done;
        const bool found = query.next(done.answered, done.right, done.nearly, done.progress, done.worked_at);
        return found ? std::optional(done) : std::nullopt;
    }

private:
    void insert(app::ExerciseKey exercise, int number, const UserId& user, const app::FirstAnswer& answer) {
        sql_.run("INSERT OR IGNORE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, 0)", exercise, number, user, answer.answer,
                 text::key(answer.answer), answer.mark, answer.review);
    }

    template <class Key>
    static std::map<Key, app::FirstAnswer> by_first_column(Query query) {
        std::map<Key, app::FirstAnswer> answers;
        app::FirstAnswer each;
        for (Key key{}; query.next(key, each.answer, each.mark, each.review);) {
            answers.emplace(key, each);
        }
        return answers;
    }

    Sql& sql_;
};

} // namespace

void count_marks(Sql& sql, app::ExerciseKey exercise, const UserId& user, std::optional<Millis> now) {
    sql.run(R"(INSERT INTO work
               SELECT ?1, ?2, count(*), total(mark = 'right'), total(mark = 'nearly'),
                      iif((SELECT goal FROM exercises WHERE number = ?1) = 'learn', total(is_known), count(*)),
                      ifnull(?3, 0)
               FROM final_marks WHERE user = ?2 AND exercise = ?1
               ON CONFLICT DO UPDATE
               SET answered = excluded.answered, right_answers = excluded.right_answers, nearly = excluded.nearly,
                   progress = excluded.progress,
                   worked_at = iif(excluded.progress > progress, ifnull(?3, worked_at), worked_at))",
            exercise, user, now);
}

std::unique_ptr<app::MarkTable> make_mark_table(Sql& sql) {
    return std::make_unique<SqlMarkTable>(sql);
}

} // namespace pairlez::store
