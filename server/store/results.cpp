#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

void count_finished(Sql& sql, app::GameKey game) {
    sql.run(R"(INSERT INTO high_scores
               SELECT game, seat, mode, kind, pairs, ifnull(level, ''), language, set_id,
                      iif(kind = 'solo', clicks, -score), iif(kind = 'solo', duration_ms, turns), NULL, showing,
                      two_backs
               FROM games JOIN seats ON game = number WHERE number = ? AND copied_from IS NULL AND user IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM attendees WHERE attendees.lesson = games.lesson
                                   AND attendees.user = seats.user AND membership = 'team'))",
            game);
    sql.run(R"(INSERT INTO totals
               SELECT user, language, pairs, 1, duration_ms, kind != 'solo', kind != 'solo' AND 2 * score > pairs,
                      iif(kind != 'solo', score, 0)
               FROM games JOIN seats ON game = number WHERE number = ? AND mode = 'words' AND user IS NOT NULL
               ON CONFLICT DO UPDATE
               SET games = games + 1, duration_ms = totals.duration_ms + excluded.duration_ms,
                   contests = contests + excluded.contests, wins = wins + excluded.wins,
                   score = totals.score + excluded.score)",
            game);
}

/// Towards the open assignments to play its set. A lesson's games are not homework.
void count_for_assignments(Sql& sql, app::GameKey game) {
    sql.run(R"(INSERT INTO work
               SELECT exercises.number, user, 0, 0, 0, 1, ended_at
               FROM games CROSS JOIN seats ON game = games.number CROSS JOIN pupils USING (user)
                          CROSS JOIN exercises USING (class)
               WHERE games.number = ? AND games.lesson IS NULL AND closes_at > ended_at AND goal = 'games'
                 AND exercises.set_id = games.set_id
                 AND games.pairs >= exercises.pairs
               ON CONFLICT DO UPDATE SET progress = progress + 1, worked_at = excluded.worked_at
               WHERE progress < (SELECT target FROM exercises WHERE number = exercise))",
            game);
}

} // namespace

void count_result(Sql& sql, app::GameKey game, const app::GameEnd& end) {
    if (end.over.reason == EndReason::finished) {
        count_finished(sql, game);
        count_for_assignments(sql, game);
    }
    auto players = sql.query(R"(SELECT seat, user, language, set_id, copied_from IS NOT NULL, started_at
                                FROM games JOIN seats ON game = number WHERE number = ? AND user IS NOT NULL)",
                             game);
    Seat seat = 0;
    std::string language;
    SetId set;
    bool is_copy = false;
    Millis started_at{};
    for (UserId user; players.next(seat, user, language, set, is_copy, started_at);) {
        if (set != SetId()) {
            note_use_of_set(sql, user, set);
            // The board may have words that the set has lost since the deal.
            sql.run("UPDATE used_sets SET followed_revision = 0 WHERE user = ? AND set_id = ? AND followed_at >= ?",
                    user, set, started_at);
        }
        for (const auto& [whose, id, word] : end.words) {
            if (whose != seat) {
                continue;
            }
            if (word.tally != rules::Tally{}) {
                count_word(sql, user, id, word, language, set);
            }
            // A game played here is the latest, whatever the clock says. A copy may be older than what is known.
            sql.run(R"(INSERT INTO word_memory (user, word, played_at, missed_at, queued_at)
                       VALUES (?1, ?2, ?3, iif(?4, ?3, NULL), iif(?4, ?3, NULL))
                       ON CONFLICT DO UPDATE
                       SET played_at = ?3, missed_at = iif(?4 OR ?6, excluded.missed_at, missed_at), studied_at = NULL,
                           queued_at = iif(?4 AND NOT (?5 AND ifnull(reviewed_at, 0) >= ?3), ?3, queued_at)
                       WHERE NOT ?5 OR ?3 >= played_at)",
                    user, id, end.at, word.tally.misses() > 0, is_copy, word.tally.recalls > 0);
        }
    }
}

void count_word(Sql& sql, const UserId& user, rules::WordId id, const rules::WordTally& word,
                const std::string& language, const std::optional<SetId>& set) {
    sql.run(R"(INSERT INTO word_stats VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, nullif(?8, ''), ?9, ?10, ?11, 0, 0)
               ON CONFLICT DO UPDATE
               SET set_id = ifnull(excluded.set_id, set_id), matches = matches + ?9,
                   chances = chances + ?10, recalls = recalls + ?11)",
            user, id, language, word.term.text, word.term.lang, word.translation.text, word.translation.lang, set,
            word.tally.matches, word.tally.chances, word.tally.recalls);
    // A word that is met again is asked again. If that was on another server, no set here decides about it.
    sql.run("UPDATE word_memory SET is_removed = 0 WHERE user = ? AND word = ? AND is_removed", user, id);
    if (sql.changes() > 0) {
        sql.run("UPDATE word_stats SET set_id = nullif(?, '') WHERE user = ? AND word = ?", set, user, id);
    }
}

} // namespace pairlez::store
