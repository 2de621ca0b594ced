#pragma once

#include "server/app/access/lesson_lookup.hpp"
#include "server/app/access/presence.hpp"
#include "server/app/async/gate.hpp"
#include "server/app/ports/context.hpp"
#include "server/app/ports/exercise_tables.hpp"

namespace pairlez::app {

/// What open assignments let pupils do outside a lesson: stay signed in, and read the sets that they were given.
class PupilAccess {
public:
    PupilAccess(const Context& context, Presence& presence, const LessonLookup& lessons)
        : context_(context), presence_(presence), lessons_(lessons) {}

    void start(Tables& tables);

    /// Call when assignments or classes have changed, or time has passed. It signs out the pupils who have nothing
    /// left.
    Task<proto::Done> refresh();

    /// Whether the pupil is in a lesson, or has an open assignment.
    bool may_stay(const UserId& pupil) const;
    bool is_assigned(const UserId& pupil, const SetId& set) const;

private:
    bool has_open(const UserId& pupil, const SetId* set) const;

    const Context& context_;
    Presence& presence_;
    const LessonLookup& lessons_;
    OpenAssignments open_;
    Gate refreshing_{context_.scheduler};
};

} // namespace pairlez::app
