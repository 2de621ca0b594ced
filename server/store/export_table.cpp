#include "common/base/limits.hpp"

#include "common/media/media_file.hpp"
#include "server/store/sql_tables.hpp"

#include <array>

namespace pairlez::store {
namespace {

/// One page of an export. A line's position is its section's number, followed by its own within the section.
class ExportPage {
public:
    ExportPage(Sql& sql, const UserId& user, app::Page page) : sql_(sql), user_(user), rows_(page) {
        constexpr std::array sections{&ExportPage::profile,     &ExportPage::sets,  &ExportPage::pairs,
                                      &ExportPage::games,       &ExportPage::words, &ExportPage::reviews,
                                      &ExportPage::own_answers, &ExportPage::marks, &ExportPage::media_parts};
        for (const auto section : sections) {
            if (!rows_.next && page.after < start_ + section_size) {
                (this->*section)(std::max(page.after, start_) - start_);
            }
            start_ += section_size;
        }
    }

    app::Rows<proto::ExportLine> take() { return std::move(rows_); }

private:
    static constexpr std::int64_t section_size = 1'000'000'000'000'000;

    void profile(std::int64_t after) {
        auto query = sql_.query(
            "SELECT 1, id, name, role, avatar, created_at, visited_at FROM users WHERE id = ? AND ? = 0", user_, after);
        proto::ProfileLine line;
        collect(query, line, line.id, line.name, line.role, line.avatar, line.created_at, line.visited_at);
    }

    void sets(std::int64_t after) {
        auto query = sql_.query("SELECT * FROM sets WHERE owner = ? AND number > ? ORDER BY number", user_, after);
        proto::SetLine line;
        collect(query, line, line.id, line.name, line.from, line.to, line.language, line.size, line.revision,
                line.builtin, line.private_, line.owner, line.pictures, line.recordings);
    }

    void pairs(std::int64_t after) {
        constexpr auto per_set = static_cast<std::int64_t>(limits::set_pairs);
        auto query = sql_.query(R"(SELECT number, id, pairs FROM sets CROSS JOIN set_pairs ON set_number = number
                                   WHERE owner = ? AND number >= ? ORDER BY number)",
                                user_, after / per_set);
        std::int64_t number = 0;
        std::string packed;
        for (proto::PairLine line; !rows_.next && query.next(number, line.set, packed);) {
            std::string_view rest = packed;
            for (std::int64_t position = number * per_set; !rest.empty() && !rows_.next; ++position) {
                static_cast<WordPair&>(line) = take_pair(rest);
                if (position > after) {
                    rows_.add(start_ + position, line);
                }
            }
        }
    }

    void games(std::int64_t after) {
        auto query = sql_.query(
            R"(SELECT game, id, g.mode, g.kind, g.level, g.pairs, set_name, g.language, started_at, ended_at, reason,
                      turns, clicks, duration_ms, seat, score, winner, signed_name
               FROM seats JOIN games AS g ON number = game LEFT JOIN high_scores USING (game, seat)
               WHERE user = ? AND game > ? AND ended_at IS NOT NULL ORDER BY game)",
            user_, after);
        proto::GameLine line;
        collect(query, line, line.id, line.mode, line.kind, line.level, line.pairs, line.set_name, line.language,
                line.started_at, line.ended_at, line.reason, line.turns, line.clicks, line.duration_ms, line.seat,
                line.score, line.winner, line.signed_name);
    }

    void words(std::int64_t after) {
        auto query =
            sql_.query(R"(SELECT number, term, translation, language, matches, chances, recalls, from_tag, to_tag,
                                          missed_at IS NOT NULL, due_at, printf('%016x/%s', word, language),
                                          nullif(is_suspended, 0), nullif(is_removed, 0)
                                   FROM word_stats LEFT JOIN word_memory USING (user, word)
                                   WHERE user = ? AND number > ? ORDER BY number)",
                       user_, after);
        proto::WordLine line;
        collect(query, line, line.term, line.translation, line.language, line.matches, line.chances, line.recalls,
                line.from, line.to, line.missed, line.due_at, line.word, line.suspended, line.removed);
    }

    void reviews(std::int64_t after) {
        auto query = sql_.query("SELECT * FROM review_log WHERE user = ? AND number > ? ORDER BY number", user_, after);
        std::int64_t number = 0;
        for (proto::ReviewLine line; next_review(query, number, line) && rows_.add(start_ + number, line);) {
        }
    }

    void own_answers(std::int64_t after) {
        auto query = sql_.query(R"(SELECT number, printf('%016x/%s', word, language), answer FROM own_answers
                                   WHERE user = ? AND number > ? ORDER BY number)",
                                user_, after);
        proto::OwnAnswerLine line;
        collect(query, line, line.word, line.answer);
    }

    void marks(std::int64_t after) {
        auto query =
            sql_.query(R"(SELECT exercise * ?3 + position, id, goal, created_at, term, translation, answer, mark
                                   FROM final_marks JOIN exercise_words USING (exercise, position)
                                                    JOIN exercises ON number = exercise
                                   WHERE user = ?1 AND exercise * ?3 + position > ?2 ORDER BY exercise, position)",
                       user_, after, limits::words_to_learn);
        proto::MarkLine line;
        collect(query, line, line.exercise, line.goal, line.created_at, line.term, line.translation, line.answer,
                line.mark);
    }

    void media_parts(std::int64_t after) {
        constexpr int most_parts = 1000;
        auto query = sql_.query(R"(SELECT number * ?3 + position, id, type, position
                                   FROM media JOIN media_parts ON media_parts.media = number
                                   WHERE number >= ?2 / ?3 AND number * ?3 + position > ?2 AND number IN
                                       (SELECT media FROM sets CROSS JOIN set_media ON set_number = sets.number
                                        WHERE owner = ?1)
                                   ORDER BY number, position LIMIT 4)",
                                user_, after, most_parts);
        rows_.leave_room_for(rows_.rows.empty() ? 3 : 0);
        std::int64_t position = 0;
        int part = 0;
        for (proto::MediaLine line; !rows_.next && query.next(position, line.media, line.media_type, part);) {
            const auto bytes = sql_.value<std::string>("SELECT bytes FROM media_parts WHERE media = ? AND position = ?",
                                                       position / most_parts, part);
            line.base64 = media::as_base64(bytes.value());
            rows_.add(start_ + position, line);
        }
    }

    /// The query's columns are a position, and then those fields of the line.
    template <class Line, class... Fields>
    void collect(Query& query, const Line& line, Fields&... fields) {
        for (std::int64_t position = 0; query.next(position, fields...) && rows_.add(start_ + position, line);) {
        }
    }

    Sql& sql_;
    const UserId& user_;
    app::Rows<proto::ExportLine> rows_;
    std::int64_t start_ = 0;
};

class SqlExportTable final : public app::ExportTable {
public:
    explicit SqlExportTable(Sql& sql) : sql_(sql) {}

    app::Rows<proto::ExportLine> lines(const UserId& user, app::Page page) override {
        return ExportPage(sql_, user, page).take();
    }

private:
    Sql& sql_;
};

} // namespace

std::unique_ptr<app::ExportTable> make_export_table(Sql& sql) {
    return std::make_unique<SqlExportTable>(sql);
}

} // namespace pairlez::store
