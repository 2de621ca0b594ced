#include "client/qt/session/removal_watcher.hpp"

#include "client/qt/session/window_session.hpp"

namespace pairlez::qt {

void RemovalWatcher::check() {
    check_room();
    check_lesson();
    check_assignments();
}

void RemovalWatcher::reset() {
    seated_.reset();
    attending_through_ = nullptr;
}

void RemovalWatcher::check_room() {
    const ServerConnection* connection = session_.active();
    const auto user = connection != nullptr ? connection->client().user() : std::nullopt;
    // A lesson's rooms come and go with its rounds.
    const bool has_room = user && connection->state().room() && !connection->state().room()->lesson;
    const auto was_seated = std::exchange(seated_, has_room ? std::optional(user->id) : std::nullopt);
    const bool was_away = std::exchange(was_reconnecting_, session_.is_reconnecting());
    if (has_room || !user || was_seated != user->id || is_leaving_ || connection->client().is_catching_up()) {
        return;
    }
    Q_EMIT noticed(was_away ? tr("The room closed while you were away.") : tr("You have been removed from the room."));
    if (session_.is_visiting() && !session_.is_pupil() && connection->client().hello().value().embedded) {
        session_.go_home();
    }
}

void RemovalWatcher::check_lesson() {
    const ServerConnection* connection = session_.active();
    const bool attends = connection != nullptr && connection->client().lesson();
    const ServerConnection* before = std::exchange(attending_through_, attends ? connection : nullptr);
    if (attends || before == nullptr || before != connection) {
        return;
    }
    const proto::LessonView farewell = connection->client().farewell().value_or(proto::LessonView());
    if (session_.is_visiting()) {
        session_.go_home();
    }
    if (farewell.summary) {
        Q_EMIT lesson_ended(farewell);
    } else if (farewell.departure == proto::Departure::removed) {
        Q_EMIT noticed(tr("Your teacher has removed you from the lesson."));
    } else {
        Q_EMIT noticed(farewell.departure == proto::Departure::ended ? tr("The lesson has ended.")
                                                                     : tr("You are no longer in the lesson."));
    }
}

void RemovalWatcher::check_assignments() {
    if (session_.is_pupil() && !session_.active()->client().user()) {
        Q_EMIT noticed(tr("You have been signed out."));
        session_.go_home();
    }
}

} // namespace pairlez::qt
