#pragma once

#include "server/app/lessons/round_starter.hpp"

namespace pairlez::app {

/// One game on the projector, for a room without devices. Each team has a stand-in, who is a guest that nobody can sign
/// in as, so the game is stored, recovered and reported like any other.
class TeamBoard {
public:
    TeamBoard(const Context& context, LessonDirectory& lessons, const RoomDirectory& rooms, RoundStarter& starter,
              Games& games)
        : context_(context), lessons_(lessons), rooms_(rooms), starter_(starter), games_(games) {}

    Handled<proto::LessonBoard> handle(Caller caller, proto::LessonBoard request);
    Handled<proto::LessonFlip> handle(Caller caller, proto::LessonFlip request);

private:
    Task<User> stand_in_for(Lesson& lesson, int team, const std::string& name);

    const Context& context_;
    LessonDirectory& lessons_;
    const RoomDirectory& rooms_;
    RoundStarter& starter_;
    Games& games_;
};

} // namespace pairlez::app
