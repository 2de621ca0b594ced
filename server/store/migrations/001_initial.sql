-- Times named *_at are milliseconds since the Unix epoch. Enums are stored under their names in the protocol.

CREATE TABLE server (
    id TEXT NOT NULL,
    signups_open INTEGER NOT NULL
) STRICT;
INSERT INTO server VALUES (lower(hex(randomblob(12))), 1);

CREATE TABLE users (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    name_key TEXT UNIQUE, -- Accounts only: NOCASE knows nothing beyond ASCII.
    search_key TEXT NOT NULL, -- The same for everyone, so that an admin can find a guest.
    password_hash TEXT,
    banned INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    visited_at INTEGER NOT NULL
) STRICT;
CREATE INDEX users_by_name ON users (search_key);
CREATE INDEX guests_by_visit ON users (visited_at) WHERE role = 'guest';

CREATE TABLE tokens (
    digest TEXT PRIMARY KEY,
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    used_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_user ON tokens (user, used_at);
CREATE INDEX tokens_by_use ON tokens (used_at);

CREATE TABLE sets (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    from_tag TEXT NOT NULL,
    to_tag TEXT NOT NULL,
    language TEXT NOT NULL,
    size INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    builtin INTEGER NOT NULL,
    private INTEGER NOT NULL,
    owner TEXT REFERENCES users
) STRICT;
CREATE INDEX sets_by_owner ON sets (owner);

-- One value, since writing 20,000 rows would hold up every move. Words have no control characters.
CREATE TABLE set_pairs (
    set_number INTEGER PRIMARY KEY REFERENCES sets ON DELETE CASCADE,
    pairs TEXT NOT NULL -- For each: the term, a tab, the translation and a line feed.
) STRICT;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    rules_version INTEGER NOT NULL,
    room TEXT NOT NULL,
    listed INTEGER NOT NULL,
    mode TEXT NOT NULL,
    kind TEXT NOT NULL,
    level TEXT, -- The computer's, if it plays. It has the last seat, and no row in `seats`.
    pairs INTEGER NOT NULL,
    board_rows INTEGER NOT NULL,
    board_cols INTEGER NOT NULL,
    starter INTEGER NOT NULL,
    reveal_ms INTEGER NOT NULL,
    hold INTEGER NOT NULL,
    turn_ms INTEGER NOT NULL,
    focus INTEGER NOT NULL,
    copied_from TEXT, -- The name of the server where it was played, if that is another.
    -- A copy, not a reference: the set may be changed or deleted.
    set_id TEXT,
    set_name TEXT,
    language TEXT,
    started_at INTEGER NOT NULL,
    left_at INTEGER, -- Since when nobody has been at the table.
    -- Null while the game is in progress.
    ended_at INTEGER,
    reason TEXT,
    turns INTEGER,
    clicks INTEGER,
    matched INTEGER, -- By all players.
    duration_ms INTEGER
) STRICT;
CREATE INDEX games_in_progress ON games (number) WHERE ended_at IS NULL;

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user TEXT REFERENCES users ON DELETE SET NULL, -- The game stays for as long as one of its players does.
    name TEXT, -- Of the other player in a copied game, who is no user here.
    -- Null while the game is in progress. Both players of a draw are winners.
    score INTEGER,
    winner INTEGER,
    chances INTEGER,
    recalls INTEGER,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user);

CREATE TABLE deals (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- A line for each card, such as "0 1 7 bfr le pain": its row, column and pair; a for a term, b for a translation,
    -- p for a picture or n for a number, with a word's language; and its text.
    cards TEXT NOT NULL
) STRICT;

-- Of games in progress.
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL, -- The game's seq before the move.
    played_ms INTEGER NOT NULL,
    -- 16 * card + 8 * seat + kind. Kinds count from 0: flip, continue, time up, resign, claim, stop.
    command INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- Of games that have ended.
CREATE TABLE replays (
    game INTEGER PRIMARY KEY REFERENCES deals ON DELETE CASCADE,
    moves BLOB NOT NULL -- For each, two LEB128 numbers: its command, and the milliseconds since the one before.
) STRICT;

