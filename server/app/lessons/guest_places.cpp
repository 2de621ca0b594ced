#include "server/app/lessons/guest_places.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"

#include <unordered_set>

namespace pairlez::app {

Result<GuestPlace> place_for_a_guest(const Lesson& lesson, std::int64_t connection, const Presence& presence) {
    std::unordered_set<UserId> have_played;
    for (const LessonGame& game : lesson.games) {
        have_played.insert(game.users.begin(), game.users.end());
    }
    std::size_t here = 0;
    std::vector<UserId> away;
    std::vector<UserId> gone;
    for (const auto& [user, membership, team] : lesson.attendees) {
        if (user.role == Role::pupil || membership == Membership::team) {
            continue;
        }
        const bool attends = membership == Membership::attending;
        here += attends ? 1 : 0;
        if (attends && !presence.is_online(user.id)) {
            away.push_back(user.id);
        } else if (!attends && !have_played.contains(user.id)) {
            gone.push_back(user.id);
        }
    }
    std::ranges::stable_partition(away, [&](const UserId& user) { return !have_played.contains(user); });

    GuestPlace place;
    // One connection is one person, so a new name there takes the place of the last.
    const auto earlier_name = std::ranges::find_if(away, [&](const UserId& user) {
        return lesson.joined_on.contains(user) && lesson.joined_on.at(user) == connection;
    });
    if (earlier_name != away.end()) {
        place.replaces = *earlier_name;
    } else if (here >= limits::pupils_in_a_class) {
        if (away.empty()) {
            return Error(ErrorCode::room_full, msg::lesson_full, "code");
        }
        place.replaces = away.front();
    }
    if (place.replaces && have_played.contains(*place.replaces)) {
        place.as = Membership::left;
    }
    if (gone.size() > limits::pupils_in_a_class) {
        place.forgets = gone.front();
    }
    return place;
}

} // namespace pairlez::app
