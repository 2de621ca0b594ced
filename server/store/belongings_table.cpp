#include "common/base/limits.hpp"
#include "server/store/sql_tables.hpp"

#include <algorithm>
#include <array>

namespace pairlez::store {
namespace {

constexpr int rows_in_a_part = 500;
constexpr int games_in_a_part = 100;
constexpr int sets_in_a_part = 100;

struct CopyAndDrop {
    Sql::Literal copy;
    Sql::Literal drop;
};

class SqlBelongingsTable final : public app::BelongingsTable {
public:
    explicit SqlBelongingsTable(Sql& sql) : sql_(sql) {}

    proto::Belongings count(const UserId& user) override {
        proto::Belongings all;
        sql_.query(
                R"(WITH people AS (SELECT ?1 UNION SELECT user FROM classes JOIN pupils ON class = id WHERE teacher = ?1)
                      SELECT (SELECT count(*) FROM sets WHERE owner = ?1),
                             (SELECT count(score) FROM seats WHERE user IN people),
                             (SELECT count(*) FROM (SELECT DISTINCT user, word FROM word_stats WHERE user IN people)),
                             (SELECT count(*) FROM classes WHERE teacher = ?1),
                             (SELECT count(*) FROM classes JOIN pupils ON class = id WHERE teacher = ?1),
                             (SELECT count(*) FROM lessons WHERE teacher = ?1))",
                user)
            .next(all.sets, all.games, all.words, all.classes, all.pupils, all.lessons);
        return all;
    }

    std::optional<std::vector<SetId>> remove_a_part(const UserId& user) override {
        if (const auto pupil = a_pupil_of(user)) {
            const auto sets = remove_a_part(*pupil);
            return sets ? sets : remove_user(*pupil);
        }
        // Each statement leaves a part's worth, so a short history goes whole, with its user.
        const std::array<Sql::Literal, 5> long_lists{
            "DELETE FROM own_answers WHERE number IN (SELECT number FROM own_answers WHERE user = ?1 LIMIT ?2 OFFSET "
            "?2)",
            "DELETE FROM reviews WHERE number IN (SELECT number FROM reviews WHERE user = ?1 LIMIT ?2 OFFSET ?2)",
            "DELETE FROM word_stats WHERE number IN (SELECT number FROM word_stats WHERE user = ?1 LIMIT ?2 OFFSET ?2)",
            R"(DELETE FROM word_memory
               WHERE user = ?1 AND word IN (SELECT word FROM word_memory WHERE user = ?1 LIMIT ?2 OFFSET ?2))",
            R"(DELETE FROM bookmarks
               WHERE user = ?1 AND visitor IN (SELECT visitor FROM bookmarks WHERE user = ?1 LIMIT ?2 OFFSET ?2))"};
        for (const Sql::Literal statement : long_lists) {
            sql_.run(statement, user, rows_in_a_part);
            if (sql_.changes() > 0) {
                return std::vector<SetId>();
            }
        }
        if (sql_.value<int>("SELECT 1 FROM seats WHERE user = ? LIMIT 1 OFFSET ?", user, games_in_a_part)) {
            remove_games(user, games_in_a_part);
            return std::vector<SetId>();
        }
        const auto has_large_sets = sql_.value<bool>("SELECT count(*) > ? OR total(size) > ? FROM sets WHERE owner = ?",
                                                     sets_in_a_part, limits::set_pairs / 10, user);
        return has_large_sets.value() ? std::optional(remove_sets(user, 1)) : std::nullopt;
    }

    std::vector<SetId> remove_user(const UserId& user) override {
        constexpr int all = -1;
        while (const auto pupil = a_pupil_of(user)) {
            remove_user(*pupil);
        }
        std::vector<SetId> sets = remove_sets(user, all);
        remove_games(user, all);
        sql_.run("DELETE FROM users WHERE id = ?", user);
        return sets;
    }

