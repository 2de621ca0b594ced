#pragma once

#include "proto/exercises.hpp"
#include "proto/rooms.hpp"

namespace pairlez::proto {

BOOST_DEFINE_ENUM_CLASS(Pairing, random, results)

struct LessonSettings : Settings {
    bool guests = true;
    Pairing pairing = Pairing::random;
    Level level = Level::easy; ///< The computer's.
    int round_s = 0;           ///< No round clock if 0.
    bool show_standings = true;
    bool muted = false;
    bool paused = false;
    int teams = 0;
};
BOOST_DESCRIBE_STRUCT(LessonSettings, (Settings),
                      (guests, pairing, level, round_s, show_standings, muted, paused, teams))

struct LessonChange : SettingsChange {
    std::optional<bool> guests;
    std::optional<Pairing> pairing;
    std::optional<Level> level;
    std::optional<int> round_s;
    std::optional<bool> show_standings;
    std::optional<bool> muted;
    std::optional<bool> paused;
    std::optional<int> teams;
    std::optional<std::vector<WordPair>> words; ///< Today's, from the set. An empty list stands for all of it.
};
BOOST_DESCRIBE_STRUCT(LessonChange, (SettingsChange),
                      (guests, pairing, level, round_s, show_standings, muted, paused, teams, words))

/// `absent` is in the class but not in the lesson; `away` is in it without a connection.
BOOST_DEFINE_ENUM_CLASS(Activity, waiting, absent, away, playing, stuck, finished)

struct Member {
    UserId id;
    std::string name;
    bool in_class = false;
    Activity activity = Activity::waiting;
    int devices = 0;
    int games = 0;
    int points = 0;
    int answered = 0; ///< These two are of the recall check that is on.
    int right = 0;
    std::optional<GameId> game; ///< The one that they are playing.
    int nearly = 0;             ///< How many of `right` were only nearly so.
    std::optional<int> team;
    std::optional<UserId> namesake; ///< For a guest, an absent pupil of the class whom they may be.
};
BOOST_DESCRIBE_STRUCT(Member, (),
                      (id, name, in_class, activity, devices, games, points, answered, right, game, nearly, team,
                       namesake))

struct LessonTable {
    GameId game;
    std::vector<Player> players;
    std::vector<int> scores;
    int pairs = 0;
    Seat turn = 0;
    bool over = false;
};
BOOST_DESCRIBE_STRUCT(LessonTable, (), (game, players, scores, pairs, turn, over))

struct Standing {
    int rank = 0;
    std::string name;
    int points = 0; ///< Pairs found in the lesson.
    std::optional<int> team;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (rank, name, points, team))

struct TeamStanding {
    int rank = 0;
    int team = 0; ///< From 0.
    int points = 0;
    int pupils = 0;
};
BOOST_DESCRIBE_STRUCT(TeamStanding, (), (rank, team, points, pupils))

/// How a pupil's latest game came out.
struct LessonResult {
    int round = 0;
    int points = 0;
    std::optional<int> other_points;     ///< Left out if the computer took the pupil's seat.
    std::optional<std::string> opponent; ///< Left out for the computer.
};
BOOST_DESCRIBE_STRUCT(LessonResult, (), (round, points, other_points, opponent))

struct LessonWord {
    std::string word; ///< An id.
    WordFace known;
    WordFace learnt;
};
BOOST_DESCRIBE_STRUCT(LessonWord, (), (word, known, learnt))

/// What a pupil takes away from a lesson.
struct LessonSummary {
    int games = 0;
    int points = 0;
    std::vector<LessonWord> learnt; ///< Recalled, the last time that they had a chance.
    std::vector<LessonWord> to_practise;
    std::vector<ExerciseWork> checks;
};
BOOST_DESCRIBE_STRUCT(LessonSummary, (), (games, points, learnt, to_practise, checks))

/// Why someone is no longer in a lesson. A guest who is `merged` signs in again with their token, as the pupil.
BOOST_DEFINE_ENUM_CLASS(Departure, left, ended, removed, merged)

struct LessonView : LessonSettings {
    std::string code;
    std::string teacher;
    std::optional<ClassId> class_;
    std::optional<std::string> class_name;
    std::optional<SetSummary> set_summary;
    std::optional<int> most_pairs;
    bool attending = true; ///< False once the lesson has closed, or this user is no longer in it.
    int round = 0;
    bool playing = false;
    std::optional<Millis> round_left_ms;
    std::optional<int> check; ///< The number of the recall check that is on.
    std::vector<Standing> standings;
    std::vector<TeamStanding> team_standings;
    std::optional<Exercise> checking; ///< The check that is on.
    std::optional<int> chosen_words;  ///< How many of the set's are today's, unless all are.
    std::string words_version;        ///< Changes when `lesson.words` would.

    // For a pupil.
    std::optional<std::string> pupil_name;
    std::optional<Standing> standing;
    std::optional<GameId> last_game; ///< The user's latest ended game.
    std::optional<LessonResult> last_result;
    std::optional<int> team;
    bool may_play = false; ///< Whether `lesson.play` would be taken.
    std::optional<Departure> departure;
    std::optional<LessonSummary> summary; ///< With the news that the lesson has ended.

    // For the teacher.
    std::vector<Member> members;
    std::vector<LessonTable> tables; ///< Of the latest round.
    std::vector<Member> removed;
    int leaders = 0;             ///< How many of the standings the class may see.
    std::optional<GameId> board; ///< The latest round's game, if two teams play it on the projector.
};
BOOST_DESCRIBE_STRUCT(LessonView, (LessonSettings),
                      (code, teacher, class_, class_name, set_summary, most_pairs, attending, round, playing,
                       round_left_ms, check, standings, team_standings, checking, chosen_words, words_version,
                       pupil_name, standing, last_game, last_result, team, may_play, departure, summary, members,
                       tables, removed, leaders, board))

} // namespace pairlez::proto
