#pragma once

#include "server/app/ports/tables.hpp"
#include "server/app/rooms/deck_cache.hpp"

namespace pairlez::app {

/// Brings an open assignment up to date with its set, which its teacher may have corrected or cut since. Words that she
/// has added are not part of it. Gives the assignment as it then is.
Task<ExerciseRecord> after_following_its_set(const Context& context, DeckCache& decks, ExerciseRecord assignment);

/// The same for one that the pupil may work on now, and that has that goal.
Task<Result<ExerciseRecord>> assignment_of(const Context& context, DeckCache& decks, const UserId& pupil,
                                           const ExerciseId& id, proto::Goal goal);

Error no_such_exercise(const char* field = "exercise");
Error exercise_closed();

} // namespace pairlez::app
