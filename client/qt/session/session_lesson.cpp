// The part of Session that takes a pupil into a lesson, and home again.

#include "client/qt/session/session.hpp"

namespace pairlez::qt {

void Session::join_lesson(const client::Destination& lesson, const std::string& pupil_code) {
    if (active() == nullptr) {
        return;
    }
    if (pupil_code.empty()) {
        lesson.address ? visit({*lesson.address}, lesson.room_code) : join_at(active(), lesson.room_code);
        return;
    }
    // Always on a connection of its own: a school's computer may have somebody else signed in at home.
    attempt({.address = lesson.address.value_or(active()->client().address()),
             .room_code = lesson.room_code,
             .pupil_code = pupil_code});
}

bool Session::is_in_lesson() const {
    return active() != nullptr && (active()->client().lesson() || is_pupil());
}

bool Session::is_pupil() const {
    return active() != nullptr && active()->client().user().value_or(User()).role == Role::pupil;
}

void Session::note_end_of_lesson() {
    const Connection* connection = active();
    const bool attends = connection != nullptr && connection->client().lesson();
    const Connection* before = std::exchange(attending_through_, attends ? connection : nullptr);
    if (attends || before == nullptr || before != connection) {
        return;
    }
    Q_EMIT noticed(tr("You are no longer in the lesson."));
    if (visiting_) {
        go_home();
    }
}

} // namespace pairlez::qt
