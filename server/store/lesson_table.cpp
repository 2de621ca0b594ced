#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

/// Calls `use` with the fields, in the order of the table's columns.
template <class Record, class Use>
auto with_columns(Record& lesson, Use use) {
    auto& settings = lesson.settings;
    return use(lesson.code, lesson.teacher.id, lesson.class_id, settings.set, lesson.set_name, lesson.language,
               settings.pairs, lesson.board_is_fixed, settings.reveal_ms, settings.hold, settings.turn_s,
               settings.listed, settings.focus, settings.guests, settings.pairing, settings.level, settings.round_s,
               settings.show_standings, settings.muted, settings.paused, lesson.round, lesson.checks,
               lesson.is_checking, lesson.created_at, lesson.active_at, lesson.is_open, settings.teams);
}

class SqlLessonTable final : public app::LessonTable {
public:
    explicit SqlLessonTable(Sql& sql) : sql_(sql) {}

    void save(const app::LessonRecord& lesson) override {
        with_columns(lesson, [&](const auto&... columns) {
            sql_.run(
                R"(INSERT INTO lessons VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16,
                                                    ?17, ?18, ?19, ?20, ?21, ?22, ?23, ?24, ?25, ?26, ?27, NULL, ?28, ?29)
                        ON CONFLICT DO UPDATE
                        SET set_id = ?4, set_name = ?5, language = ?6, pairs = ?7, board_is_fixed = ?8, reveal_ms = ?9,
                            hold = ?10, turn_s = ?11, listed = ?12, focus = ?13, guests = ?14, pairing = ?15, level = ?16,
                            round_s = ?17, show_standings = ?18, muted = ?19, paused = ?20, rounds = ?21, checks = ?22,
                            is_checking = ?23, active_at = ?25, is_open = ?26, teams = ?27, showing = ?28,
                            two_backs = ?29)",
                columns..., lesson.settings.showing, lesson.settings.two_backs);
        });
        if (!lesson.is_open) {
            sql_.run(R"(DELETE FROM tokens WHERE user IN (SELECT user FROM attendees JOIN pupils USING (user)
                                                          WHERE lesson = ? AND membership = 'attending'))",
                     lesson.code);
        }
    }

    std::optional<app::LessonRecord> find(const std::string& code) override {
        auto query =
            sql_.query("SELECT lessons.*, name, role FROM lessons JOIN users ON id = teacher WHERE code = ?", code);
        app::LessonRecord lesson;
        lesson.settings.seats = 2;
        std::string year;
        const auto read = [&](auto&... columns) {
            return query.next(columns..., year, lesson.settings.showing, lesson.settings.two_backs, lesson.teacher.name,
                              lesson.teacher.role);
        };
        return with_columns(lesson, read) ? std::optional(lesson) : std::nullopt;
    }

    std::vector<app::LessonRecord> open() override {
        auto query = sql_.query("SELECT code FROM lessons WHERE is_open ORDER BY rowid");
        std::vector<app::LessonRecord> lessons;
        for (std::string code; query.next(code);) {
            lessons.push_back(find(code).value());
        }
        return lessons;
    }

    app::Rows<proto::LessonRow> list(const std::optional<UserId>& teacher, const std::optional<ClassId>& of_class,
                                     const std::optional<std::string>& code, app::Page page) override {
        auto query = sql_.query(
            R"(SELECT lessons.rowid, code, class, classes.name, set_name, language, lessons.created_at, is_open, rounds,
                      (SELECT count(*) FROM attendees WHERE lesson = code AND membership IN ('attending', 'left')),
                      set_id, users.name
               FROM users CROSS JOIN lessons ON lessons.teacher = users.id LEFT JOIN classes ON classes.id = class
               WHERE users.id IN (SELECT ?1 UNION ALL SELECT teacher FROM lessons WHERE ?1 IS NULL)
                 AND (?2 IS NULL OR class = ?2) AND (?3 IS NULL OR code = ?3) AND lessons.rowid < ?4
               ORDER BY lessons.rowid DESC)",
            teacher, of_class, code, page.before());
        app::Rows<proto::LessonRow> rows(page);
        std::int64_t number = 0;
        for (proto::LessonRow row;
             !rows.next && query.next(number, row.code, row.class_, row.class_name, row.set_name, row.language,
                                      row.created_at, row.open, row.rounds, row.attended, row.set, row.teacher);) {
            sql_.query(R"(SELECT sum(chances), sum(recalls) FROM games JOIN seats ON game = number
                          WHERE lesson = ? AND user IS NOT NULL)",
                       row.code)
                .next(row.chances, row.recalls);
            rows.add(number, row);
        }
        return rows;
    }

    void save_attendee(const std::string& code, const app::Attendee& attendee) override {
        const auto was_attending =
            sql_.value<int>("SELECT 1 FROM attendees WHERE lesson = ? AND user = ? AND membership = 'attending'", code,
                            attendee.user.id);
        sql_.run(R"(INSERT INTO attendees VALUES (?1, ?2, ?3, ?4, ?5)
                    ON CONFLICT DO UPDATE SET name = ?3, membership = ?4, team = ?5)",
                 code, attendee.user.id, attendee.user.name, attendee.membership, attendee.team);
        if (was_attending && attendee.membership != app::Membership::attending) {
            sql_.run(R"(DELETE FROM tokens WHERE user IN (SELECT user FROM pupils WHERE user = ?1)
                          AND NOT EXISTS (SELECT 1 FROM attendees JOIN lessons ON code = lesson
                                          WHERE user = ?1 AND membership = 'attending' AND is_open))",
                     attendee.user.id);
        }
    }

    void drop_attendee(const std::string& code, const UserId& user) override {
        sql_.run("DELETE FROM attendees WHERE lesson = ? AND user = ?", code, user);
    }

    bool has_taught(const UserId& teacher, const UserId& user) override {
        return sql_
            .value<int>("SELECT 1 FROM attendees JOIN lessons ON code = lesson WHERE user = ? AND teacher = ?", user,
                        teacher)
            .has_value();
    }

    std::vector<app::Attendee> attendees(const std::string& code) override {
        auto query =
            sql_.query(R"(SELECT id, attendees.name, role, membership, team FROM attendees JOIN users ON id = user
                                   WHERE lesson = ? ORDER BY attendees.rowid)",
                       code);
        std::vector<app::Attendee> found;
        for (app::Attendee each;
             query.next(each.user.id, each.user.name, each.user.role, each.membership, each.team);) {
            found.push_back(each);
        }
        return found;
    }

    std::vector<app::LessonGame> games(const std::string& code) override {
        auto query =
            sql_.query(R"(SELECT id, round, room, a.user, b.user, a.score, matched - a.score, pairs, duration_ms,
                                          ended_at IS NOT NULL
                                   FROM games JOIN seats AS a ON a.game = number AND a.seat = 0
                                              LEFT JOIN seats AS b ON b.game = number AND b.seat = 1
                                   WHERE lesson = ? ORDER BY number)",
                       code);
        std::vector<app::LessonGame> found;
        for (app::LessonGame game; query.next(game.id, game.round, game.room, game.users[0], game.users[1],
                                              game.scores[0], game.scores[1], game.pairs, game.played, game.is_over);) {
            found.push_back(game);
        }
        return found;
    }

    std::vector<WordPair> words(const std::string& code) override {
        auto query = sql_.query("SELECT term, translation FROM lesson_words WHERE lesson = ? ORDER BY position", code);
        std::vector<WordPair> words;
        for (WordPair pair; query.next(pair.term, pair.translation);) {
            words.push_back(pair);
        }
        return words;
    }

    void save_words(const std::string& code, const std::vector<WordPair>& words) override {
        sql_.run("DELETE FROM lesson_words WHERE lesson = ?", code);
        for (int position = 0; const WordPair& pair : words) {
            sql_.run("INSERT INTO lesson_words VALUES (?, ?, ?, ?)", code, position++, pair.term, pair.translation);
        }
    }

private:
    Sql& sql_;
};

} // namespace

std::unique_ptr<app::LessonTable> make_lesson_table(Sql& sql) {
    return std::make_unique<SqlLessonTable>(sql);
}

} // namespace pairlez::store