    Moved move_a_part(const UserId& guest, const UserId& account) override {
        Moved moved;
        {
            auto query = sql_.query("UPDATE sets SET owner = ?2 WHERE owner = ?1 RETURNING id", guest, account);
            for (SetId set; query.next(set);) {
                moved.sets.push_back(set);
            }
        }
        moved.is_done = move_games(guest, account) && move_words(guest, account) && move_rest(guest, account);
        if (moved.is_done) {
            remove_user(guest);
        }
        return moved;
    }

private:
    std::optional<UserId> a_pupil_of(const UserId& teacher) {
        return sql_.value<UserId>("SELECT user FROM classes JOIN pupils ON class = id WHERE teacher = ?", teacher);
    }

    std::vector<SetId> remove_sets(const UserId& user, int most) {
        withdraw_media_of(sql_, user);
        auto query = sql_.query(
            "DELETE FROM sets WHERE number IN (SELECT number FROM sets WHERE owner = ? LIMIT ?) RETURNING id", user,
            most);
        std::vector<SetId> sets;
        for (SetId set; query.next(set);) {
            sets.push_back(set);
        }
        return sets;
    }

    std::vector<std::pair<app::GameKey, Seat>> seats_of(const UserId& user, int most) {
        auto query = sql_.query("SELECT game, seat FROM seats WHERE user = ? LIMIT ?", user, most);
        std::vector<std::pair<app::GameKey, Seat>> seats;
        for (std::pair<app::GameKey, Seat> seat; query.next(seat.first, seat.second);) {
            seats.push_back(seat);
        }
        return seats;
    }

    void vacate(app::GameKey game, Seat seat) {
        sql_.run("DELETE FROM high_scores WHERE game = ? AND seat = ?", game, seat);
        sql_.run("UPDATE seats SET user = NULL WHERE game = ? AND seat = ?", game, seat);
    }

