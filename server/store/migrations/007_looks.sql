ALTER TABLE users ADD COLUMN avatar TEXT;

-- A board with a back for each language is another game, with high scores of its own.
ALTER TABLE rooms ADD COLUMN two_backs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lessons ADD COLUMN two_backs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN two_backs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE high_scores ADD COLUMN two_backs INTEGER NOT NULL DEFAULT 0;

DROP INDEX high_scores_in_order;
DROP INDEX high_scores_by_language;
DROP INDEX high_scores_by_set;
CREATE INDEX high_scores_in_order ON high_scores (mode, kind, pairs, showing, two_backs, level, first_key, second_key);
CREATE INDEX high_scores_by_language
    ON high_scores (language, kind, pairs, showing, two_backs, level, first_key, second_key) WHERE language IS NOT NULL;
CREATE INDEX high_scores_by_set
    ON high_scores (set_id, kind, pairs, showing, two_backs, level, first_key, second_key) WHERE set_id IS NOT NULL;
