#pragma once

#include "common/base/ids.hpp"
#include "common/base/millis.hpp"
#include "common/game/face.hpp"
#include "common/words/mark.hpp"
#include "proto/fields.hpp"

#include <vector>

namespace pairlez::proto {

BOOST_DEFINE_ENUM_CLASS(AnswerStyle, choice, typing)

/// So that days begin at the player's midnight. With the zone, that holds across a change of the clocks.
struct PlayerClock {
    std::optional<int> utc_offset_min;
    std::optional<std::string> time_zone; ///< Such as "Europe/Paris".
};
BOOST_DESCRIBE_STRUCT(PlayerClock, (), (utc_offset_min, time_zone))

struct LanguageDue {
    std::string language;
    int words = 0;           ///< That the user has met.
    int due = 0;             ///< Now.
    std::vector<int> coming; ///< Tomorrow, and on each of the 13 days after it.
};
BOOST_DESCRIBE_STRUCT(LanguageDue, (), (language, words, due, coming))

struct DueWords {
    std::vector<LanguageDue> languages;
};
BOOST_DESCRIBE_STRUCT(DueWords, (), (languages))

struct ReviewDue {
    static constexpr RequestType type{"review.due", Access::pupils, Lane::slow};
    using Reply = DueWords;
};
BOOST_DESCRIBE_STRUCT(ReviewDue, (), ())

struct Question {
    std::string word; ///< An id.
    WordFace prompt;
    std::string answer_lang;
    std::vector<std::string> choices; ///< Up to four; only one if the user has met no other word.
};
BOOST_DESCRIBE_STRUCT(Question, (), (word, prompt, answer_lang, choices))

struct Questions {
    std::vector<Question> questions;
    std::optional<int> more;          ///< A game's words after these.
    std::optional<AnswerStyle> style; ///< If a teacher has decided it.
    std::optional<int> answered;      ///< An exercise's words before these.
};
BOOST_DESCRIBE_STRUCT(Questions, (), (questions, more, style, answered))

/// A game's weakest words, a set's due and unstudied ones, or else all that are due.
struct ReviewStart {
    static constexpr RequestType type{"review.start", Access::pupils, Lane::slow};
    using Reply = Questions;
    std::optional<GameId> game;
    std::optional<std::string> language;
    std::optional<SetId> set;
    std::optional<int> skip;            ///< That many of a game's words.
    std::optional<ExerciseId> exercise; ///< A test or a check, for the words of it that are still to be answered.
};
BOOST_DESCRIBE_STRUCT(ReviewStart, (), (game, language, set, skip, exercise))

/// An answer beside the right one.
struct Comparison {
    std::vector<Letters> given;
    std::vector<Letters> expected;
};
BOOST_DESCRIBE_STRUCT(Comparison, (), (given, expected))

struct Marked {
    Mark mark = Mark::wrong;
    std::string expected; ///< The accepted translation that the answer came nearest to.
    bool counted = false; ///< Only a word's first answer of the day moves its schedule.
    int due_in_days = 0;
    std::optional<std::string> spoken; ///< As in a WordFace, for `expected`.
    std::optional<Comparison> letters; ///< If the answer was typed, and is like the right one.
    std::optional<bool> can_overrule;
    std::optional<std::string> note;
    std::optional<std::string> example;
    std::optional<std::string> image; ///< These two are as in a WordFace, for `expected`.
    std::optional<std::string> audio;
};
BOOST_DESCRIBE_STRUCT(Marked, (),
                      (mark, expected, counted, due_in_days, spoken, letters, can_overrule, note, example, image,
                       audio))

struct ReviewAnswer {
    static constexpr RequestType type{"review.answer", Access::pupils, Lane::slow};
    using Reply = Marked;
    std::string word;
    std::optional<GameId> game; ///< As in `review.start`.
    AnswerStyle style = AnswerStyle::typing;
    std::string answer;                ///< Empty for "I don't know".
    std::optional<int> utc_offset_min; ///< This and the zone are a PlayerClock's.
    std::optional<std::string> time_zone;
    std::optional<SetId> set; ///< These two are as in `review.start`.
    std::optional<ExerciseId> exercise;
};
BOOST_DESCRIBE_STRUCT(ReviewAnswer, (), (word, game, style, answer, utc_offset_min, time_zone, set, exercise))

/// "I was right", about the word's latest answer.
struct ReviewOverrule {
    static constexpr RequestType type{"review.overrule", Access::pupils, Lane::slow};
    using Reply = Marked;
    std::string word;
    std::optional<SetId> set; ///< As in `review.answer`.
};
BOOST_DESCRIBE_STRUCT(ReviewOverrule, (), (word, set))

struct ReviewSuspend {
    static constexpr RequestType type{"review.suspend", Access::pupils, Lane::slow};
    using Reply = Done;
    std::string word;
    bool suspended = true;
};
BOOST_DESCRIBE_STRUCT(ReviewSuspend, (), (word, suspended))

/// Makes it a new word again. Its answers stay in the log.
struct ReviewReset {
    static constexpr RequestType type{"review.reset", Access::pupils, Lane::slow};
    using Reply = Done;
    std::string word;
};
BOOST_DESCRIBE_STRUCT(ReviewReset, (), (word))

/// One line of the review log.
struct ReviewRecord {
    std::string id;
    WordFace term;
    WordFace translation;
    std::string language;
    AnswerStyle style = AnswerStyle::typing;
    std::string answer;
    Mark mark = Mark::wrong;
    Millis at{};
    int utc_offset_min = 0;
};
BOOST_DESCRIBE_STRUCT(ReviewRecord, (), (id, term, translation, language, style, answer, mark, at, utc_offset_min))

} // namespace pairlez::proto
