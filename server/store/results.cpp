#include "server/store/sql_tables.hpp"

namespace pairlez::store {

void count_result(Sql& sql, app::GameKey game, const app::GameEnd& end) {
    if (end.over.reason == EndReason::finished) {
        sql.run(R"(INSERT INTO high_scores
                   SELECT game, seat, mode, kind, pairs, ifnull(level, ''), language, set_id,
                          iif(kind = 'solo', clicks, -score), iif(kind = 'solo', duration_ms, turns), NULL
                   FROM games JOIN seats ON game = number WHERE number = ?)",
                game);
        sql.run(R"(INSERT INTO totals
                   SELECT user, language, pairs, 1, duration_ms, kind != 'solo', kind != 'solo' AND 2 * score > pairs,
                          iif(kind != 'solo', score, 0)
                   FROM games JOIN seats ON game = number WHERE number = ? AND mode = 'words'
                   ON CONFLICT DO UPDATE
                   SET games = games + 1, duration_ms = totals.duration_ms + excluded.duration_ms,
                       contests = contests + excluded.contests, wins = wins + excluded.wins,
                       score = totals.score + excluded.score)",
                game);
    }
    auto players =
        sql.query("SELECT seat, user, language FROM games JOIN seats ON game = number WHERE number = ?", game);
    Seat seat = 0;
    std::string language;
    for (UserId user; players.next(seat, user, language);) {
        for (const auto& [whose, key, word] : end.words) {
            if (whose == seat) {
                sql.run(R"(INSERT INTO word_stats VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE
                           SET matches = matches + ?6, chances = chances + ?7, recalls = recalls + ?8)",
                        user, key, language, word.term.text, word.translation.text, word.tally.matches,
                        word.tally.chances, word.tally.recalls);
            }
        }
    }
}

} // namespace pairlez::store
