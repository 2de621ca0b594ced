#include "server/store/sql_tables.hpp"

#include <fmt/core.h>

namespace pairlez::store {
namespace {

class SqlScoreTable final : public app::ScoreTable {
public:
    explicit SqlScoreTable(Sql& sql) : sql_(sql) {}

    std::vector<proto::ScoreRow> top(const app::ScoreQuery& wanted) override {
        auto best = best_of(wanted);
        std::vector<proto::ScoreRow> rows;
        app::GameKey game{};
        for (Seat seat = 0; best.next(game, seat);) {
            proto::ScoreRow& row = rows.emplace_back(proto::ScoreRow{.rank = static_cast<int>(rows.size()) + 1});
            sql_.query(
                    R"(SELECT ifnull(signed_name, users.name), users.id, g.id, score, g.set_id, set_name, g.level, ended_at,
                                 turns, clicks, duration_ms
                          FROM high_scores JOIN seats USING (game, seat) JOIN games AS g ON number = game
                                           JOIN users ON users.id = user
                          WHERE game = ? AND seat = ?)",
                    game, seat)
                .next(row.name, row.user, row.game, row.score, row.set, row.set_name, row.level, row.at, row.turns,
                      row.clicks, row.duration_ms);
        }
        return rows;
    }

    std::optional<app::OwnScore> own(const GameId& game, const UserId& user) override {
        app::OwnScore own;
        app::GameKey key{};
        Seat seat = 0;
        if (!sql_.query(R"(SELECT game, seat, games.kind, games.pairs, turns
                           FROM games CROSS JOIN seats ON game = number JOIN high_scores USING (game, seat)
                           WHERE id = ? AND user = ?)",
                        game, user)
                 .next(key, seat, own.kind, own.pairs, own.turns)) {
            return std::nullopt;
        }
        sql_.query(R"(SELECT abs(old.first_key), (new.first_key, new.second_key) < (old.first_key, old.second_key)
                      FROM high_scores AS new CROSS JOIN seats
                           CROSS JOIN high_scores AS old ON (old.game, old.seat) = (seats.game, seats.seat)
                      WHERE (new.game, new.seat) = (?1, ?2) AND user = ?3 AND seats.game < ?1
                        AND (old.mode, old.kind, old.pairs, old.level, old.language, old.showing, old.two_backs)
                         IS (new.mode, new.kind, new.pairs, new.level, new.language, new.showing, new.two_backs)
                      ORDER BY old.first_key, old.second_key LIMIT 1)",
                   key, seat, user)
            .next(own.achievement.best_before, own.achievement.is_best);
        return own;
    }

    bool sign(const GameId& game, const UserId& user, const std::string& name) override {
        return sql_
            .value<int>(R"(UPDATE high_scores SET signed_name = ?3
                                  WHERE kind = 'solo' AND signed_name IS NULL AND (game, seat) IN
                                      (SELECT game, seat FROM games JOIN seats ON game = number WHERE id = ?1 AND user = ?2)
                                  RETURNING seat)",
                        game, user, name)
            .has_value();
    }

    std::vector<User> strike(const GameId& game, const std::optional<UserId>& user) override {
        auto query = sql_.query(R"(SELECT game, seat, users.id, users.name, role
                                   FROM games JOIN high_scores ON game = number JOIN seats USING (game, seat)
                                              JOIN users ON users.id = user
                                   WHERE games.id = ?1 AND (?2 IS NULL OR user = ?2) ORDER BY seat)",
                                game, user);
        std::vector<User> players;
        std::vector<Seat> seats;
        app::GameKey key{};
        Seat seat = 0;
        for (User player; query.next(key, seat, player.id, player.name, player.role);) {
            players.push_back(player);
            seats.push_back(seat);
        }
        for (const Seat each : seats) {
            sql_.run("DELETE FROM high_scores WHERE game = ? AND seat = ?", key, each);
        }
        return players;
    }

    proto::Statistics totals(const UserId& user, const proto::StatsGet& filter) override {
        proto::Statistics totals;
        sql_.query(
                R"(SELECT total(games), total(wins), total(score) / sum(contests), round(total(duration_ms) / sum(games))
                      FROM totals WHERE user = ?1 AND (?2 IS NULL OR language = ?2) AND (?3 IS NULL OR pairs = ?3))",
                user, filter.language, filter.pairs)
            .next(totals.games, totals.wins, totals.average_score, totals.average_ms);
        return totals;
    }

    app::Rows<proto::WordRow> words(const UserId& user, const std::optional<std::string>& language,
                                    app::Page page) override {
        // A pair met both ways round may have a row in each language. They are summed, and shown as the earliest
        // one in the language asked for: SQLite takes a group's plain columns from the row that gave its min().
        auto query = sql_.query(
            R"(SELECT min(iif(?2 IS NULL OR language = ?2, number, NULL)) AS position, term, translation, language,
                      sum(matches), sum(chances), sum(recalls), from_tag, to_tag, missed_at IS NOT NULL, due_at,
                      reviewed_at, printf('%016x/%s', word, language), sum(answers), sum(wrong_answers),
                      nullif(is_suspended, 0), nullif(is_removed, 0)
               FROM word_stats LEFT JOIN word_memory USING (user, word)
               WHERE user = ?1 GROUP BY word HAVING position > ?3 ORDER BY position)",
            user, language, page.after);
        app::Rows<proto::WordRow> rows(page);
        std::int64_t position = 0;
        Millis reviewed_at{};
        int answers = 0;
        int wrong = 0;
        for (proto::WordRow word; query.next(position, word.term, word.translation, word.language, word.matches,
                                             word.chances, word.recalls, word.from, word.to, word.missed, word.due_at,
                                             reviewed_at, word.word, answers, wrong, word.suspended, word.removed);) {
            word.stage = rules::stage_of(word.due_at, reviewed_at);
            word.due_at = word.suspended || word.removed ? std::nullopt : word.due_at;
            word.answers = answers;
            word.wrong_answers = wrong;
            word.hardness = rules::hardness_of(word.chances, word.recalls, answers, wrong);
            if (!rows.add(position, word)) {
                break;
            }
        }
        return rows;
    }

