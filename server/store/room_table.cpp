#include "server/app/ports/room_table.hpp"

#include "server/store/sql_tables.hpp"

namespace pairlez::store {
namespace {

class SqlRoomTable final : public app::RoomTable {
public:
    explicit SqlRoomTable(Sql& sql) : sql_(sql) {}

    void save(const app::RoomRecord& room) override {
        // It keeps its number, and so its place in the list of rooms.
        const auto earlier = sql_.value<std::int64_t>("SELECT number FROM rooms WHERE code = ?", room.code);
        remove(room.code);
        const proto::Settings& settings = room.settings;
        sql_.run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", earlier, room.code,
                 room.mode, settings.seats, settings.set, settings.pairs, room.board_is_fixed, settings.reveal_ms,
                 settings.hold, settings.turn_s, settings.listed, settings.focus, room.games_dealt, room.computer,
                 settings.showing, settings.two_backs);
        const std::int64_t number = sql_.last_rowid();
        for (Seat seat = 0; const UserId& user : room.people) {
            sql_.run("REPLACE INTO room_seats SELECT id, ?, ? FROM users WHERE id = ?", number, seat++, user);
        }
        for (int position = 0; const UserId& user : room.removed) {
            sql_.run("INSERT INTO room_removals SELECT ?, ?, id FROM users WHERE id = ?", number, position++, user);
        }
        if (const auto& over = room.result) {
            sql_.run("INSERT INTO room_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", number, over->game, over->seq,
                     over->reason, Bytes(over->scores.begin(), over->scores.end()),
                     Bytes(over->winners.begin(), over->winners.end()), over->turns, over->clicks, over->duration_ms);
        }
    }

    void remove(const std::string& code) override { sql_.run("DELETE FROM rooms WHERE code = ?", code); }

    std::vector<app::RoomRecord> all() override {
        std::vector<app::RoomRecord> rooms;
        for (const std::int64_t number : sql_.column<std::int64_t>("SELECT number FROM rooms ORDER BY number")) {
            app::RoomRecord& room = rooms.emplace_back();
            proto::Settings& settings = room.settings;
            sql_.query(R"(SELECT code, mode, seats, set_id, pairs, board_is_fixed, reveal_ms, hold, turn_s, listed,
                                 focus, games_dealt, level, showing, two_backs
                          FROM rooms WHERE number = ?)",
                       number)
                .next(room.code, room.mode, settings.seats, settings.set, settings.pairs, room.board_is_fixed,
                      settings.reveal_ms, settings.hold, settings.turn_s, settings.listed, settings.focus,
                      room.games_dealt, room.computer, settings.showing, settings.two_backs);
            room.people = sql_.column<UserId>("SELECT user FROM room_seats WHERE room = ? ORDER BY seat", number);
            room.removed =
                sql_.column<UserId>("SELECT user FROM room_removals WHERE room = ? ORDER BY position", number);
            room.result = result_in(number);
        }
        return rooms;
    }

    Millis open_until() override { return sql_.value<Millis>("SELECT rooms_open_until FROM server").value(); }

    void set_open_until(Millis date) override { sql_.run("UPDATE server SET rooms_open_until = ?", date); }

private:
    std::optional<GameOver> result_in(std::int64_t room) {
        auto query = sql_.query(
            "SELECT game, seq, reason, scores, winners, turns, clicks, duration_ms FROM room_results WHERE room = ?",
            room);
        GameOver over;
        Bytes scores;
        Bytes winners;
        if (!query.next(over.game, over.seq, over.reason, scores, winners, over.turns, over.clicks, over.duration_ms)) {
            return std::nullopt;
        }
        over.scores.assign(scores.begin(), scores.end());
        over.winners.assign(winners.begin(), winners.end());
        return over;
    }

    Sql& sql_;
};

} // namespace

std::unique_ptr<app::RoomTable> make_room_table(Sql& sql) {
    return std::make_unique<SqlRoomTable>(sql);
}

} // namespace pairlez::store
