#include "common/base/text.hpp"
#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

class SqlClassTable final : public app::ClassTable {
public:
    explicit SqlClassTable(Sql& sql) : sql_(sql) {}

    proto::Classes of(const UserId& teacher) override {
        proto::Classes own;
        auto classes = sql_.query("SELECT id, name, year FROM classes WHERE teacher = ? ORDER BY rowid", teacher);
        for (app::TaughtClass each; classes.next(each.id, each.name, each.year);) {
            if (each.year) {
                own.archived.push_back({each.id, each.name, *each.year});
            } else {
                own.classes.push_back({each.id, each.name, pupils_of(each.id), plan_of(each.id)});
            }
        }
        auto apart = sql_.query(R"(SELECT a.id, a.name, a.role, b.id, b.name, b.role
                                   FROM kept_apart JOIN users AS a ON a.id = one JOIN users AS b ON b.id = other
                                   WHERE teacher = ?)",
                                teacher);
        for (proto::KeptApart two;
             apart.next(two.one.id, two.one.name, two.one.role, two.other.id, two.other.name, two.other.role);) {
            own.apart.push_back(two);
        }
        return own;
    }

    std::optional<app::TaughtClass> find(const ClassId& id) override {
        app::TaughtClass found{{id, "", pupils_of(id)}};
        auto query = sql_.query("SELECT name, teacher, year FROM classes WHERE id = ?", id);
        return query.next(found.name, found.teacher, found.year) ? std::optional(found) : std::nullopt;
    }

    std::optional<ClassId> class_of(const UserId& pupil) override {
        return sql_.value<ClassId>("SELECT class FROM pupils WHERE user = ?", pupil);
    }

    std::map<rules::WordId, app::ClassTally> tallies(const ClassId& id, const std::string& language) override {
        auto query =
            sql_.query(R"(SELECT word, sum(matches), sum(chances), sum(recalls), sum(answers), sum(wrong_answers)
                                   FROM pupils CROSS JOIN word_stats USING (user) WHERE class = ? AND language = ?
                                   GROUP BY word)",
                       id, language);
        std::map<rules::WordId, app::ClassTally> all;
        app::ClassTally sum;
        for (rules::WordId word{};
             query.next(word, sum.matches, sum.chances, sum.recalls, sum.answers, sum.wrong_answers);) {
            all.emplace(word, sum);
        }
        return all;
    }

    std::vector<proto::ClassRow> all() override {
        std::vector<proto::ClassRow> rows;
        auto query = sql_.query(R"(SELECT classes.id, classes.name, users.id, users.name, role,
                                          (SELECT count(*) FROM pupils WHERE class = classes.id), year
                                   FROM classes JOIN users ON users.id = teacher ORDER BY year, users.name, classes.name)");
        for (proto::ClassRow row;
             query.next(row.id, row.name, row.teacher.id, row.teacher.name, row.teacher.role, row.pupils, row.year);) {
            rows.push_back(row);
        }
        return rows;
    }

    void save(const UserId& teacher, const ClassId& id, const std::string& name) override {
        sql_.run("INSERT INTO classes VALUES (?1, ?2, ?3, NULL) ON CONFLICT DO UPDATE SET name = ?3", id, teacher,
                 name);
    }

    void plan(const ClassId& id, const proto::NextLesson& next) override {
        sql_.run("DELETE FROM planned_words WHERE class = ?", id);
        for (int position = 0; const WordPair& pair : next.words) {
            sql_.run("INSERT INTO planned_words VALUES (?, ?, ?, ?, ?)", id, position++, next.set, pair.term,
                     pair.translation);
        }
    }

    void remove(const ClassId& id) override {
        sql_.run("DELETE FROM lessons WHERE class = ? AND NOT is_open", id);
        sql_.run("DELETE FROM classes WHERE id = ?", id);
    }

    void hand_over(const ClassId& id, const UserId& teacher) override {
        sql_.run(R"(INSERT OR IGNORE INTO kept_apart SELECT ?2, one, other FROM kept_apart
                    WHERE teacher = (SELECT teacher FROM classes WHERE id = ?1)
                      AND one IN (SELECT user FROM pupils WHERE class = ?1)
                      AND other IN (SELECT user FROM pupils WHERE class = ?1))",
                 id, teacher);
        sql_.run(R"(DELETE FROM kept_apart WHERE teacher = (SELECT teacher FROM classes WHERE id = ?1)
                      AND EXISTS (SELECT 1 FROM pupils WHERE class = ?1 AND user IN (one, other)))",
                 id);
        sql_.run("UPDATE lessons SET teacher = ?2 WHERE class = ?1", id, teacher);
        sql_.run("UPDATE classes SET teacher = ?2 WHERE id = ?1", id, teacher);
    }

    int count_lessons(const ClassId& id) override {
        return sql_.value<int>("SELECT count(*) FROM lessons WHERE class = ?", id).value();
    }

    void save_pupil(const ClassId& in, const proto::Pupil& pupil, Millis now) override {
        sql_.run(
            R"(INSERT INTO users (id, name, role, search_key, created_at, visited_at) VALUES (?1, ?2, 'pupil', ?3, ?4, ?4)
                    ON CONFLICT (id) DO UPDATE SET name = ?2, search_key = ?3)",
            pupil.id, pupil.name, text::key(pupil.name), now);
        sql_.run("DELETE FROM tokens WHERE user = ?1 AND ?2 != (SELECT code FROM pupils WHERE user = ?1)", pupil.id,
                 pupil.code);
        sql_.run("INSERT INTO pupils VALUES (?1, ?2, ?3) ON CONFLICT (user) DO UPDATE SET class = ?2, code = ?3",
                 pupil.id, in, pupil.code);
    }

    void archive(const std::string& year) override {
        sql_.run("UPDATE classes SET year = ? WHERE year IS NULL", year);
        sql_.run("UPDATE lessons SET year = ? WHERE year IS NULL AND class IS NULL", year);
        sql_.run("UPDATE exercises SET closes_at = 0 WHERE closes_at > 0");
    }

    void restore(const ClassId& id) override { sql_.run("UPDATE classes SET year = NULL WHERE id = ?", id); }

    int restore_lessons(const std::string& year) override {
        sql_.run("UPDATE lessons SET year = NULL WHERE year = ?", year);
        return sql_.changes();
    }

    int remove_lessons(const std::string& year) override {
        sql_.run("DELETE FROM lessons WHERE year = ?", year);
        return sql_.changes();
    }

    std::optional<app::EnrolledPupil> pupil_with_code(const std::string& code) override {
        app::EnrolledPupil pupil;
        auto query = sql_.query(
            "SELECT user, class, teacher FROM pupils JOIN classes ON id = class WHERE code = ? AND year IS NULL", code);
        return query.next(pupil.user, pupil.class_id, pupil.teacher) ? std::optional(pupil) : std::nullopt;
    }

    void keep_apart(const UserId& teacher, const UserId& one, const UserId& other, bool apart) override {
        const auto [first, second] = std::minmax(one, other);
        if (apart) {
            sql_.run("INSERT OR IGNORE INTO kept_apart VALUES (?, ?, ?)", teacher, first, second);
        } else {
            sql_.run("DELETE FROM kept_apart WHERE teacher = ? AND one = ? AND other = ?", teacher, first, second);
        }
    }

private:
    std::optional<proto::NextLesson> plan_of(const ClassId& id) {
        auto query =
            sql_.query("SELECT set_id, term, translation FROM planned_words WHERE class = ? ORDER BY position", id);
        proto::NextLesson next;
        for (WordPair pair; query.next(next.set, pair.term, pair.translation);) {
            next.words.push_back(pair);
        }
        return next.words.empty() ? std::nullopt : std::optional(next);
    }

    std::vector<proto::Pupil> pupils_of(const ClassId& id) {
        auto query = sql_.query(
            "SELECT id, name, code FROM pupils JOIN users ON id = user WHERE class = ? ORDER BY pupils.rowid", id);
        std::vector<proto::Pupil> pupils;
        for (proto::Pupil pupil; query.next(pupil.id, pupil.name, pupil.code);) {
            pupils.push_back(pupil);
        }
        return pupils;
    }

    Sql& sql_;
};

} // namespace

std::unique_ptr<app::ClassTable> make_class_table(Sql& sql) {
    return std::make_unique<SqlClassTable>(sql);
}

} // namespace pairlez::store
