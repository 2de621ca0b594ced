#pragma once

#include "common/users/user.hpp"
#include "common/words/word_set.hpp"
#include "proto/admin_server.hpp"
#include "proto/admin_users.hpp"
#include "proto/export_lines.hpp"
#include "proto/sets.hpp"
#include "server/app/ports/calendar.hpp"
#include "server/app/ports/exercise_tables.hpp"
#include "server/app/ports/game_records.hpp"
#include "server/app/ports/learning_tables.hpp"
#include "server/app/ports/lesson_tables.hpp"
#include "server/app/ports/media_table.hpp"
#include "server/app/ports/paging.hpp"
#include "server/app/ports/room_table.hpp"
#include "server/app/ports/study_tables.hpp"

/// What storage jobs work on. These run on the storage thread, inside a transaction, and throw if they fail.
namespace pairlez::app {

struct Account {
    User user;
    std::string password_hash; ///< Empty for a guest.
    bool banned = false;
};

class UserTable {
public:
    virtual ~UserTable() = default;

    /// The account with that name, as text::key() compares them, or else one whose name looks the same.
    virtual std::optional<Account> account_like(const std::string& name) = 0;

    /// For the accounts that an earlier version made.
    virtual void note_how_names_look() = 0;
    virtual std::optional<Account> find(const UserId& user) = 0;
    virtual std::optional<User> user_with_token(const std::string& digest) = 0;
    virtual bool has_admin() = 0;

    /// Oldest first. `name` picks the user with that id, or else everyone who has that name.
    virtual Rows<proto::UserRow> list(const std::optional<std::string>& name, Page page) = 0;

    virtual void add_guest(const User& guest, Millis now) = 0;

    /// A new user, a guest who becomes an account, or a new password. Their tokens are revoked.
    virtual void save_account(const Account& account, Millis now) = 0;

    /// Stores the token if it is new, and notes the user's visit.
    virtual void sign_in(const UserId& user, const std::string& digest, Millis now) = 0;
    virtual void revoke_token(const std::string& digest) = 0;

    /// From now on they sign in as the other user.
    virtual void move_tokens(const UserId& from, const UserId& to) = 0;

    /// Notes the use of a token, to the minute, unless it has been revoked since.
    virtual void note_visit(const std::string& digest, Millis now) = 0;

    /// Gives the number of tokens dropped.
    virtual int drop_tokens(Millis unused_since, int most) = 0;

    /// Guests last seen before `idle_since` or, if they have games, answers or sets, before `others_since`.
    virtual std::vector<User> gone_guests(Millis idle_since, Millis others_since, int most) = 0;

    /// Renames a guest or a pupil. An account keeps its name.
    virtual void rename(const User& user) = 0;
    virtual void set_role(const UserId& user, Role role) = 0;
    virtual void set_avatar(const UserId& user, std::optional<Avatar> avatar) = 0;
    virtual void set_banned(const UserId& user, bool banned) = 0;
};

/// All that is one user's. A large history goes a part at a time, since every game waits while a job runs.
class BelongingsTable {
public:
    virtual ~BelongingsTable() = default;

    /// A teacher's games and words include her pupils'.
    virtual proto::Belongings count(const UserId& user) = 0;

    /// Removes one part if there is too much for remove_user(), and gives the sets that went. Otherwise, nothing.
    virtual std::optional<std::vector<SetId>> remove_a_part(const UserId& user) = 0;

    /// Takes everything of theirs too, and gives the sets that went. They must not be playing.
    virtual std::vector<SetId> remove_user(const UserId& user) = 0;

    struct Moved {
        std::vector<SetId> sets;
        bool is_done = false; ///< The guest has then been removed.
    };
    virtual Moved move_a_part(const UserId& guest, const UserId& account) = 0;
};

class SetTable {
public:
    virtual ~SetTable() = default;

    /// The sets that the reader may see, oldest first.
    virtual Rows<SetSummary> list(const User& reader, const proto::SetsList& filter, Page page) = 0;
    virtual std::optional<WordSet> find(const SetId& id) = 0;
    virtual std::optional<SetSummary> summary_of(const SetId& id) = 0;
    virtual int count_of(const UserId& owner) = 0;

