#include "server/app/access/pupil_access.hpp"

#include "server/app/ports/tables.hpp"

namespace pairlez::app {

void PupilAccess::start(Tables& tables) {
    open_ = tables.exercises.open_to_pupils(context_.calendar.now());
}

Task<proto::Done> PupilAccess::refresh() {
    const Gate::Pass pass = co_await refreshing_.enter();
    const Millis now = context_.calendar.now();
    open_ = co_await context_.storage.report([&](Tables& tables) { return tables.exercises.open_to_pupils(now); });
    context_.storage.write_unawaited([now](Tables& tables) { tables.exercises.revoke_idle_pupils_tokens(now); });
    for (const User& user : presence_.online()) {
        if (user.role == Role::pupil && !may_stay(user.id)) {
            presence_.dismiss(user.id, msg::no_work_open);
        }
    }
    co_return proto::Done{};
}

bool PupilAccess::may_stay(const UserId& pupil) const {
    return lessons_.lesson_of(pupil) || has_open(pupil, nullptr);
}

bool PupilAccess::is_assigned(const UserId& pupil, const SetId& set) const {
    return has_open(pupil, &set);
}

bool PupilAccess::has_open(const UserId& pupil, const SetId* set) const {
    const auto [first, last] = open_.equal_range(pupil);
    return std::any_of(first, last, [&](const auto& entry) {
        return entry.second.closes_at > context_.calendar.now() && (set == nullptr || entry.second.set == *set);
    });
}

} // namespace pairlez::app
