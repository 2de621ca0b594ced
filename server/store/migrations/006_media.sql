-- Pictures and recordings. The id is a hash of the content, so each is here once.
CREATE TABLE media (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    type TEXT NOT NULL,
    size INTEGER NOT NULL,
    is_whole INTEGER NOT NULL
) STRICT;

CREATE TABLE media_parts (
    media INTEGER NOT NULL REFERENCES media ON DELETE CASCADE,
    position INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    UNIQUE (media, position)
) STRICT;

-- A line of set_pairs may now go on after its example, with a tab before each of four media ids: the term's picture and
-- recording, and the translation's. A card's line in `deals` may go on with its picture, its recording and what it shows.
CREATE TABLE set_media (
    set_number INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
    media INTEGER NOT NULL REFERENCES media,
    PRIMARY KEY (set_number, media)
) STRICT, WITHOUT ROWID;
CREATE INDEX set_media_by_media ON set_media (media);

-- They count towards the user's total until the file has been looked at as loose.
CREATE TABLE media_uploads (
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    media INTEGER NOT NULL REFERENCES media ON DELETE CASCADE,
    PRIMARY KEY (user, media)
) STRICT, WITHOUT ROWID;
CREATE INDEX media_uploads_by_media ON media_uploads (media);

-- Files that no set may have any more, so that clearing away never reads through them all.
CREATE TABLE loose_media (
    media INTEGER PRIMARY KEY REFERENCES media ON DELETE CASCADE,
    since INTEGER -- Null until the next sweep dates it. 0 if its user was deleted: it is then not served.
) STRICT;
CREATE INDEX loose_media_by_age ON loose_media (since);

CREATE TRIGGER media_comes_loose AFTER DELETE ON set_media BEGIN
    INSERT INTO loose_media VALUES (old.media, NULL) ON CONFLICT DO UPDATE SET since = iif(since = 0, 0, NULL);
END;

-- How many pairs have one; null for none.
ALTER TABLE sets ADD COLUMN pictures INTEGER;
ALTER TABLE sets ADD COLUMN recordings INTEGER;

ALTER TABLE rooms ADD COLUMN showing TEXT NOT NULL DEFAULT 'words';
ALTER TABLE lessons ADD COLUMN showing TEXT NOT NULL DEFAULT 'words';
ALTER TABLE games ADD COLUMN showing TEXT NOT NULL DEFAULT 'words';
ALTER TABLE high_scores ADD COLUMN showing TEXT NOT NULL DEFAULT 'words';

DROP INDEX high_scores_in_order;
DROP INDEX high_scores_by_language;
DROP INDEX high_scores_by_set;
CREATE INDEX high_scores_in_order ON high_scores (mode, kind, pairs, showing, level, first_key, second_key);
CREATE INDEX high_scores_by_language ON high_scores (language, kind, pairs, showing, level, first_key, second_key)
    WHERE language IS NOT NULL;
CREATE INDEX high_scores_by_set ON high_scores (set_id, kind, pairs, showing, level, first_key, second_key)
    WHERE set_id IS NOT NULL;
