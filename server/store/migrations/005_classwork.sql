-- From this version on, word_memory.missed_at stays until the word is recalled, and a pupil's code also opens their
-- assignments.

ALTER TABLE lessons ADD COLUMN teams INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attendees ADD COLUMN team INTEGER;

-- Both are null until an admin archives the year. A lesson has one only if it has no class.
ALTER TABLE classes ADD COLUMN year TEXT;
ALTER TABLE lessons ADD COLUMN year TEXT;

-- Today's words, as they were spelt when the teacher chose them.
CREATE TABLE lesson_words (
    lesson TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    position INTEGER NOT NULL,
    term TEXT NOT NULL,
    translation TEXT NOT NULL,
    PRIMARY KEY (lesson, position)
) STRICT, WITHOUT ROWID;

-- The words that a class's next lesson is to start with. The set is the same in all of a class's rows.
CREATE TABLE planned_words (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    position INTEGER NOT NULL,
    set_id TEXT NOT NULL,
    term TEXT NOT NULL,
    translation TEXT NOT NULL,
    PRIMARY KEY (class, position)
) STRICT, WITHOUT ROWID;

-- These marks lasted for one check, whose words were not the same for everyone. The answers are in `reviews`.
DROP TABLE check_marks;
UPDATE lessons SET is_checking = 0;

-- Checks, which have a lesson, and assignments, which have a code.
CREATE TABLE exercises (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    goal TEXT NOT NULL,
    code TEXT UNIQUE,
    lesson TEXT REFERENCES lessons ON DELETE CASCADE,
    class TEXT REFERENCES classes ON DELETE CASCADE,
    set_id TEXT NOT NULL, -- It may have been deleted.
    set_name TEXT NOT NULL,
    set_revision INTEGER NOT NULL, -- The one that its words are spelt as.
    from_tag TEXT NOT NULL,
    to_tag TEXT NOT NULL,
    language TEXT NOT NULL,
    target INTEGER NOT NULL,
    pairs INTEGER,
    style TEXT,
    created_at INTEGER NOT NULL,
    due_at INTEGER,
    closes_at INTEGER NOT NULL -- 0 for a check, and once the teacher has closed it.
) STRICT;
CREATE INDEX exercises_by_class ON exercises (class, closes_at);
CREATE INDEX exercises_by_lesson ON exercises (lesson) WHERE lesson IS NOT NULL;
CREATE INDEX exercises_by_closing ON exercises (closes_at) WHERE closes_at > 0;

CREATE VIEW exercise_rows AS
SELECT exercises.number, exercises.id, goal, exercises.code, lesson, exercises.class, classes.name AS class_name,
       exercises.set_id, exercises.set_name, set_revision, from_tag, to_tag, exercises.language,
       NOT EXISTS (SELECT 1 FROM sets WHERE sets.id = exercises.set_id) AS set_is_gone, target, exercises.pairs, style,
       exercises.created_at, due_at, closes_at, ifnull(classes.teacher, lessons.teacher) AS teacher
FROM exercises LEFT JOIN classes ON classes.id = exercises.class LEFT JOIN lessons ON lessons.code = lesson;

CREATE TABLE exercise_words (
    exercise INTEGER NOT NULL REFERENCES exercises ON DELETE CASCADE,
    position INTEGER NOT NULL,
    word INTEGER NOT NULL,
    term TEXT NOT NULL,
    translation TEXT NOT NULL,
    PRIMARY KEY (exercise, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX exercise_words_by_word ON exercise_words (exercise, word);

-- Each pupil's first answer to each word.
CREATE TABLE marks (
    exercise INTEGER NOT NULL,
    position INTEGER NOT NULL,
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    answer TEXT NOT NULL,
    answer_key TEXT NOT NULL,
    mark TEXT NOT NULL, -- Before any accepting.
    review TEXT NOT NULL, -- The same answer's id in `reviews`.
    is_known INTEGER NOT NULL, -- It has been typed right, then or since.
    PRIMARY KEY (exercise, position, user),
    FOREIGN KEY (exercise, position) REFERENCES exercise_words ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX marks_by_user ON marks (user, exercise);

CREATE TABLE accepted_answers (
    exercise INTEGER NOT NULL,
    position INTEGER NOT NULL,
    answer_key TEXT NOT NULL,
    PRIMARY KEY (exercise, position, answer_key),
    FOREIGN KEY (exercise, position) REFERENCES exercise_words ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE VIEW final_marks AS
SELECT exercise, position, user, answer, answer_key, review, mark AS own_mark, is_accepted,
       iif(is_accepted, 'right', mark) AS mark, is_known OR is_accepted AS is_known
FROM (SELECT *, EXISTS (SELECT 1 FROM accepted_answers AS a
                        WHERE a.exercise = marks.exercise AND a.position = marks.position
                          AND a.answer_key = marks.answer_key) AS is_accepted
      FROM marks);

-- Sums of a pupil's marks, or a count of their games, so that a gradebook reads one row for each cell.
CREATE TABLE work (
    exercise INTEGER NOT NULL REFERENCES exercises ON DELETE CASCADE,
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    answered INTEGER NOT NULL,
    right_answers INTEGER NOT NULL,
    nearly INTEGER NOT NULL,
    progress INTEGER NOT NULL,
    worked_at INTEGER NOT NULL, -- When their progress last grew.
    PRIMARY KEY (exercise, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX work_by_user ON work (user);
