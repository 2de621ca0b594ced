#pragma once

#include "common/users/user.hpp"
#include "common/words/word_set.hpp"
#include "proto/exercises.hpp"
#include "proto/history.hpp"

/// The lines of the file that `account.export` gives.
namespace pairlez::proto {

struct ProfileLine : User {
    static constexpr std::string_view type = "profile";
    Millis created_at{};
    Millis visited_at{};
};
BOOST_DESCRIBE_STRUCT(ProfileLine, (User), (created_at, visited_at))

struct SetLine : SetSummary {
    static constexpr std::string_view type = "set";
};
BOOST_DESCRIBE_STRUCT(SetLine, (SetSummary), ())

/// On a line of its own, so that no line is long.
struct PairLine : WordPair {
    static constexpr std::string_view type = "pair";
    SetId set;
};
BOOST_DESCRIBE_STRUCT(PairLine, (WordPair), (set))

struct GameLine : OwnResult {
    static constexpr std::string_view type = "game";
    Millis started_at{};
    std::optional<std::string> signed_name;
};
BOOST_DESCRIBE_STRUCT(GameLine, (OwnResult), (started_at, signed_name))

struct WordLine : WordRow {
    static constexpr std::string_view type = "word";
};
BOOST_DESCRIBE_STRUCT(WordLine, (WordRow), ())

struct ReviewLine : ReviewRecord {
    static constexpr std::string_view type = "review";
};
BOOST_DESCRIBE_STRUCT(ReviewLine, (ReviewRecord), ())

/// What the user has said is right too.
struct OwnAnswerLine {
    static constexpr std::string_view type = "own_answer";
    std::string word;
    std::string answer;
};
BOOST_DESCRIBE_STRUCT(OwnAnswerLine, (), (word, answer))

/// The user's first answer to a word of a teacher's check or assignment.
struct MarkLine {
    static constexpr std::string_view type = "mark";
    ExerciseId exercise;
    Goal goal = Goal::check;
    Millis created_at{};
    std::string term;
    std::string translation;
    std::string answer;
    Mark mark = Mark::wrong;
};
BOOST_DESCRIBE_STRUCT(MarkLine, (), (exercise, goal, created_at, term, translation, answer, mark))

/// A file's parts come in order, and can be joined before or after they are decoded.
struct MediaLine {
    static constexpr std::string_view type = "media";
    std::string media;
    std::string media_type;
    std::string base64;
};
BOOST_DESCRIBE_STRUCT(MediaLine, (), (media, media_type, base64))

using ExportLine =
    std::variant<ProfileLine, SetLine, PairLine, GameLine, WordLine, ReviewLine, OwnAnswerLine, MarkLine, MediaLine>;

} // namespace pairlez::proto
