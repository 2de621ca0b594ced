#include "server/store/sql_tables.hpp"

#include "common/base/limits.hpp"

#include <algorithm>
#include <set>

namespace pairlez::store {
namespace {

bool next_word(Query& query, app::KnownWord& word) {
    word.translation.side = Side::translation;
    return query.next(word.term.text, word.term.lang, word.translation.text, word.translation.lang, word.language,
                      word.set);
}

/// Reads a row of `SELECT * FROM word_memory`.
bool next_memory(Query& query, rules::WordMemory& word, Millis now) {
    int unread = 0;
    std::optional<Millis> queued_at;
    bool is_suspended = false;
    bool is_removed = false;
    if (!query.next(unread, word.word, unread, word.missed_at, word.reviewed_at, word.due_at, queued_at,
                    word.studied_at, is_suspended, is_removed)) {
        return false;
    }
    word.stage = rules::stage_of(word.due_at, word.reviewed_at);
    word.is_set_aside = is_suspended || is_removed;
    word.is_queued = queued_at && !word.is_set_aside;
    if (word.due_at) {
        word.due_at = word.is_set_aside ? std::nullopt
                                        : std::optional(rules::believed_due_time(*word.due_at, word.reviewed_at, now));
    }
    return true;
}

class SqlWordTable final : public app::WordTable {
public:
    explicit SqlWordTable(Sql& sql) : sql_(sql) {}

    rules::History history(const UserId& user, Millis now) override {
        auto query = sql_.query("SELECT * FROM word_memory WHERE user = ? ORDER BY word", user);
        rules::History history;
        for (rules::WordMemory word; next_memory(query, word, now);) {
            history.push_back(word);
        }
        return history;
    }

    rules::WordMemory memory_of(const UserId& user, rules::WordId word, Millis now) override {
        auto query = sql_.query("SELECT * FROM word_memory WHERE user = ? AND word = ?", user, word);
        rules::WordMemory memory{word};
        next_memory(query, memory, now);
        return memory;
    }

    std::vector<std::pair<rules::WordId, std::string>> languages(const UserId& user) override {
        auto query = sql_.query("SELECT word, language FROM word_stats WHERE user = ? ORDER BY word", user);
        std::vector<std::pair<rules::WordId, std::string>> rows;
        for (std::pair<rules::WordId, std::string> row; query.next(row.first, row.second);) {
            rows.push_back(row);
        }
        return rows;
    }

    void visit_due(const UserId& user, const std::optional<std::string>& language, Millis now,
                   const std::function<bool(rules::WordId)>& visit) override {
        // The first two parts are the two cases of rules::believed_due_time(). Each comes in the order of its index.
        auto query = sql_.query(
            R"(SELECT word FROM (
                   SELECT word FROM word_memory INDEXED BY word_memory_by_due_time
                   WHERE user = ?1 AND due_at <= ?3 AND reviewed_at <= ?4 AND NOT is_suspended AND NOT is_removed
                   UNION ALL
                   SELECT word FROM word_memory INDEXED BY word_memory_by_review
                   WHERE user = ?1 AND reviewed_at > ?5 AND NOT is_suspended AND NOT is_removed
                   UNION ALL
                   SELECT word FROM word_memory INDEXED BY word_memory_by_queue
                   WHERE user = ?1 AND queued_at IS NOT NULL AND NOT is_suspended AND NOT is_removed) AS due
               WHERE EXISTS (SELECT 1 FROM word_stats
                             WHERE user = ?1 AND word = due.word AND language = ifnull(?2, language)))",
            user, language, now, now - rules::shortest_night, now + rules::clock_leeway);
        std::set<rules::WordId> seen;
        for (rules::WordId word{}; query.next(word) && (!seen.insert(word).second || visit(word));) {
        }
    }

