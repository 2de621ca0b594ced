#include "server/app/ports/exercise_tables.hpp"

#include <cmath>

namespace pairlez::app {

proto::Work work_on(const proto::Exercise& exercise, const std::optional<WorkDone>& begun, Millis now) {
    using enum proto::WorkState;
    const WorkDone sums = begun.value_or(WorkDone());
    const auto is_late = [&](Millis at) { return exercise.due_at && at > *exercise.due_at; };
    const bool is_marked = exercise.goal == proto::Goal::test || exercise.goal == proto::Goal::check;
    const int progress = std::min(sums.progress, exercise.target);
    const double gained = is_marked ? sums.right + (sums.nearly / 2.0) : progress;
    proto::Work work{begun ? started : not_started,
                     sums.answered,
                     sums.right,
                     sums.nearly,
                     progress,
                     static_cast<int>(std::lround(100 * gained / std::max(exercise.target, 1)))};
    if (begun && progress == exercise.target) {
        work.state = is_late(sums.worked_at) ? late : done;
        work.done_at = sums.worked_at;
    } else if (is_late(now)) {
        work.state = overdue;
    }
    return work;
}

} // namespace pairlez::app