    /// Whether it is a teacher's, an admin's or nobody's.
    virtual bool is_vetted(const SetId& id) = 0;
    virtual void save(const WordSet& set) = 0;

    /// Leaves its pairs alone.
    virtual void save_summary(const SetSummary& set) = 0;
    virtual void remove(const SetId& id) = 0;
};

class GameTable {
public:
    virtual ~GameTable() = default;

    virtual GameKey add(const GameStart& start) = 0;
    virtual void add_move(GameKey game, const NumberedMove& move) = 0;
    virtual void set_left(GameKey game, std::optional<Millis> at) = 0;

    /// Gives a person's seat to the computer. The game is then no longer theirs.
    virtual void hand_over(GameKey game, Seat seat, Level level) = 0;

    /// Closes the game, and adds it to the high scores and to its players' statistics.
    virtual void end(GameKey game, const GameEnd& end) = 0;
    virtual void add_ended(const GameStart& start, std::span<const rules::Move> moves, const GameEnd& end) = 0;
    virtual std::vector<SavedGame> in_progress() = 0;

    /// In progress or ended, for as long as its moves are kept.
    virtual std::optional<SavedGame> find(const GameId& game) = 0;

    /// Drops the deals and moves of the oldest games, but not their results, and gives of how many.
    virtual int drop_moves(Millis ended_before, int most) = 0;
};

struct ScoreQuery {
    Mode mode = Mode::words;
    std::optional<std::string> language;
    int pairs = 0;
    proto::GameKind kind = proto::GameKind::duel;
    std::optional<SetId> set;
    std::optional<Level> level;
    int limit = 0;
    Showing showing = Showing::words;
    bool two_backs = false;
};

/// One player's row in the high scores, beside the best that they had in its table before.
struct OwnScore {
    proto::GameKind kind = proto::GameKind::duel;
    int pairs = 0;
    int turns = 0;
    proto::Achievement achievement;
};

class ScoreTable {
public:
    virtual ~ScoreTable() = default;

    virtual std::vector<proto::ScoreRow> top(const ScoreQuery& query) = 0;
    virtual std::optional<OwnScore> own(const GameId& game, const UserId& user) = 0;

    /// False unless the game is that user's finished solo game, and has no name yet.
    virtual bool sign(const GameId& game, const UserId& user, const std::string& name) = 0;

    /// Takes the game's rows, or one player's, out of the high scores, and gives the players who lost one.
    virtual std::vector<User> strike(const GameId& game, const std::optional<UserId>& user) = 0;

    /// Everything but the word rows.
    virtual proto::Statistics totals(const UserId& user, const proto::StatsGet& filter) = 0;
    virtual Rows<proto::WordRow> words(const UserId& user, const std::optional<std::string>& language, Page page) = 0;
};

class ServerTable {
public:
    virtual ~ServerTable() = default;

    virtual bool signups_open() = 0;
    virtual void set_signups_open(bool open) = 0;

    /// Oldest first.
    virtual std::vector<ClockReading> clock_readings() = 0;

    /// Also drops those from before that age.
    virtual void add_clock_reading(const ClockReading& reading, Millis oldest_age) = 0;

    /// Changes a number that means nothing, to find out whether the disk takes writes.
    virtual void try_writing() = 0;

    virtual void add_to_audit(const proto::AuditRow& entry) = 0;

    /// Newest first.
    virtual Rows<proto::AuditRow> audit(Page page) = 0;
};

class ExportTable {
public:
    virtual ~ExportTable() = default;

    /// Everything about the user but their secrets and their game in progress.
    virtual Rows<proto::ExportLine> lines(const UserId& user, Page page) = 0;
};

struct Tables {
    UserTable& users;
    SetTable& sets;
    GameTable& games;
    ScoreTable& scores;
    ServerTable& server;
    ExportTable& exports;
    WordTable& words;
    HistoryTable& history;
    StudyTable& study;
    UsedSetTable& used_sets;
    ClassTable& classes;
    LessonTable& lessons;
    BelongingsTable& belongings;
    RoomTable& rooms;
    ExerciseTable& exercises;
    MarkTable& marks;
    MediaTable& media;
};

} // namespace pairlez::app
