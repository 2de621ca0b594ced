#include "server/store/fields.hpp"
#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

/// What a pair's stored line has after its two sides.
constexpr std::array later_fields{&WordPair::note,       &WordPair::example,           &WordPair::term_image,
                                  &WordPair::term_audio, &WordPair::translation_image, &WordPair::translation_audio};

/// Reads a row of `SELECT * FROM sets`.
bool next_summary(Query& query, std::int64_t& number, SetSummary& set) {
    return query.next(number, set.id, set.name, set.from, set.to, set.language, set.size, set.revision, set.builtin,
                      set.private_, set.owner, set.pictures, set.recordings);
}

class SqlSetTable final : public app::SetTable {
public:
    explicit SqlSetTable(Sql& sql) : sql_(sql) {}

    app::Rows<SetSummary> list(const User& reader, const proto::SetsList& filter, app::Page page) override {
        auto query = sql_.query(R"(SELECT * FROM sets
                                   WHERE number > ?1 AND (?2 IS NULL OR language = ?2)
                                     AND (NOT private OR owner = ?3 OR ?4 = 'admin')
                                     AND (NOT builtin OR from_tag IN ('en', ?5))
                                   ORDER BY number)",
                                page.after, filter.language, reader.id, reader.role, filter.known);
        app::Rows<SetSummary> rows(page);
        std::int64_t number = 0;
        for (SetSummary set; next_summary(query, number, set) && rows.add(number, set);) {
        }
        return rows;
    }

    std::optional<WordSet> find(const SetId& id) override {
        WordSet set;
        std::int64_t number = 0;
        if (auto query = sql_.query("SELECT * FROM sets WHERE id = ?", id); !next_summary(query, number, set)) {
            return std::nullopt;
        }
        const auto packed = sql_.value<std::string>("SELECT pairs FROM set_pairs WHERE set_number = ?", number);
        for (std::string_view rest = packed.value(); !rest.empty();) {
            set.pairs.push_back(take_pair(rest));
        }
        return set;
    }

    std::optional<SetSummary> summary_of(const SetId& id) override {
        SetSummary set;
        std::int64_t number = 0;
        auto query = sql_.query("SELECT * FROM sets WHERE id = ?", id);
        return next_summary(query, number, set) ? std::optional(set) : std::nullopt;
    }

    int count_of(const UserId& owner) override {
        return sql_.value<int>("SELECT count(*) FROM sets WHERE owner = ?", owner).value();
    }

    bool is_vetted(const SetId& id) override {
        return !sql_.value<int>(R"(SELECT 1 FROM sets JOIN users ON users.id = owner
                                   WHERE sets.id = ? AND role NOT IN ('teacher', 'admin'))",
                                id);
    }

    void save_summary(const SetSummary& set) override {
        sql_.run(R"(INSERT INTO sets VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
                    ON CONFLICT (id) DO UPDATE
                    SET name = ?2, from_tag = ?3, to_tag = ?4, language = ?5, size = ?6, revision = ?7, private = ?9,
                        pictures = ?11, recordings = ?12)",
                 set.id, set.name, set.from, set.to, set.language, set.size, set.revision, set.builtin, set.private_,
                 set.owner, set.pictures, set.recordings);
    }

    void save(const WordSet& set) override {
        save_summary(set);
        std::string packed;
        for (const WordPair& pair : set.pairs) {
            packed.append(pair.term).append("\t").append(pair.translation);
            std::size_t end = packed.size(); // Empty fields at the end of a line are left out.
            for (const auto field : later_fields) {
                packed.append("\t").append((pair.*field).value_or(""));
                end = pair.*field ? packed.size() : end;
            }
            packed.resize(end);
            packed.append("\n");
        }
        sql_.run("INSERT OR REPLACE INTO set_pairs SELECT number, ?2 FROM sets WHERE id = ?1", set.id, packed);
    }

    void remove(const SetId& id) override { sql_.run("DELETE FROM sets WHERE id = ?", id); }

private:
    Sql& sql_;
};

} // namespace

WordPair take_pair(std::string_view& packed) {
    std::string_view line = take_field(packed, '\n');
    WordPair pair{std::string(take_column(line)), std::string(take_column(line))};
    for (const auto field : later_fields) {
        pair.*field = unless_empty(take_column(line));
    }
    return pair;
}

std::unique_ptr<app::SetTable> make_set_table(Sql& sql) {
    return std::make_unique<SqlSetTable>(sql);
}

} // namespace pairlez::store
