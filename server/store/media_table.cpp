#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

class SqlMediaTable final : public app::MediaTable {
public:
    explicit SqlMediaTable(Sql& sql) : sql_(sql) {}

    std::optional<app::StoredMedia> find(const std::string& id) override {
        app::StoredMedia file{id};
        auto query = sql_.query(R"(SELECT type, size FROM media WHERE id = ? AND is_whole
                                     AND (NOT EXISTS (SELECT 1 FROM loose_media WHERE media = number AND since = 0)
                                          OR EXISTS (SELECT 1 FROM set_media WHERE media = number))
                                   )",
                                id);
        return query.next(file.type, file.size) ? std::optional(file) : std::nullopt;
    }

    std::optional<std::string> part(const std::string& id, int index) override {
        return sql_.value<std::string>(
            "SELECT bytes FROM media JOIN media_parts ON media_parts.media = number WHERE id = ? AND position = ?", id,
            index);
    }

    bool note_upload(const app::StoredMedia& file, const UserId& user) override {
        sql_.run("INSERT INTO media VALUES (NULL, ?, ?, ?, 0) ON CONFLICT DO NOTHING", file.id, file.type, file.size);
        sql_.run("REPLACE INTO loose_media SELECT number, NULL FROM media WHERE id = ?", file.id);
        sql_.run(
            "REPLACE INTO media_uploads SELECT users.id, number FROM users, media WHERE users.id = ? AND media.id = ?",
            user, file.id);
        return find(file.id).has_value();
    }

    void add_part(const app::StoredMedia& file, int index, std::string_view bytes) override {
        sql_.run("INSERT OR IGNORE INTO media_parts SELECT number, ?, ? FROM media WHERE id = ?", index,
                 Bytes(bytes.begin(), bytes.end()), file.id);
        if (index + 1 == file.parts()) {
            sql_.run(R"(UPDATE media SET is_whole = (SELECT count(*) = ? FROM media_parts WHERE media = number)
                        WHERE id = ?)",
                     file.parts(), file.id);
        }
    }

    std::size_t total_of(const UserId& user) override {
        return sql_
            .value<std::size_t>(R"(SELECT total(size) FROM media WHERE number IN
                                       (SELECT media FROM media_uploads WHERE user = ?1 UNION
                                        SELECT media FROM sets CROSS JOIN set_media ON set_number = number
                                        WHERE owner = ?1))",
                                user)
            .value();
    }

    void link(const SetId& set, std::span<const std::string> added, std::span<const std::string> removed) override {
        const auto number = sql_.value<std::int64_t>("SELECT number FROM sets WHERE id = ?", set);
        for (const std::string& id : added) {
            sql_.run("INSERT OR IGNORE INTO set_media SELECT ?, number FROM media WHERE id = ?", number, id);
        }
        for (const std::string& id : removed) {
            sql_.run("DELETE FROM set_media WHERE set_number = ? AND media = (SELECT number FROM media WHERE id = ?)",
                     number, id);
        }
    }

    bool sweep(Millis now, Millis unused_since) override {
        constexpr int dated_at_a_time = 500;
        constexpr int looked_at_a_time = 100;
        sql_.run(R"(UPDATE loose_media SET since = max(?, 1)
                    WHERE media IN (SELECT media FROM loose_media WHERE since IS NULL LIMIT ?))",
                 now, dated_at_a_time);
        const bool has_more_to_date = sql_.changes() == dated_at_a_time;
        const auto old = sql_.column<std::int64_t>("SELECT media FROM loose_media WHERE since <= max(?, 0) LIMIT ?",
                                                   unused_since, looked_at_a_time);
        std::size_t freed = 0;
        for (const std::int64_t media : old) {
            sql_.run("DELETE FROM loose_media WHERE media = ?", media);
            sql_.run("DELETE FROM media_uploads WHERE media = ?", media);
            freed += sql_.value<std::size_t>(R"(DELETE FROM media WHERE number = ?
                                                  AND NOT EXISTS (SELECT 1 FROM set_media WHERE media = number)
                                                RETURNING size)",
                                             media)
                         .value_or(0);
            if (freed > limits::mib) {
                return true;
            }
        }
        return has_more_to_date || std::ssize(old) == looked_at_a_time;
    }

private:
    Sql& sql_;
};

} // namespace

void withdraw_media_of(Sql& sql, const UserId& user) {
    sql.run(R"(REPLACE INTO loose_media
               SELECT media, 0 FROM (SELECT media FROM media_uploads WHERE user = ?1 UNION
                                     SELECT media FROM sets CROSS JOIN set_media ON set_number = number
                                     WHERE owner = ?1) AS own
               WHERE NOT EXISTS (SELECT 1 FROM media_uploads WHERE media = own.media AND user != ?1)
                 AND NOT EXISTS (SELECT 1 FROM loose_media WHERE media = own.media AND since = 0))",
            user);
}

std::unique_ptr<app::MediaTable> make_media_table(Sql& sql) {
    return std::make_unique<SqlMediaTable>(sql);
}

} // namespace pairlez::store