-- A row for each person's result in a finished game. The lower `first_key`, then `second_key`, the better.
CREATE TABLE high_scores (
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    mode TEXT NOT NULL,
    kind TEXT NOT NULL,
    pairs INTEGER NOT NULL,
    level TEXT NOT NULL, -- Empty without the computer.
    language TEXT,
    set_id TEXT,
    first_key INTEGER NOT NULL,
    second_key INTEGER NOT NULL,
    signed_name TEXT, -- Shown instead of the user's.
    PRIMARY KEY (game, seat),
    FOREIGN KEY (game, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
-- One for each filter, so that a rare language or set is found without reading through the common ones.
CREATE INDEX high_scores_in_order ON high_scores (mode, kind, pairs, level, first_key, second_key);
CREATE INDEX high_scores_by_language ON high_scores (language, kind, pairs, level, first_key, second_key)
    WHERE language IS NOT NULL;
CREATE INDEX high_scores_by_set ON high_scores (set_id, kind, pairs, level, first_key, second_key)
    WHERE set_id IS NOT NULL;

-- Sums over a user's finished word games. `wins` and `score` are of the contests: those with two seats.
CREATE TABLE totals (
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    language TEXT NOT NULL,
    pairs INTEGER NOT NULL,
    games INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL,
    contests INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (user, language, pairs)
) STRICT, WITHOUT ROWID;

-- `word`, here and below, is the same for a pair and its two languages in any set: see rules::word_id().
CREATE TABLE word_stats (
    number INTEGER PRIMARY KEY,
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    word INTEGER NOT NULL,
    language TEXT NOT NULL,
    term TEXT NOT NULL,
    from_tag TEXT NOT NULL,
    translation TEXT NOT NULL,
    to_tag TEXT NOT NULL,
    set_id TEXT, -- Where it was last met, for other translations.
    matches INTEGER NOT NULL,
    chances INTEGER NOT NULL,
    recalls INTEGER NOT NULL,
    UNIQUE (user, word, language)
) STRICT;

-- Kept narrow, since a deal with focus reads all of each player's.
CREATE TABLE word_memory (
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    word INTEGER NOT NULL,
    played_at INTEGER NOT NULL, -- The end of the latest game with it; 0 if there has been none.
    missed_at INTEGER, -- The same, if it was missed in that game.
    -- Both follow from `reviews`, and are null without any.
    reviewed_at INTEGER,
    due_at INTEGER,
    PRIMARY KEY (user, word)
) STRICT, WITHOUT ROWID;

-- Every answer in a recall check, whether it moved the schedule or not.
CREATE TABLE reviews (
    number INTEGER PRIMARY KEY,
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    id TEXT NOT NULL,
    word INTEGER NOT NULL,
    language TEXT NOT NULL,
    style TEXT NOT NULL,
    answer TEXT NOT NULL,
    mark TEXT NOT NULL,
    answered_at INTEGER NOT NULL,
    utc_offset_min INTEGER NOT NULL,
    is_copy INTEGER NOT NULL,
    UNIQUE (user, id)
) STRICT;
CREATE INDEX reviews_by_word ON reviews (user, word);
CREATE INDEX reviews_in_order ON reviews (user);

CREATE VIEW review_log AS
SELECT reviews.number, id, term, from_tag, translation, to_tag, language, style, answer, mark, answered_at,
       utc_offset_min, user, is_copy
FROM reviews CROSS JOIN word_stats USING (user, word, language);

-- How far a user's history has been copied from a server where their id is `visitor`.
CREATE TABLE bookmarks (
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    bookmark TEXT NOT NULL,
    PRIMARY KEY (user, visitor)
) STRICT, WITHOUT ROWID;

-- What admins have changed. Names are copies, so that an entry outlives the users in it.
CREATE TABLE audit (
    number INTEGER PRIMARY KEY,
    done_at INTEGER NOT NULL,
    admin TEXT NOT NULL,
    admin_name TEXT NOT NULL,
    address TEXT NOT NULL,
    action TEXT NOT NULL,
    detail TEXT NOT NULL
) STRICT;
