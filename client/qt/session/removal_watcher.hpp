#pragma once

#include "proto/lesson_view.hpp"

#include <QObject>

#include <optional>

namespace pairlez::qt {

class ServerConnection;
class WindowSession;

/// Tells the player when they have lost their place in a room or a lesson, and ends a visit that was only for that.
class RemovalWatcher : public QObject {
    Q_OBJECT

public:
    explicit RemovalWatcher(WindowSession& session) : session_(session) {}

    /// Compares the session with how it was at the last call.
    void check();
    void reset();

    /// Losing the room is not reported while the player is leaving it by choice.
    void set_leaving(bool is_leaving) { is_leaving_ = is_leaving; }

Q_SIGNALS:
    void noticed(const QString& news);

    /// The teacher has ended the lesson, and the view has the pupil's summary.
    void lesson_ended(const pairlez::proto::LessonView& farewell);

private:
    void check_room();
    void check_lesson();
    void check_assignments();

    WindowSession& session_;
    std::optional<UserId> seated_;                        ///< The user who was in a room at the last check.
    const ServerConnection* attending_through_ = nullptr; ///< It may have been deleted, so it is only compared.
    bool is_leaving_ = false;
    bool was_reconnecting_ = false;
};

} // namespace pairlez::qt
