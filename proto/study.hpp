#pragma once

#include "common/words/study.hpp"
#include "common/words/word_set.hpp"
#include "proto/reviews.hpp"

namespace pairlez::proto {

/// What to give `room.create`, with `focus`, for a game with the words just studied.
struct GameOffer {
    SetId set;
    int pairs = 0;
};
BOOST_DESCRIBE_STRUCT(GameOffer, (), (set, pairs))

struct Today {
    std::optional<SetSummary> set; ///< Where new words come from.
    int new_per_day = 0;
    StudyDirection direction = StudyDirection::to_learnt;
    int due = 0;                ///< Counted up to limits::due_words_counted.
    int new_words = 0;          ///< Still to come today.
    bool has_unstudied = false; ///< Whether the set has any word left to start, today or later.
    int answered = 0;           ///< Words, today.
    int goal = 0;               ///< For `answered`.
    int streak = 0;             ///< Days in a row with an answer, up to today or yesterday.
    std::optional<GameOffer> game;
};
BOOST_DESCRIBE_STRUCT(Today, (),
                      (set, new_per_day, direction, due, new_words, has_unstudied, answered, goal, streak, game))

struct StudyToday : PlayerClock {
    static constexpr RequestType type{"study.today", Access::pupils, Lane::slow};
    using Reply = Today;
};
BOOST_DESCRIBE_STRUCT(StudyToday, (PlayerClock), ())

struct StudyConfigure : PlayerClock {
    static constexpr RequestType type{"study.configure", Access::pupils, Lane::slow};
    using Reply = Today;
    std::optional<SetId> set;
    std::optional<int> new_per_day;
    std::optional<StudyDirection> direction;
};
BOOST_DESCRIBE_STRUCT(StudyConfigure, (PlayerClock), (set, new_per_day, direction))

struct StudyStep {
    int number = 0;
    StepKind kind = StepKind::type;
    std::string word; ///< An id.
    WordFace prompt;
    std::string answer_lang;
    bool retry = false;
    std::optional<WordFace> heard;                   ///< Say this. In Listen, hide the prompt until the answer.
    std::optional<std::vector<std::string>> choices; ///< To `choose` from.
    std::optional<WordFace> answer;                  ///< These three come with `meet` and `card`.
    std::optional<std::string> note;
    std::optional<std::string> example;
};
BOOST_DESCRIBE_STRUCT(StudyStep, (),
                      (number, kind, word, prompt, answer_lang, retry, heard, choices, answer, note, example))

struct StudiedWord {
    std::string word;
    WordFace prompt;
    WordFace answer;
    Mark mark = Mark::wrong; ///< Of the first try.
    std::string given;
};
BOOST_DESCRIBE_STRUCT(StudiedWord, (), (word, prompt, answer, mark, given))

/// It has a `step` until it is over, and `results` from then on.
struct SittingView {
    std::string id;
    StudyMode mode = StudyMode::today;
    std::optional<SetId> set;
    int words = 0;
    int steps_done = 0;
    int steps_left = 0;
    std::optional<StudyStep> step;
    std::optional<std::vector<StudiedWord>> results;
    std::optional<int> percent; ///< A test's mark. A word that is nearly right counts half.
    std::optional<GameOffer> game;
};
BOOST_DESCRIBE_STRUCT(SittingView, (), (id, mode, set, words, steps_done, steps_left, step, results, percent, game))

struct StudyTurn {
    SittingView sitting;
    std::optional<Marked> marked; ///< Of the answer just given. A test gives none.
};
BOOST_DESCRIBE_STRUCT(StudyTurn, (), (sitting, marked))

struct StudyStart : PlayerClock {
    static constexpr RequestType type{"study.start", Access::pupils, Lane::slow};
    using Reply = StudyTurn;
    std::optional<StudyMode> mode;
    std::optional<SetId> set;
    std::optional<StudyDirection> direction;
    std::optional<AnswerStyle> style;
    std::optional<int> size; ///< For Today and Learn, that many new words, whatever the day's limit.
    std::optional<std::vector<std::string>> words; ///< To practise: from the user's history, or from the `set`.
    std::optional<ExerciseId> exercise; ///< An assignment, for the next few words of it that are still to be learnt.
};
BOOST_DESCRIBE_STRUCT(StudyStart, (PlayerClock), (mode, set, direction, style, size, words, exercise))

struct StudyGet {
    static constexpr RequestType type{"study.get", Access::pupils, Lane::slow};
    using Reply = StudyTurn;
};
BOOST_DESCRIBE_STRUCT(StudyGet, (), ())

/// An answer to any other step than the current one changes nothing.
struct StudyAnswer : PlayerClock {
    static constexpr RequestType type{"study.answer", Access::pupils, Lane::slow};
    using Reply = StudyTurn;
    std::string sitting;
    int step = 0;
    std::optional<std::string> answer;
    std::optional<Mark> grade; ///< For a card.
};
BOOST_DESCRIBE_STRUCT(StudyAnswer, (PlayerClock), (sitting, step, answer, grade))

/// "I was right", about the answer to that step, which must be the latest.
struct StudyOverrule {
    static constexpr RequestType type{"study.overrule", Access::pupils, Lane::slow};
    using Reply = StudyTurn;
    std::string sitting;
    int step = 0;
};
BOOST_DESCRIBE_STRUCT(StudyOverrule, (), (sitting, step))

struct SetProgress {
    SetSummary set;
    int unstudied = 0;
    int learning = 0;
    int learnt = 0;
    int due = 0;
};
BOOST_DESCRIBE_STRUCT(SetProgress, (), (set, unstudied, learning, learnt, due))

struct Progress {
    std::vector<SetProgress> sets; ///< The last used first.
};
BOOST_DESCRIBE_STRUCT(Progress, (), (sets))

/// Of that set, or else of those that the user has played or studied.
struct StudyProgress {
    static constexpr RequestType type{"study.progress", Access::pupils, Lane::slow};
    using Reply = Progress;
    std::optional<SetId> set;
};
BOOST_DESCRIBE_STRUCT(StudyProgress, (), (set))

} // namespace pairlez::proto
