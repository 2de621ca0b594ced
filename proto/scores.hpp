#pragma once

#include "common/base/ids.hpp"
#include "common/game/level.hpp"
#include "common/game/mode.hpp"
#include "common/words/media.hpp"
#include "common/words/study.hpp"
#include "proto/fields.hpp"

#include <vector>

namespace pairlez::proto {

BOOST_DEFINE_ENUM_CLASS(GameKind, duel, computer, solo)

struct ScoreRow {
    int rank = 0;
    std::string name;
    UserId user;
    GameId game;
    int score = 0;
    Nullable<SetId> set;
    Nullable<std::string> set_name;
    Nullable<Level> level;
    Millis at{}; ///< Since the Unix epoch.
    int turns = 0;
    int clicks = 0;
    Millis duration_ms{};
};
BOOST_DESCRIBE_STRUCT(ScoreRow, (),
                      (rank, name, user, game, score, set, set_name, level, at, turns, clicks, duration_ms))

struct HighScores {
    std::vector<ScoreRow> scores;
};
BOOST_DESCRIBE_STRUCT(HighScores, (), (scores))

struct ScoresTop {
    static constexpr RequestType type{"scores.top", Access::readers, Lane::slow};
    using Reply = HighScores;
    Mode mode = Mode::words;
    std::optional<std::string> language;
    std::optional<int> pairs;
    std::optional<GameKind> kind;
    std::optional<SetId> set;
    std::optional<Level> level;
    std::optional<int> limit;
    std::optional<Showing> showing;
    std::optional<bool> two_backs;
};
BOOST_DESCRIBE_STRUCT(ScoresTop, (), (mode, language, pairs, kind, set, level, limit, showing, two_backs))

/// How a finished game compares with the player's earlier ones in the same table of high scores.
struct Achievement {
    bool is_best = false;           ///< Never for the first.
    std::optional<int> best_before; ///< Clicks in a solo game, and otherwise the score.
    std::optional<int> stars;       ///< From 1 to 3, for a solo game.
};
BOOST_DESCRIBE_STRUCT(Achievement, (), (is_best, best_before, stars))

struct ScoresOwn {
    static constexpr RequestType type{"scores.own", Access::pupils, Lane::slow};
    using Reply = Achievement;
    GameId game;
};
BOOST_DESCRIBE_STRUCT(ScoresOwn, (), (game))

struct ScoresSign {
    static constexpr RequestType type{"scores.sign", Access::players, Lane::quick};
    using Reply = Done;
    GameId game;
    std::string name;
};
BOOST_DESCRIBE_STRUCT(ScoresSign, (), (game, name))

struct WordRow {
    std::string term;
    std::string translation;
    std::string language;
    int matches = 0;
    int chances = 0;
    int recalls = 0;
    std::string from; ///< The languages of the term and of the translation.
    std::string to;
    bool missed = false;
    std::optional<Millis> due_at; ///< Once it has been in a recall check, unless it is no longer asked.

    // Servers before 0.2 send none of these.
    std::optional<std::string> word; ///< An id.
    std::optional<WordStage> stage;
    std::optional<int> answers;
    std::optional<int> wrong_answers;
    std::optional<double> hardness; ///< From 0 to 1, once it has been missed in a game or a check.
    std::optional<bool> suspended;
    std::optional<bool> removed; ///< From the sets that the user had it in.
};
BOOST_DESCRIBE_STRUCT(WordRow, (),
                      (term, translation, language, matches, chances, recalls, from, to, missed, due_at, word, stage,
                       answers, wrong_answers, hardness, suspended, removed))

struct Statistics {
    int games = 0;
    int wins = 0;
    Nullable<double> average_score;
    Nullable<Millis> average_ms;
    std::vector<WordRow> words;
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(Statistics, (), (games, wins, average_score, average_ms, words, next))

struct StatsGet : Paged {
    static constexpr RequestType type{"stats.get", Access::pupils, Lane::slow};
    using Reply = Statistics;
    std::optional<std::string> language;
    std::optional<int> pairs;
};
BOOST_DESCRIBE_STRUCT(StatsGet, (Paged), (language, pairs))

} // namespace pairlez::proto
