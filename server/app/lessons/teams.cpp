#include "server/app/lessons/teams.hpp"

namespace pairlez::app {

std::optional<int> smallest_team(const Lesson& lesson) {
    std::vector<int> sizes(lesson.record.settings.teams);
    for (const Attendee& each : lesson.attendees) {
        if (each.membership == Membership::attending && each.team && *each.team < std::ssize(sizes)) {
            ++sizes[*each.team];
        }
    }
    return sizes.empty() ? std::nullopt
                         : std::optional(static_cast<int>(std::ranges::min_element(sizes) - sizes.begin()));
}

std::vector<Attendee> split_into_teams(const Lesson& lesson, int teams, rules::Random& random) {
    std::vector<Attendee> people;
    std::ranges::copy_if(lesson.attendees, std::back_inserter(people), [](const Attendee& each) {
        return each.membership != Membership::team && each.membership != Membership::deleted;
    });
    std::ranges::shuffle(people, random);
    for (int placed = 0; Attendee & each : people) {
        const bool is_placed = teams > 0 && each.membership == Membership::attending;
        each.team = is_placed ? std::optional(placed++ % teams) : std::nullopt;
    }
    return people;
}

} // namespace pairlez::app
