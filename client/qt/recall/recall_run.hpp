#pragma once

#include "client/qt/recall/given_answer.hpp"

namespace pairlez::qt {

/// Whose recall to check, and of what.
struct RecallPlan {
    UserId user;
    std::optional<GameId> game;         ///< Without a game, the words that are due are checked.
    std::optional<ExerciseId> exercise; ///< A teacher's check or test, which has words of its own.
    bool is_in_lesson = false;          ///< It ends when the teacher says.
};

/// How far a recall check has got. It outlives its page and its connection, so that the place is never lost.
struct RecallRun {
    RecallPlan plan;
    int skipped = 0; ///< The game's words that earlier rounds of this check have asked.
    int more = 0;    ///< And those that are left for later rounds.
    std::optional<std::vector<proto::Question>> questions; ///< Empty until the server has sent them.
    std::optional<proto::AnswerStyle> style;               ///< If a teacher has decided it.
    std::vector<MarkedAnswer> answers;
    std::size_t at = 0; ///< The question in view, which may have its answer already; past the last for the summary.
    std::optional<GivenAnswer> unmarked; ///< Kept until the server has answered, to be sent again after a lost link.
};

} // namespace pairlez::qt
