#pragma once

#include "server/app/lessons/rounds.hpp"

namespace pairlez::app {

/// Pairs a lesson's free pupils, deals their games, and stores them all in one commit.
class RoundStarter {
public:
    RoundStarter(const Context& context, const Presence& presence, RoomDirectory& rooms, LessonDirectory& lessons,
                 DeckCache& decks, Games& games, Lobby& lobby, Rounds& rounds)
        : context_(context), presence_(presence), rooms_(rooms), lessons_(lessons), decks_(decks), games_(games),
          lobby_(lobby), rounds_(rounds) {}

    Handled<proto::LessonRound> handle(Caller caller, proto::LessonRound request);
    Handled<proto::LessonPlay> handle(Caller caller, proto::LessonPlay request);

    using Opponents = std::vector<User>; ///< One pupil alone plays the computer.

    /// The caller holds the lesson's gate.
    Task<Result<proto::Done>> start(Lesson& lesson, const std::vector<Opponents>& tables);

private:
    const Context& context_;
    const Presence& presence_;
    RoomDirectory& rooms_;
    LessonDirectory& lessons_;
    DeckCache& decks_;
    Games& games_;
    Lobby& lobby_;
    Rounds& rounds_;
};

} // namespace pairlez::app
