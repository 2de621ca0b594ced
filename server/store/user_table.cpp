#include "common/base/limits.hpp"
#include "common/base/text.hpp"
#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

class SqlUserTable final : public app::UserTable {
public:
    explicit SqlUserTable(Sql& sql) : sql_(sql) {}

    std::optional<app::Account> account_like(const std::string& name) override {
        auto id = sql_.value<UserId>("SELECT id FROM users WHERE name_key = ?", text::key(name));
        if (!id) {
            id = sql_.value<UserId>("SELECT id FROM users WHERE look_key = ? AND name_key IS NOT NULL ORDER BY rowid",
                                    text::look_key(name));
        }
        return id ? find(*id) : std::nullopt;
    }

    void note_how_names_look() override {
        for (User user; sql_.query("SELECT id, name FROM users WHERE look_key IS NULL AND name_key IS NOT NULL")
                            .next(user.id, user.name);) {
            sql_.run("UPDATE users SET look_key = ? WHERE id = ?", text::look_key(user.name), user.id);
        }
    }

    std::optional<app::Account> find(const UserId& user) override {
        app::Account account{.user = {user}};
        auto query = sql_.query("SELECT name, role, avatar, password_hash, banned FROM users WHERE id = ?", user);
        const bool found = query.next(account.user.name, account.user.role, account.user.avatar, account.password_hash,
                                      account.banned);
        return found ? std::optional(account) : std::nullopt;
    }

    std::optional<User> user_with_token(const std::string& digest) override {
        User user;
        auto query =
            sql_.query("SELECT id, name, role, avatar FROM tokens JOIN users ON id = user WHERE digest = ?", digest);
        return query.next(user.id, user.name, user.role, user.avatar) ? std::optional(user) : std::nullopt;
    }

    bool has_admin() override { return sql_.value<int>("SELECT 1 FROM users WHERE role = 'admin'").has_value(); }

    app::Rows<proto::UserRow> list(const std::optional<std::string>& name, app::Page page) override {
        // An id comes before a name, or someone could hide by taking another user's id as their name.
        auto query = name ? sql_.query(R"(SELECT rowid, id, name, role, banned, created_at, visited_at FROM users
                                          WHERE (id = ?2 OR search_key = ?3 AND ?2 NOT IN (SELECT id FROM users))
                                            AND +rowid > ?1 ORDER BY +rowid)",
                                       page.after, *name, text::key(*name))
                          : sql_.query(R"(SELECT rowid, id, name, role, banned, created_at, visited_at FROM users
                                          WHERE rowid > ? ORDER BY rowid)",
                                       page.after);
        app::Rows<proto::UserRow> rows(page);
        std::int64_t number = 0;
        for (proto::UserRow row;
             query.next(number, row.id, row.name, row.role, row.banned, row.created_at, row.visited_at) &&
             rows.add(number, row);) {
            if (proto::UserRow& added = rows.rows.back(); added.role == Role::pupil) {
                sql_.query(R"(SELECT classes.name, users.name FROM pupils JOIN classes ON classes.id = class
                              JOIN users ON users.id = teacher WHERE user = ?)",
                           added.id)
                    .next(added.class_name, added.teacher);
            }
        }
        return rows;
    }

    void add_guest(const User& guest, Millis now) override {
        sql_.run(
            "INSERT INTO users (id, name, role, search_key, created_at, visited_at) VALUES (?1, ?2, ?3, ?4, ?5, ?5)",
            guest.id, guest.name, guest.role, text::key(guest.name), now);
    }

    void save_account(const app::Account& account, Millis now) override {
        const User& user = account.user;
        sql_.run(R"(INSERT INTO users (id, name, role, name_key, search_key, password_hash, created_at, visited_at,
                                       look_key)
                    VALUES (?1, ?2, ?3, ?4, ?4, ?5, ?6, ?6, ?7)
                    ON CONFLICT (id) DO UPDATE
                    SET name = ?2, role = ?3, name_key = ?4, search_key = ?4, password_hash = ?5, look_key = ?7)",
                 user.id, user.name, user.role, text::key(user.name), account.password_hash, now,
                 text::look_key(user.name));
        sql_.run("DELETE FROM tokens WHERE user = ?", user.id);
    }

    void sign_in(const UserId& user, const std::string& digest, Millis now) override {
        sql_.run("INSERT INTO tokens VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET used_at = ?3", digest, user, now);
        sql_.run("UPDATE users SET visited_at = ? WHERE id = ?", now, user);
        sql_.run(R"(DELETE FROM tokens WHERE digest IN
                        (SELECT digest FROM tokens WHERE user = ? AND digest != ? ORDER BY used_at DESC LIMIT -1 OFFSET ?))",
                 user, digest, limits::tokens_per_user - 1);
    }

    void note_visit(const std::string& digest, Millis now) override {
        const auto user = sql_.value<UserId>("SELECT user FROM tokens WHERE digest = ? AND used_at <= ?", digest,
                                             now - std::chrono::minutes(1));
        if (user) {
            sign_in(*user, digest, now);
        }
    }

    int drop_tokens(Millis unused_since, int most) override {
        sql_.run("DELETE FROM tokens WHERE digest IN (SELECT digest FROM tokens WHERE used_at < ? LIMIT ?)",
                 unused_since, most);
        return sql_.changes();
    }

    std::vector<User> gone_guests(Millis idle_since, Millis others_since, int most) override {
        auto query = sql_.query(R"(SELECT id, name, role FROM users WHERE role = 'guest' AND visited_at < ?1
                                     AND (visited_at < ?2 OR NOT EXISTS (SELECT 1 FROM seats WHERE user = users.id)
                                                         AND NOT EXISTS (SELECT 1 FROM reviews WHERE user = users.id)
                                                         AND NOT EXISTS (SELECT 1 FROM sets WHERE owner = users.id))
                                   LIMIT ?3)",
                                idle_since, others_since, most);
        std::vector<User> guests;
        for (User guest; query.next(guest.id, guest.name, guest.role);) {
            guests.push_back(guest);
        }
        return guests;
    }

    void revoke_token(const std::string& digest) override { sql_.run("DELETE FROM tokens WHERE digest = ?", digest); }

    void move_tokens(const UserId& from, const UserId& to) override {
        sql_.run("UPDATE tokens SET user = ? WHERE user = ?", to, from);
    }

    void rename(const User& user) override {
        sql_.run("UPDATE users SET name = ?, search_key = ? WHERE id = ? AND name_key IS NULL", user.name,
                 text::key(user.name), user.id);
    }

    void set_role(const UserId& user, Role role) override {
        sql_.run("UPDATE users SET role = ? WHERE id = ?", role, user);
    }

    void set_avatar(const UserId& user, std::optional<Avatar> avatar) override {
        sql_.run("UPDATE users SET avatar = ? WHERE id = ?", avatar, user);
    }

    void set_banned(const UserId& user, bool banned) override {
        sql_.run("UPDATE users SET banned = ? WHERE id = ?", banned, user);
    }

private:
    Sql& sql_;
};

} // namespace

std::unique_ptr<app::UserTable> make_user_table(Sql& sql) {
    return std::make_unique<SqlUserTable>(sql);
}

} // namespace pairlez::store