    void remove_games(const UserId& user, int most) {
        for (const auto& [game, seat] : seats_of(user, most)) {
            vacate(game, seat);
            // A game of theirs that has not ended is one that could not be resumed.
            sql_.run(R"(DELETE FROM games WHERE number = ?1
                          AND (ended_at IS NULL OR NOT EXISTS (SELECT 1 FROM seats WHERE game = ?1 AND user NOT NULL)))",
                     game);
        }
    }

    /// Each of these three gives true when nothing of its kind is left.
    bool move_games(const UserId& guest, const UserId& account) {
        const auto seats = seats_of(guest, rows_in_a_part);
        for (const auto& [game, seat] : seats) {
            if (sql_.value<int>("SELECT 1 FROM seats WHERE game = ? AND user = ?", game, account)) {
                vacate(game, seat); // The two played each other, and nobody has both seats.
            } else {
                sql_.run("UPDATE seats SET user = ? WHERE game = ? AND seat = ?", account, game, seat);
            }
        }
        return seats.size() < rows_in_a_part;
    }

    bool move_words(const UserId& guest, const UserId& account) {
        // Where both have met a word, the later game and the later review stand. The next answer replays both logs.
        const std::array<CopyAndDrop, 5> copy_and_drop{{
            {R"(INSERT OR IGNORE INTO own_answers
                SELECT NULL, ?3, word, language, answer FROM own_answers WHERE user = ?1 ORDER BY word, language, answer
                LIMIT ?2)",
             R"(DELETE FROM own_answers WHERE number IN (SELECT number FROM own_answers WHERE user = ?1
                                                         ORDER BY word, language, answer LIMIT ?2))"},
            {R"(INSERT INTO used_sets (user, set_id, recency)
                SELECT ?3, set_id, recency FROM used_sets WHERE user = ?1 ORDER BY set_id LIMIT ?2
                ON CONFLICT DO UPDATE SET followed_revision = 0)",
             R"(DELETE FROM used_sets
                WHERE user = ?1 AND set_id IN (SELECT set_id FROM used_sets WHERE user = ?1 ORDER BY set_id LIMIT ?2))"},
            {R"(INSERT INTO word_stats SELECT NULL, ?3, word, language, term, from_tag, translation, to_tag, set_id,
                                              matches, chances, recalls, answers, wrong_answers
                FROM word_stats WHERE user = ?1 ORDER BY language, number LIMIT ?2
                ON CONFLICT DO UPDATE SET matches = matches + excluded.matches, chances = chances + excluded.chances,
                                          recalls = recalls + excluded.recalls, answers = answers + excluded.answers,
                                          wrong_answers = wrong_answers + excluded.wrong_answers)",
             R"(DELETE FROM word_stats
                WHERE number IN (SELECT number FROM word_stats WHERE user = ?1 ORDER BY language, number LIMIT ?2))"},
            {R"(INSERT INTO word_memory SELECT ?3, word, played_at, missed_at, reviewed_at, due_at, queued_at,
                                               studied_at, is_suspended, is_removed
                FROM word_memory WHERE user = ?1 ORDER BY word LIMIT ?2
                ON CONFLICT DO UPDATE
                SET played_at = max(played_at, excluded.played_at), queued_at = ifnull(queued_at, excluded.queued_at),
                    is_removed = min(is_removed, excluded.is_removed),
                    missed_at = iif(excluded.played_at > played_at, excluded.missed_at, missed_at),
                    reviewed_at = iif(excluded.reviewed_at > ifnull(reviewed_at, 0), excluded.reviewed_at, reviewed_at),
                    due_at = iif(excluded.reviewed_at > ifnull(reviewed_at, 0), excluded.due_at, due_at))",
             R"(DELETE FROM word_memory
                WHERE user = ?1 AND word IN (SELECT word FROM word_memory WHERE user = ?1 ORDER BY word LIMIT ?2))"},
            {R"(INSERT OR IGNORE INTO reviews
                SELECT NULL, ?3, id, word, language, style, answer, mark, answered_at, utc_offset_min, is_copy, counts,
                       is_for_teacher
                FROM reviews WHERE user = ?1 ORDER BY number LIMIT ?2)",
             "DELETE FROM reviews WHERE number IN (SELECT number FROM reviews WHERE user = ?1 ORDER BY number LIMIT "
             "?2)"},
        }};
        return std::ranges::all_of(copy_and_drop, [&](const auto& statements) {
            sql_.run(statements.copy, guest, rows_in_a_part, account);
            sql_.run(statements.drop, guest, rows_in_a_part);
            return sql_.changes() < rows_in_a_part;
        });
    }

    bool move_rest(const UserId& guest, const UserId& account) {
        sql_.run(R"(UPDATE OR REPLACE bookmarks SET user = ?2
                    WHERE user = ?1 AND visitor IN (SELECT visitor FROM bookmarks WHERE user = ?1 LIMIT ?3))",
                 guest, account, rows_in_a_part);
        if (sql_.changes() == rows_in_a_part) {
            return false;
        }
        sql_.run(R"(INSERT INTO totals SELECT ?2, language, pairs, games, duration_ms, contests, wins, score
                    FROM totals WHERE user = ?1
                    ON CONFLICT DO UPDATE
                    SET games = games + excluded.games, duration_ms = duration_ms + excluded.duration_ms,
                        contests = contests + excluded.contests, wins = wins + excluded.wins,
                        score = score + excluded.score)",
                 guest, account);
        sql_.run("UPDATE OR IGNORE learners SET user = ?2 WHERE user = ?1", guest, account);
        sql_.run("UPDATE OR IGNORE attendees SET user = ?2 WHERE user = ?1", guest, account);
        sql_.run("UPDATE OR IGNORE marks SET user = ?2 WHERE user = ?1", guest, account);
        for (const auto exercise : sql_.column<app::ExerciseKey>("SELECT exercise FROM work WHERE user = ?", guest)) {
            sql_.run("UPDATE OR IGNORE work SET user = ? WHERE exercise = ? AND user = ?", account, exercise, guest);
            count_marks(sql_, exercise, account, std::nullopt);
        }
        return true;
    }

    Sql& sql_;
};

} // namespace

std::unique_ptr<app::BelongingsTable> make_belongings_table(Sql& sql) {
    return std::make_unique<SqlBelongingsTable>(sql);
}

} // namespace pairlez::store