private:
    /// SQLite leaves each level's part of the index as soon as its rows are no longer good enough.
    Query best_of(const app::ScoreQuery& wanted) {
        const auto statement = [&]() -> Sql::Literal {
            if (wanted.set) {
                return R"(SELECT game, seat FROM high_scores INDEXED BY high_scores_by_set
                          WHERE mode = ?1 AND kind = ?2 AND pairs = ?3 AND level IN (SELECT value FROM json_each(?4))
                            AND (?5 IS NULL OR language = ?5) AND set_id = ?6
                          AND showing = ?8 AND two_backs = ?9 ORDER BY first_key, second_key, game, seat LIMIT ?7)";
            }
            if (wanted.language) {
                return R"(SELECT game, seat FROM high_scores INDEXED BY high_scores_by_language
                          WHERE kind = ?2 AND pairs = ?3 AND level IN (SELECT value FROM json_each(?4)) AND language = ?5
                          AND showing = ?8 AND two_backs = ?9 ORDER BY first_key, second_key, game, seat LIMIT ?7)";
            }
            return R"(SELECT game, seat FROM high_scores INDEXED BY high_scores_in_order
                      WHERE mode = ?1 AND kind = ?2 AND pairs = ?3 AND level IN (SELECT value FROM json_each(?4))
                      AND showing = ?8 AND two_backs = ?9 ORDER BY first_key, second_key, game, seat LIMIT ?7)";
        };
        const std::string levels = wanted.level ? fmt::format(R"(["{}"])", name_of(*wanted.level))
                                                : R"(["", "easy", "medium", "hard", "perfect"])";
        return sql_.query(statement(), wanted.mode, wanted.kind, wanted.pairs, levels, wanted.language, wanted.set,
                          wanted.limit, wanted.showing, wanted.two_backs);
    }

    Sql& sql_;
};

} // namespace

std::unique_ptr<app::ScoreTable> make_score_table(Sql& sql) {
    return std::make_unique<SqlScoreTable>(sql);
}

} // namespace pairlez::store
