#pragma once

#include "server/app/lessons/lesson.hpp"

namespace pairlez::app {

/// Where a newcomer goes. Nothing if the lesson has no teams.
std::optional<int> smallest_team(const Lesson& lesson);

/// Everyone who has been in the lesson, with those who are still here shared evenly among that many teams.
std::vector<Attendee> split_into_teams(const Lesson& lesson, int teams, rules::Random& random);

} // namespace pairlez::app
