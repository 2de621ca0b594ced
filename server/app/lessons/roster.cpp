#include "server/app/lessons/roster.hpp"

#include "common/base/message_ids.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {

Handled<proto::LessonRename> Roster::handle(Caller caller, proto::LessonRename request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own_with(caller.user, request, request.pupil);
    if (!held) {
        co_return held.error();
    }
    const Result<std::string> name = checked_name(request.name);
    if (!name) {
        co_return name.error();
    }
    if ((*held)->free_name_for({request.pupil, *name}) != *name) {
        co_return Error(ErrorCode::name_taken, msg::lesson_name_taken, "name");
    }
    co_return co_await attendance_.rename(**held, request.pupil, *name);
}

Handled<proto::LessonRemove> Roster::handle(Caller caller, proto::LessonRemove request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    // One who has just left can be removed too, or leaving in time would keep the door open.
    const Attendee* attendee = (*held)->attendee(request.pupil);
    if (attendee == nullptr || attendee->membership == Membership::removed ||
        attendee->membership == Membership::team || attendee->membership == Membership::deleted) {
        co_return not_in_this_lesson();
    }
    co_return co_await attendance_.dismiss(**held, request.pupil, Membership::removed);
}

Handled<proto::LessonReadmit> Roster::handle(Caller caller, proto::LessonReadmit request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    const Attendee* attendee = (*held)->attendee(request.pupil);
    if (attendee == nullptr) {
        co_return not_in_this_lesson();
    }
    if (attendee->membership != Membership::removed) {
        co_return proto::Done{};
    }
    const Attendee forgiven{attendee->user, Membership::left, attendee->team};
    co_return co_await save(**held, forgiven);
}

Handled<proto::LessonSetTeam> Roster::handle(Caller caller, proto::LessonSetTeam request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own_with(caller.user, request, request.pupil);
    if (!held) {
        co_return held.error();
    }
    if (request.team < 0 || request.team >= (*held)->record.settings.teams) {
        co_return Error(ErrorCode::bad_request, msg::no_such_team, "team");
    }
    Attendee moved = *(*held)->attendee(request.pupil);
    moved.team = request.team;
    co_return co_await save(**held, moved);
}

Task<proto::Done> Roster::save(Lesson& lesson, const Attendee& attendee) {
    co_await context_.storage.write(
        [&](Tables& tables) { tables.lessons.save_attendee(lesson.record.code, attendee); });
    lesson.note(attendee);
    lessons_.announce(lesson);
    co_return proto::Done{};
}

} // namespace pairlez::app
