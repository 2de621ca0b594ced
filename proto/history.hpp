#pragma once

#include "common/game/game_view.hpp"
#include "proto/reviews.hpp"
#include "proto/scores.hpp"

namespace pairlez::proto {

/// A game that has ended, as one of its players had it.
struct OwnResult {
    GameId id;
    Mode mode = Mode::words;
    GameKind kind = GameKind::duel;
    std::optional<Level> level;
    int pairs = 0;
    std::optional<std::string> set_name;
    std::optional<std::string> language;
    Millis ended_at{};
    EndReason reason = EndReason::finished;
    int turns = 0;
    int clicks = 0;
    Millis duration_ms{};
    Seat seat = 0;
    int score = 0;
    bool winner = false;
};
BOOST_DESCRIBE_STRUCT(OwnResult, (),
                      (id, mode, kind, level, pairs, set_name, language, ended_at, reason, turns, clicks, duration_ms,
                       seat, score, winner))

struct PlayedGame : OwnResult {
    int chances = 0;
    int recalls = 0;
    std::optional<std::string> opponent; ///< A person's name, unless they have been deleted.
    std::optional<int> opponent_score;
    std::optional<std::string> copied_from; ///< The name of the server where it was played, if that is another.
    bool has_moves = false;
};
BOOST_DESCRIBE_STRUCT(PlayedGame, (OwnResult), (chances, recalls, opponent, opponent_score, copied_from, has_moves))

struct PlayedGames {
    std::vector<PlayedGame> games;
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(PlayedGames, (), (games, next))

struct HistoryList : Paged {
    static constexpr RequestType type{"history.list", Access::pupils, Lane::slow};
    using Reply = PlayedGames;
    std::optional<std::string> language;
};
BOOST_DESCRIBE_STRUCT(HistoryList, (Paged), (language))

struct GameWord {
    WordFace term;
    WordFace translation;
    int matches = 0;
    int chances = 0;
    int recalls = 0;
    std::vector<std::string> taken_for; ///< Cards chosen instead, each of which had been shown before.
};
BOOST_DESCRIBE_STRUCT(GameWord, (), (term, translation, matches, chances, recalls, taken_for))

struct GameWords {
    std::vector<GameWord> words; ///< Weakest first. One got away if it has more chances than recalls.
};
BOOST_DESCRIBE_STRUCT(GameWords, (), (words))

struct HistoryWords {
    static constexpr RequestType type{"history.words", Access::pupils, Lane::slow};
    using Reply = GameWords;
    GameId game;
};
BOOST_DESCRIBE_STRUCT(HistoryWords, (), (game))

/// Each step has either `flipped` or `settled`.
struct ReplayStep {
    Millis played_ms{};
    std::optional<GameFlipped> flipped;
    std::optional<GameSettled> settled;
};
BOOST_DESCRIBE_STRUCT(ReplayStep, (), (played_ms, flipped, settled))

struct Replay {
    GameView game;                    ///< At the deal.
    std::vector<std::string> players; ///< In seat order. One who has been deleted has an empty name.
    std::vector<ReplayStep> steps;
    GameOver result;
};
BOOST_DESCRIBE_STRUCT(Replay, (), (game, players, steps, result))

struct HistoryReplay {
    static constexpr RequestType type{"history.replay", Access::pupils, Lane::slow};
    using Reply = Replay;
    GameId game;
};
BOOST_DESCRIBE_STRUCT(HistoryReplay, (), (game))

struct DealtCard {
    int pair = 0;
    Face face;
};
BOOST_DESCRIBE_STRUCT(DealtCard, (), (pair, face))

BOOST_DEFINE_ENUM_CLASS(MoveKind, flip, go_on, time_up, resign, claim, stop)

struct RecordedMove {
    MoveKind kind = MoveKind::flip;
    Seat seat = 0;
    int card = 0;
    Millis played_ms{};
};
BOOST_DESCRIBE_STRUCT(RecordedMove, (), (kind, seat, card, played_ms))

/// A record has no result. The server that imports it replays the moves and counts for itself.
struct GameRecord {
    GameId id;
    int rules_version = 0;
    Mode mode = Mode::words;
    std::vector<std::string> players; ///< The people, in seat order.
    std::optional<Level> level;       ///< The computer's, in the seat after theirs.
    Seat seat = 0;
    Seat starter = 0;
    Millis reveal_ms{};
    bool hold = false;
    Millis turn_ms{};
    std::optional<SetId> set;
    std::optional<std::string> set_name;
    std::optional<std::string> language;
    Millis started_at{};
    Millis ended_at{};
    std::vector<DealtCard> cards;
    std::vector<RecordedMove> moves;
    std::optional<bool> two_backs;
};
BOOST_DESCRIBE_STRUCT(GameRecord, (),
                      (id, rules_version, mode, players, level, seat, starter, reveal_ms, hold, turn_ms, set, set_name,
                       language, started_at, ended_at, cards, moves, two_backs))

struct HistoryPart {
    std::vector<GameRecord> games;
    std::vector<ReviewRecord> reviews;
    std::string bookmark; ///< Where this part ends.
    bool more = false;
};
BOOST_DESCRIBE_STRUCT(HistoryPart, (), (games, reviews, bookmark, more))

struct HistoryExport {
    static constexpr RequestType type{"history.export", Access::players, Lane::slow};
    using Reply = HistoryPart;
    std::optional<std::string> bookmark;
};
BOOST_DESCRIBE_STRUCT(HistoryExport, (), (bookmark))

struct Imported {
    std::string bookmark; ///< Of the last part taken from that visitor; empty if there has been none.
    int games = 0;        ///< These two count what was new.
    int reviews = 0;
    int refused = 0;
};
BOOST_DESCRIBE_STRUCT(Imported, (), (bookmark, games, reviews, refused))

/// Without a part, it only asks for the bookmark.
struct HistoryImport {
    static constexpr RequestType type{"history.import", Access::players, Lane::slow};
    using Reply = Imported;
    std::string server; ///< The other server's name.
    UserId visitor;     ///< The caller's id there.
    std::optional<HistoryPart> part;
};
BOOST_DESCRIBE_STRUCT(HistoryImport, (), (server, visitor, part))

} // namespace pairlez::proto
