#pragma once

#include "server/app/lessons/lesson.hpp"
#include "server/app/rooms/room_directory.hpp"

namespace pairlez::app {

/// The pairs that each pupil and each team has found in a lesson, with those of the games in progress.
class Standings {
public:
    struct Record {
        int games = 0; ///< That have ended.
        int points = 0;
        int rank = 0;
        int last_round = 0;
    };

    Standings(const Lesson& lesson, const RoomDirectory& rooms);

    Record record_of(const UserId& user) const;
    const std::vector<proto::Standing>& pupils() const { return pupils_; }
    const std::vector<proto::TeamStanding>& teams() const { return teams_; }

    /// How many of the pupils the class may see: the upper half, so that nobody learns who is last. No tie is split.
    int leaders() const;

private:
    void rank_pupils(const Lesson& lesson);
    void rank_teams(const Lesson& lesson);

    std::map<UserId, Record> records_;
    std::vector<proto::Standing> pupils_;
    std::vector<proto::TeamStanding> teams_;
};

} // namespace pairlez::app
