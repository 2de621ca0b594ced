#include "server/app/attendance.hpp"

#include "common/limits.hpp"
#include "common/room_code.hpp"
#include "proto/server_codec.hpp"
#include "server/app/passwords.hpp"

namespace pairlez::app {

Handled<proto::LessonJoin> Attendance::handle(Caller caller, proto::LessonJoin request) {
    const User& user = caller.user;
    const std::string& address = caller.session.origin.address;
    const SharedLesson found = lessons_.find(request.code);
    if (auto refusal = allowances_.refusal_of_guess(user.id.text(), address);
        refusal && !(found && found->record.settings.listed)) {
        co_return *refusal;
    }
    if (!found) {
        allowances_.count_wrong_guess(user.id.text(), address);
        co_return no_such_lesson();
    }
    const Result<HeldLesson> held = co_await LessonDirectory::hold(found);
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    if (!lesson.is_attended_by(user.id)) {
        if (!lesson.record.settings.guests || user.role == Role::pupil) {
            co_return Error(ErrorCode::forbidden, "This lesson is only for pupils with a code from the teacher.",
                            "code");
        }
        const Result<Attendee> attendee = entry_for(lesson, user);
        if (!attendee) {
            co_return attendee.error();
        }
        const Counted arrival = lessons_.expect(user.id);
        co_await context_.storage.write(
            [&](Tables& tables) { tables.lessons.save_attendee(lesson.record.code, *attendee); });
        lessons_.note(lesson, *attendee);
    }
    co_return proto::OneLesson{lessons_.view(lesson, user.id)};
}

Handled<proto::LessonLeave> Attendance::handle(Caller caller, proto::LessonLeave /*request*/) {
    co_return co_await leave(caller.user.id);
}

Handled<proto::LessonRename> Attendance::handle(Caller caller, proto::LessonRename request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own_with(caller.user, request, request.pupil);
    if (!held) {
        co_return held.error();
    }
    const Result<std::string> name = checked_name(request.name);
    if (!name) {
        co_return name.error();
    }
    if ((*held)->free_name_for({request.pupil, *name}) != *name) {
        co_return Error(ErrorCode::name_taken, "Someone else in this lesson has that name.", "name");
    }
    co_return co_await rename(**held, request.pupil, *name);
}

Handled<proto::LessonRemove> Attendance::handle(Caller caller, proto::LessonRemove request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own_with(caller.user, request, request.pupil);
    if (!held) {
        co_return held.error();
    }
    co_return co_await dismiss(**held, request.pupil, Membership::removed);
}

Task<Result<User>> Attendance::admit_pupil(const Session& session, const proto::AuthPupil& request,
                                           const std::string& digest) {
    const std::string& address = session.origin.address;
    const std::string connection = "connection " + std::to_string(session.number);
    if (auto refusal = allowances_.refusal_of_guess(connection, address)) {
        co_return *refusal;
    }
    const SharedLesson found = lessons_.find(request.lesson);
    const Error not_open(ErrorCode::bad_credentials, no_such_lesson().message, "lesson");
    if (!found) {
        allowances_.count_wrong_guess(connection, address);
        co_return not_open;
    }
    const std::optional<Account> pupil = co_await context_.storage.read([&](Tables& tables) {
        const auto user = tables.classes.pupil_with_code(found->record.teacher.id, tidy_pupil_code(request.code));
        return user ? tables.users.find(user->id) : std::nullopt;
    });
    if (!pupil) {
        allowances_.count_wrong_guess(connection, address);
        co_return Error(ErrorCode::bad_credentials,
                        "That is no pupil's code. Check it against your slip, or ask your teacher.", "code");
    }
    if (pupil->banned) {
        co_return banned_here();
    }
    const User& user = pupil->user;
    if (lessons_.attended_by(user.id) != found) { // A lesson that the teacher has left open.
        co_await leave(user.id);
    }
    const Result<HeldLesson> held = co_await LessonDirectory::hold(found);
    if (!held) {
        co_return not_open;
    }
    const Result<Attendee> attendee = entry_for(*found, user);
    if (!attendee) {
        co_return attendee.error();
    }
    const Millis now = context_.scheduler.unix_time();
    const Counted arrival = lessons_.expect(user.id);
    const bool is_still_theirs = co_await context_.storage.write([&](Tables& tables) {
        if (!tables.classes.pupil_with_code(found->record.teacher.id, tidy_pupil_code(request.code))) {
            return false;
        }
        tables.lessons.save_attendee(found->record.code, *attendee);
        tables.users.sign_in(user.id, digest, now);
        return true;
    });
    if (!is_still_theirs) {
        co_return Error(ErrorCode::bad_credentials, "Your teacher has just changed that code.", "code");
    }
    presence_.tell(user.id,
                   proto::encode_event(proto::ServerNotice{
                       "Your code has been used on another device too. If that was not you, tell your teacher."}));
    lessons_.note(*found, *attendee);
    co_return user;
}

Task<proto::Done> Attendance::leave(UserId user) {
    if (const SharedLesson lesson = lessons_.attended_by(user)) {
        const Result<HeldLesson> held = co_await LessonDirectory::hold(lesson);
        if (held && lesson->is_attended_by(user)) {
            co_await dismiss(*lesson, user, Membership::left);
        }
    }
    co_return proto::Done{};
}

Task<proto::Done> Attendance::dismiss(Lesson& lesson, UserId user, Membership why) {
    co_await rounds_.vacate(lesson, user);
    const Attendee gone{lesson.attendee(user)->user, why};
    co_await context_.storage.write([&](Tables& tables) { tables.lessons.save_attendee(lesson.record.code, gone); });
    lessons_.note(lesson, gone);
    presence_.sign_out_if(user, [&](const Session&) { return gone.user.role == Role::pupil; });
    co_return proto::Done{};
}

Task<proto::Done> Attendance::rename(Lesson& lesson, UserId user, std::string name) {
    Attendee renamed = *lesson.attendee(user);
    renamed.user.name = std::move(name);
    co_await context_.storage.write([&](Tables& tables) {
        tables.lessons.save_attendee(lesson.record.code, renamed);
        if (!has_account(renamed.user)) { // Or a rude name would stay in the high scores.
            tables.users.rename(renamed.user);
        }
    });
    if (lesson.school_class) {
        for (proto::Pupil& pupil : lesson.school_class->pupils) {
            pupil.name = pupil.id == user ? renamed.user.name : pupil.name;
        }
    }
    lessons_.note(lesson, renamed);
    rooms_.rename_in_lesson(renamed.user);
    lessons_.tell_everyone_soon(lesson);
    co_return proto::Done{};
}

Result<Attendee> Attendance::entry_for(const Lesson& lesson, const User& user) const {
    const Attendee* before = lesson.attendee(user.id);
    if (lesson.is_attended_by(user.id)) {
        return *before;
    }
    if (user.id == lesson.record.teacher.id) {
        return Error(ErrorCode::bad_request, "This is your own lesson.", "code");
    }
    if (before != nullptr && before->membership == Membership::removed) {
        return Error(ErrorCode::forbidden, "The teacher has removed you from this lesson.", "code");
    }
    if (rooms_.room_of(user.id) || lessons_.is_engaged(user.id)) {
        return Error(ErrorCode::already_seated, "You are already in a room or a lesson. Leave it first.");
    }
    // Pupils with a code are never crowded out.
    if (before == nullptr && user.role != Role::pupil && lesson.attendees.size() >= limits::pupils_in_a_class) {
        return Error(ErrorCode::room_full, "This lesson is full.", "code");
    }
    return Attendee{before != nullptr ? before->user : User{user.id, lesson.free_name_for(user), user.role}};
}

} // namespace pairlez::app
