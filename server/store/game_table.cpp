#include "server/store/game_rows.hpp"

#include "server/rules/showing.hpp"
#include "server/store/sql_tables.hpp"

#include <algorithm>
#include <numeric>

namespace pairlez::store {
namespace {

class SqlGameTable final : public app::GameTable {
public:
    explicit SqlGameTable(Sql& sql) : sql_(sql) {}

    app::GameKey add(const app::GameStart& start) override {
        const rules::Setup& setup = start.setup;
        const auto two_seats = start.computer ? proto::GameKind::computer : proto::GameKind::duel;
        const auto kind = setup.seats == 1 ? proto::GameKind::solo : two_seats;
        const auto of_set = [&](auto member) { return start.set ? std::optional(*start.set.*member) : std::nullopt; };
        sql_.run(
            R"(INSERT INTO games (id, rules_version, room, listed, mode, kind, pairs, board_rows, board_cols, starter,
                                       reveal_ms, hold, turn_ms, started_at, level, set_id, set_name, language, focus,
                                       copied_from, lesson, round, showing, two_backs)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
            setup.id, rules::rules_version, start.room, start.listed, setup.mode, kind, start.board.cards.size() / 2,
            start.board.rows, start.board.cols, setup.starter, setup.reveal, setup.hold, setup.turn_limit, start.at,
            start.computer, of_set(&app::SetLabel::id), of_set(&app::SetLabel::name), of_set(&app::SetLabel::language),
            start.focus, start.copied_from, start.lesson ? std::optional(start.lesson->code) : std::nullopt,
            start.lesson ? start.lesson->round : 0, rules::showing_of(start.board), setup.two_backs);
        const app::GameKey game{sql_.last_rowid()};
        for (Seat seat = 0; const User& player : start.players) {
            sql_.run("INSERT INTO seats (game, seat, user, name) VALUES (?1, ?2, nullif(?3, ''), iif(?3 = '', "
                     "nullif(?4, ''), NULL))",
                     game, seat++, player.id, player.name);
        }
        sql_.run("INSERT INTO deals VALUES (?, ?)", game, pack(start.board.cards));
        return game;
    }

    void add_move(app::GameKey game, const app::NumberedMove& numbered) override {
        sql_.run("INSERT INTO moves VALUES (?, ?, ?, ?)", game, numbered.seq, numbered.move.played,
                 code_of(numbered.move.command));
    }

    void set_left(app::GameKey game, std::optional<Millis> at) override {
        sql_.run("UPDATE games SET left_at = ? WHERE number = ?", at, game);
    }

    void hand_over(app::GameKey game, Seat seat, Level level) override {
        sql_.run("UPDATE games SET kind = 'computer', level = ? WHERE number = ?", level, game);
        sql_.run("UPDATE seats SET user = NULL, name = ? WHERE game = ? AND seat = ?", app::computer_name, game, seat);
    }

    void end(app::GameKey game, const app::GameEnd& end) override {
        close(game, moves_in_play(game), end);
        sql_.run("DELETE FROM moves WHERE game = ?", game);
    }

    void add_ended(const app::GameStart& start, std::span<const rules::Move> moves, const app::GameEnd& end) override {
        close(add(start), moves, end);
    }

    std::vector<app::SavedGame> in_progress() override {
        auto query = sql_.query("SELECT number FROM games WHERE ended_at IS NULL AND rules_version = ? ORDER BY number",
                                rules::rules_version);
        std::vector<app::SavedGame> games;
        for (app::GameKey key{}; query.next(key);) {
            games.push_back(load(key).value());
        }
        return games;
    }

    std::optional<app::SavedGame> find(const GameId& game) override {
        const auto key = sql_.value<app::GameKey>("SELECT number FROM games WHERE id = ?", game);
        return key ? load(*key) : std::nullopt;
    }