    int count_due(const UserId& user, Millis now, int most) override {
        // As visit_due(), but from the indexes alone.
        return sql_
            .value<int>(R"(SELECT count(*) FROM (SELECT DISTINCT word FROM (
                   SELECT word FROM word_memory INDEXED BY word_memory_by_due_time
                   WHERE user = ?1 AND due_at <= ?3 AND reviewed_at <= ?4 AND NOT is_suspended AND NOT is_removed
                   UNION ALL
                   SELECT word FROM word_memory INDEXED BY word_memory_by_review
                   WHERE user = ?1 AND reviewed_at > ?5 AND NOT is_suspended AND NOT is_removed
                   UNION ALL
                   SELECT word FROM word_memory INDEXED BY word_memory_by_queue
                   WHERE user = ?1 AND queued_at IS NOT NULL AND NOT is_suspended AND NOT is_removed) LIMIT ?2))",
                        user, most, now, now - rules::shortest_night, now + rules::clock_leeway)
            .value();
    }

    int count(const UserId& user) override {
        return sql_.value<int>("SELECT count(*) FROM word_stats WHERE user = ?", user).value();
    }

    std::optional<app::KnownWord> find(const UserId& user, rules::WordId id,
                                       const std::optional<std::string>& language) override {
        auto query = sql_.query(R"(SELECT term, from_tag, translation, to_tag, language, set_id FROM word_stats
                                   WHERE user = ?1 AND word = ?2 ORDER BY language IS ?3 DESC, number)",
                                user, id, language);
        app::KnownWord word;
        return next_word(query, word) ? std::optional(word) : std::nullopt;
    }

    std::vector<app::KnownWord> neighbours(const UserId& user, const app::KnownWord& word) override {
        auto query = sql_.query(
            R"(WITH own (place) AS (SELECT ifnull(max(+number), 0) FROM word_stats WHERE user = ?1 AND word = ?5)
               SELECT term, from_tag, translation, to_tag, language, set_id FROM word_stats
               WHERE number IN (SELECT * FROM (SELECT number FROM word_stats INDEXED BY word_stats_by_term
                                               WHERE user = ?1 AND term IN (?3, ?4) AND language = ?2 LIMIT 30)
                                UNION ALL
                                SELECT * FROM (SELECT number FROM word_stats INDEXED BY word_stats_by_translation
                                               WHERE user = ?1 AND translation IN (?3, ?4) AND language = ?2 LIMIT 30)
                                UNION ALL
                                SELECT * FROM (SELECT number FROM word_stats INDEXED BY word_stats_in_order
                                               WHERE user = ?1 AND language = ?2 AND number <= (SELECT place FROM own)
                                               ORDER BY number DESC LIMIT 30)
                                UNION ALL
                                SELECT * FROM (SELECT number FROM word_stats INDEXED BY word_stats_in_order
                                               WHERE user = ?1 AND language = ?2 AND number > (SELECT place FROM own)
                                               ORDER BY number LIMIT 30))
               ORDER BY term IN (?3, ?4) OR translation IN (?3, ?4) DESC, abs(number - (SELECT place FROM own))
               LIMIT 30)",
            user, word.language, word.term.text, word.translation.text, rules::word_id(word.term, word.translation));
        std::vector<app::KnownWord> words;
        for (app::KnownWord other; next_word(query, other);) {
            words.push_back(other);
        }
        return words;
    }

    std::vector<std::string> wrong_answers(const UserId& user, rules::WordId word) override {
        return sql_.column<std::string>(R"(SELECT DISTINCT answer
                                           FROM (SELECT answer, mark FROM reviews INDEXED BY reviews_by_word
                                                 WHERE user = ? AND word = ? ORDER BY number DESC LIMIT 10)
                                           WHERE mark = 'wrong' AND answer != '' LIMIT 2)",
                                        user, word);
    }

    bool add_review(const UserId& user, const proto::ReviewRecord& review, const std::optional<SetId>& set,
                    app::AnswerSource source) override {
        using Source = app::AnswerSource;
        const rules::WordId word = rules::word_id(review.term, review.translation);
        sql_.run("INSERT OR IGNORE INTO reviews VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?)", user, review.id,
                 word, review.language, review.style, review.answer, review.mark, review.at, review.utc_offset_min,
                 source == Source::copy, source == Source::teachers_check);
        if (sql_.changes() == 0) {
            return false;
        }
        count_word(sql_, user, word, {review.term, review.translation}, review.language, set);
        sql_.run(R"(UPDATE word_stats SET answers = answers + 1, wrong_answers = wrong_answers + ?
                    WHERE user = ? AND word = ? AND language = ?)",
                 review.mark == Mark::wrong, user, word, review.language);
        sql_.run(R"(INSERT INTO word_memory (user, word, played_at, studied_at) VALUES (?1, ?2, 0, iif(?4, ?3, NULL))
                    ON CONFLICT DO UPDATE SET studied_at = ifnull(excluded.studied_at, studied_at),
                                              queued_at = iif(?5 AND queued_at > ?3, queued_at, NULL))",
                 user, word, review.at, source == Source::sitting, source == Source::copy);
        if (review.mark == Mark::right) {
            sql_.run("UPDATE word_memory SET missed_at = NULL WHERE user = ? AND word = ? AND missed_at <= ?", user,
                     word, source == Source::copy ? review.at : Millis::max());
        } else if (review.mark == Mark::wrong && source == Source::teachers_check) {
            sql_.run("UPDATE word_memory SET missed_at = ? WHERE user = ? AND word = ?", review.at, user, word);
        }
        if (set && *set != SetId()) {
            note_use_of_set(sql_, user, *set);
        }
        return true;
    }

    bool has_review(const UserId& user, const std::string& id) override {
        return sql_.value<int>("SELECT 1 FROM reviews WHERE user = ? AND id = ?", user, id).has_value();
    }

    std::vector<rules::Review> reviews(const UserId& user, rules::WordId word) override {
        auto query = sql_.query(R"(SELECT mark, answered_at, 60000 * utc_offset_min
                                   FROM reviews INDEXED BY reviews_by_word
                                   WHERE user = ? AND word = ? AND counts ORDER BY number DESC LIMIT ?)",
                                user, word, limits::answers_replayed);
        std::vector<rules::Review> log;
        for (rules::Review review; query.next(review.mark, review.at, review.utc_offset);) {
            log.push_back(review);
        }
        std::ranges::reverse(log);
        return log;
    }

    void set_schedule(const UserId& user, rules::WordId word, const rules::Schedule& schedule) override {
        sql_.run("UPDATE word_memory SET reviewed_at = ?, due_at = ? WHERE user = ? AND word = ?", schedule.reviewed_at,
                 schedule.due_at, user, word);
    }

    std::optional<app::LoggedAnswer> latest_answer(const UserId& user, rules::WordId word) override {
        auto query = sql_.query(R"(SELECT style, answer, mark, is_for_teacher FROM reviews INDEXED BY reviews_by_word
                                   WHERE user = ? AND word = ? AND counts ORDER BY number DESC)",
                                user, word);
        app::LoggedAnswer logged;
        return query.next(logged.style, logged.answer, logged.mark, logged.is_for_teacher) ? std::optional(logged)
                                                                                           : std::nullopt;
    }

    void make_latest_answer_right(const UserId& user, rules::WordId word) override {
        const auto number = sql_.value<std::int64_t>("SELECT number FROM reviews INDEXED BY reviews_by_word WHERE user "
                                                     "= ? AND word = ? AND counts ORDER BY number DESC",
                                                     user, word);
        set_mark(number.value_or(0), Mark::right);
    }

    std::optional<rules::WordId> amend_review(const UserId& user, const std::string& id, Mark mark) override {
        std::int64_t number = 0;
        rules::WordId word{};
        if (!sql_.query("SELECT number, word FROM reviews WHERE user = ? AND id = ?", user, id).next(number, word)) {
            return std::nullopt;
        }
        set_mark(number, mark);
        return word;
    }

    std::vector<std::string> own_answers(const UserId& user, rules::WordId word, const std::string& language) override {
        return sql_.column<std::string>("SELECT answer FROM own_answers WHERE user = ? AND word = ? AND language = ?",
                                        user, word, language);
    }

    void add_own_answer(const UserId& user, rules::WordId word, const std::string& language,
                        const std::string& answer) override {
        sql_.run("INSERT OR REPLACE INTO own_answers VALUES (NULL, ?, ?, ?, ?)", user, word, language, answer);
        sql_.run(R"(DELETE FROM own_answers WHERE number IN (SELECT number FROM own_answers WHERE user = ? AND word = ?
                                                             ORDER BY number DESC LIMIT -1 OFFSET ?))",
                 user, word, limits::own_answers_to_a_word);
    }

    bool set_suspended(const UserId& user, rules::WordId word, bool is_suspended) override {
        look_for_unstudied_words_again(sql_, user);
        sql_.run("UPDATE word_memory SET is_suspended = ?, studied_at = NULL WHERE user = ? AND word = ?", is_suspended,
                 user, word);
        return sql_.changes() > 0;
    }

    bool reset(const UserId& user, rules::WordId word) override {
        look_for_unstudied_words_again(sql_, user);
        sql_.run("UPDATE reviews INDEXED BY reviews_by_word SET counts = 0 WHERE user = ? AND word = ? AND counts",
                 user, word);
        sql_.run("DELETE FROM own_answers WHERE user = ? AND word = ?", user, word);
        sql_.run(R"(UPDATE word_memory
                    SET reviewed_at = NULL, due_at = NULL, queued_at = NULL, studied_at = NULL, is_suspended = 0
                    WHERE user = ? AND word = ?)",
                 user, word);
        return sql_.changes() > 0;
    }

private:
    void set_mark(std::int64_t review, Mark mark) {
        sql_.run(R"(UPDATE word_stats SET wrong_answers = wrong_answers + (?2 = 'wrong') - (mark = 'wrong')
                    FROM (SELECT user, word, language, mark FROM reviews WHERE number = ?1) AS logged
                    WHERE word_stats.user = logged.user AND word_stats.word = logged.word
                      AND word_stats.language = logged.language)",
                 review, mark);
        sql_.run(R"(UPDATE word_memory SET missed_at = NULL
                    FROM (SELECT user, word, answered_at FROM reviews WHERE number = ?1 AND ?2 = 'right') AS logged
                    WHERE word_memory.user = logged.user AND word_memory.word = logged.word
                      AND missed_at <= answered_at)",
                 review, mark);
        sql_.run("UPDATE reviews SET mark = ? WHERE number = ?", mark, review);
    }

    Sql& sql_;
};

} // namespace

std::unique_ptr<app::WordTable> make_word_table(Sql& sql) {
    return std::make_unique<SqlWordTable>(sql);
}

} // namespace pairlez::store
