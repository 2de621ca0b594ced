#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

class SqlHistoryTable final : public app::HistoryTable {
public:
    explicit SqlHistoryTable(Sql& sql) : sql_(sql) {}

    app::Rows<proto::PlayedGame> games(const UserId& user, const std::optional<std::string>& language,
                                       app::Page page) override {
        auto query = sql_.query(
            R"(SELECT own.game, id, mode, kind, level, pairs, set_name, language, ended_at, reason, turns, clicks,
                      duration_ms, seat, score, winner, chances, recalls,
                      (SELECT ifnull(users.name, other.name) FROM seats AS other LEFT JOIN users ON users.id = other.user
                       WHERE other.game = own.game AND other.seat != own.seat),
                      iif(kind = 'solo', NULL, matched - score), copied_from,
                      EXISTS (SELECT 1 FROM replays WHERE replays.game = own.game)
               FROM seats AS own CROSS JOIN games ON number = own.game
               WHERE own.user = ?1 AND own.game < ?2 AND ended_at IS NOT NULL AND (?3 IS NULL OR language = ?3)
               ORDER BY own.game DESC)",
            user, page.before(), language);
        app::Rows<proto::PlayedGame> rows(page);
        std::int64_t number = 0;
        for (proto::PlayedGame game;
             query.next(number, game.id, game.mode, game.kind, game.level, game.pairs, game.set_name, game.language,
                        game.ended_at, game.reason, game.turns, game.clicks, game.duration_ms, game.seat, game.score,
                        game.winner, game.chances, game.recalls, game.opponent, game.opponent_score, game.copied_from,
                        game.has_moves) &&
             rows.add(number, game);) {
        }
        return rows;
    }

    std::vector<GameId> games_after(const UserId& user, const GameId& game, int most) override {
        // A user plays one game at a time, so theirs end in the order in which they began.
        auto query =
            sql_.query(R"(SELECT id FROM seats CROSS JOIN replays USING (game) CROSS JOIN games ON number = game
                                   WHERE user = ?1 AND copied_from IS NULL
                                     AND seats.game > ifnull((SELECT number FROM games WHERE id = ?2), 0)
                                   ORDER BY seats.game LIMIT ?3)",
                       user, game, most);
        std::vector<GameId> games;
        for (GameId id; query.next(id);) {
            games.push_back(id);
        }
        return games;
    }

    std::vector<proto::ReviewRecord> reviews_after(const UserId& user, const std::string& review, int most) override {
        auto query = sql_.query(R"(SELECT * FROM review_log
                                   WHERE user = ?1 AND NOT is_copy
                                     AND number > ifnull((SELECT number FROM reviews WHERE user = ?1 AND id = ?2), 0)
                                   ORDER BY number LIMIT ?3)",
                                user, review, most);
        std::vector<proto::ReviewRecord> reviews;
        std::int64_t number = 0;
        for (proto::ReviewRecord each; next_review(query, number, each);) {
            reviews.push_back(each);
        }
        return reviews;
    }

    bool has_played(const UserId& user, const GameId& game) override {
        return sql_
            .value<int>("SELECT 1 FROM games CROSS JOIN seats ON game = number WHERE id = ? AND user = ?", game, user)
            .has_value();
    }

    std::string bookmark(const UserId& user, const UserId& visitor) override {
        return sql_.value<std::string>("SELECT bookmark FROM bookmarks WHERE user = ? AND visitor = ?", user, visitor)
            .value_or("");
    }

    void set_bookmark(const UserId& user, const UserId& visitor, const std::string& bookmark) override {
        sql_.run("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", user, visitor, bookmark);
    }

private:
    Sql& sql_;
};

} // namespace

bool next_review(Query& query, std::int64_t& number, proto::ReviewRecord& review) {
    review.translation.side = Side::translation;
    return query.next(number, review.id, review.term.text, review.term.lang, review.translation.text,
                      review.translation.lang, review.language, review.style, review.answer, review.mark, review.at,
                      review.utc_offset_min);
}

std::unique_ptr<app::HistoryTable> make_history_table(Sql& sql) {
    return std::make_unique<SqlHistoryTable>(sql);
}

} // namespace pairlez::store