    int drop_moves(Millis ended_before, int most) override {
        // Only the oldest are looked at, so that finding none costs nothing.
        sql_.run(R"(DELETE FROM deals WHERE game IN
                        (SELECT game FROM (SELECT game FROM replays ORDER BY game LIMIT ?2) JOIN games ON number = game
                         WHERE ended_at < ?1))",
                 ended_before, most);
        return sql_.changes();
    }

private:
    void close(app::GameKey game, std::span<const rules::Move> moves, const app::GameEnd& end) {
        const GameOver& over = end.over;
        sql_.run("UPDATE games SET ended_at = ?, reason = ?, turns = ?, clicks = ?, duration_ms = ?, matched = ? WHERE "
                 "number = ?",
                 end.at, over.reason, over.turns, over.clicks, over.duration_ms,
                 std::reduce(over.scores.begin(), over.scores.end()), game);
        for (Seat seat = 0; seat < std::ssize(over.scores); ++seat) {
            rules::Tally sum;
            for (const app::WordResult& result : end.words) {
                sum.chances += result.seat == seat ? result.word.tally.chances : 0;
                sum.recalls += result.seat == seat ? result.word.tally.recalls : 0;
            }
            sql_.run("UPDATE seats SET score = ?, winner = ?, chances = ?, recalls = ? WHERE game = ? AND seat = ?",
                     over.scores[seat], std::ranges::count(over.winners, seat), sum.chances, sum.recalls, game, seat);
        }
        sql_.run("INSERT INTO replays VALUES (?, ?)", game, pack(moves));
        count_result(sql_, game, end);
    }

    std::optional<app::SavedGame> load(app::GameKey key) {
        app::SavedGame game{key};
        app::GameStart& start = game.start;
        rules::Setup& setup = start.setup;
        app::SetLabel set;
        app::LessonPlace lesson;
        std::string cards;
        std::optional<Bytes> replay;
        if (!sql_.query(R"(SELECT id, room, listed, mode, board_rows, board_cols, starter, reveal_ms, hold, turn_ms,
                                  started_at, set_id, set_name, language, level, left_at, ended_at, focus, lesson, round,
                                  two_backs, cards, moves
                           FROM games JOIN deals ON deals.game = number LEFT JOIN replays USING (game)
                           WHERE number = ?)",
                        key)
                 .next(setup.id, start.room, start.listed, setup.mode, start.board.rows, start.board.cols,
                       setup.starter, setup.reveal, setup.hold, setup.turn_limit, start.at, set.id, set.name,
                       set.language, start.computer, game.left_at, game.ended_at, start.focus, lesson.code,
                       lesson.round, setup.two_backs, cards, replay)) {
            return std::nullopt;
        }
        start.set = setup.mode == Mode::words ? std::optional(set) : std::nullopt;
        start.players = players_of(key);
        start.lesson = lesson.code.empty() ? std::nullopt : std::optional(lesson);
        setup.seats = start.computer ? 2 : static_cast<int>(start.players.size());
        start.board.cards = unpack_cards(cards);
        game.moves = replay ? unpack_moves(*replay) : moves_in_play(key);
        return game;
    }

    /// One who has since been deleted, or who is on another server, keeps their place without an id.
    std::vector<User> players_of(app::GameKey game) {
        auto query = sql_.query(R"(SELECT id, ifnull(users.name, seats.name), ifnull(role, 'guest')
                                   FROM seats LEFT JOIN users ON id = user WHERE game = ? ORDER BY seat)",
                                game);
        std::vector<User> players;
        for (User user; query.next(user.id, user.name, user.role);) {
            players.push_back(user);
        }
        return players;
    }

    std::vector<rules::Move> moves_in_play(app::GameKey game) {
        auto query = sql_.query("SELECT played_ms, command FROM moves WHERE game = ? ORDER BY seq", game);
        std::vector<rules::Move> moves;
        Millis played{};
        for (int command = 0; query.next(played, command);) {
            moves.push_back({command_from(command), played});
        }
        return moves;
    }

    Sql& sql_;
};

} // namespace

std::unique_ptr<app::GameTable> make_game_table(Sql& sql) {
    return std::make_unique<SqlGameTable>(sql);
}

} // namespace pairlez::store
