#include "server/app/lessons/attendance.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "proto/server_codec.hpp"
#include "server/app/access/passwords.hpp"
#include "server/app/lessons/teams.hpp"

namespace pairlez::app {

Attendee entry_for(const Lesson& lesson, const User& user) {
    const Attendee* before = lesson.attendee(user.id);
    const bool has_a_name = before != nullptr && before->membership != Membership::replaced;
    return {has_a_name ? before->user : User{user.id, lesson.free_name_for(user), user.role}, Membership::attending,
            before != nullptr && before->team ? before->team : smallest_team(lesson)};
}

Handled<proto::LessonJoin> Attendance::handle(Caller caller, proto::LessonJoin request) {
    const User& user = caller.user;
    using enum Allowances::Kind;
    const SharedLesson found = lessons_.find(request.code);
    // Everyone has a few tries that are theirs alone, so that a neighbour's guessing keeps nobody out.
    const auto refusal = allowances_.refusal(first_wrong_codes, caller.session)
                             ? allowances_.refusal(wrong_codes, caller.session)
                             : std::nullopt;
    if (refusal && !(found && found->record.settings.listed)) {
        co_return *refusal;
    }
    if (!found) {
        allowances_.spend(first_wrong_codes, caller.session);
        allowances_.spend(wrong_codes, caller.session);
        co_return no_such_lesson();
    }
    const Result<HeldLesson> held = co_await LessonDirectory::hold(found);
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    if (!lesson.is_attended_by(user.id)) {
        // A pupil who signed in for an assignment has given their code already.
        const bool is_pupil = user.role == Role::pupil;
        if (is_pupil ? lessons_.of_the_class_of(user.id) != found : !lesson.record.settings.guests) {
            co_return Error(ErrorCode::forbidden, msg::lesson_needs_code, "code");
        }
        if (auto obstacle = obstacle_to_entering(lesson, user)) {
            co_return *obstacle;
        }
        const Result<GuestPlace> place =
            is_pupil ? GuestPlace() : place_for_a_guest(lesson, caller.session.number, presence_);
        if (!place) {
            co_return place.error();
        }
        const ScopedMembership arrival(lesson.arriving, user.id.text());
        co_await clear(lesson, *place);
        const Attendee attendee = entry_for(lesson, user);
        co_await context_.storage.write(
            [&](Tables& tables) { tables.lessons.save_attendee(lesson.record.code, attendee); });
        if (!is_pupil) {
            lesson.joined_on[user.id] = caller.session.number;
        }
        lessons_.note(lesson, attendee);
    }
    co_return proto::OneLesson{lessons_.view(lesson, user.id)};
}

Handled<proto::LessonLeave> Attendance::handle(Caller caller, proto::LessonLeave /*request*/) {
    co_return co_await leave(caller.user.id);
}

Handled<proto::LessonPeek> Attendance::handle(ClientSession& session, proto::LessonPeek request) {
    co_return co_await codes_.peek(session, request.code);
}

Task<Result<User>> Attendance::admit_pupil(const ClientSession& session, const proto::AuthPupil& request,
                                           const std::string& digest) {
    const Result<PupilAtTheDoor> pupil = co_await codes_.identify(session, request);
    if (!pupil) {
        co_return pupil.error();
    }
    const User& user = pupil->user;
    const SharedLesson& found = pupil->lesson;
    if (!found) {
        co_return co_await admit_to_assignments(user, request.code, digest);
    }
    if (lessons_.attended_by(user.id) != found) { // They may still be in an earlier lesson, or in a game at home.
        co_await leave(user.id);
        if (!lessons_.engaging(user.id)) {
            (void)co_await lobby_.leave(user.id);
        }
    }
    const Result<HeldLesson> held = co_await LessonDirectory::hold(found);
    if (!held) {
        co_return lesson_not_open();
    }
    if (auto obstacle = obstacle_to_entering(*found, user)) {
        co_return *obstacle;
    }
    const Attendee attendee = entry_for(*found, user);
    const Millis now = context_.calendar.now();
    const ScopedMembership arrival(found->arriving, user.id.text());
    const bool is_still_theirs = co_await context_.storage.write([&](Tables& tables) {
        const auto enrolled = tables.classes.pupil_with_code(tidy_pupil_code(request.code));
        if (!enrolled || enrolled->teacher != found->record.teacher.id) {
            return false;
        }
        tables.lessons.save_attendee(found->record.code, attendee);
        tables.users.sign_in(user.id, digest, now);
        return true;
    });
    if (!is_still_theirs) {
        co_return Error(ErrorCode::bad_credentials, msg::pupil_code_just_changed, "code");
    }
    presence_.tell(user.id, proto::encode_event(proto::ServerNotice{msg::pupil_code_used_elsewhere}));
    lessons_.note(*found, attendee);
    co_return user;
}

Task<Result<User>> Attendance::admit_to_assignments(const User& pupil, const std::string& code,
                                                    const std::string& digest) {
    if (presence_.is_being_removed(pupil.id)) {
        co_return not_signed_in();
    }
    const Millis now = context_.calendar.now();
    const bool is_still_theirs = co_await context_.storage.write([&](Tables& tables) {
        const auto enrolled = tables.classes.pupil_with_code(tidy_pupil_code(code));
        if (!enrolled || tables.exercises.count_open(enrolled->class_id, now) == 0) {
            return false;
        }
        tables.users.sign_in(pupil.id, digest, now);
        return true;
    });
    if (!is_still_theirs) {
        co_return Error(ErrorCode::bad_credentials, msg::pupil_code_just_changed, "code");
    }
    presence_.tell(pupil.id, proto::encode_event(proto::ServerNotice{msg::pupil_code_used_elsewhere}));
    co_return pupil;
}

Task<proto::Done> Attendance::leave(UserId user) {
    if (const SharedLesson lesson = lessons_.engaging(user)) {
        const Result<HeldLesson> held = co_await LessonDirectory::hold(lesson);
        if (held && lesson->is_attended_by(user)) {
            co_await dismiss(*lesson, user, Membership::left);
        }
    }
    co_return proto::Done{};
}

Task<proto::Done> Attendance::dismiss(Lesson& lesson, UserId user, Membership why) {
    const bool was_here = lesson.is_attended_by(user);
    if (was_here) {
        co_await rounds_.vacate(lesson, user);
    }
    const Attendee gone{lesson.attendee(user)->user, why, lesson.attendee(user)->team};
    co_await context_.storage.write([&](Tables& tables) { tables.lessons.save_attendee(lesson.record.code, gone); });
    if (was_here) {
        lessons_.note(lesson, gone);
        presence_.sign_out_if(user, [&](const ClientSession&) { return gone.user.role == Role::pupil; });
    } else { // They may be in another lesson by now, which this must not touch.
        lesson.note(gone);
        lessons_.tell_everyone_soon(lesson);
    }
    co_return proto::Done{};
}

Task<proto::Done> Attendance::rename(Lesson& lesson, UserId user, std::string name) {
    Attendee renamed = *lesson.attendee(user);
    renamed.user.name = std::move(name);
    co_await context_.storage.write([&](Tables& tables) {
        tables.lessons.save_attendee(lesson.record.code, renamed);
        if (!has_account(renamed.user)) { // The user is renamed too, or a rude name would stay in the high scores.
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

std::optional<Error> Attendance::obstacle_to_entering(const Lesson& lesson, const User& user) const {
    if (presence_.is_being_removed(user.id)) {
        return not_signed_in();
    }
    if (lesson.is_attended_by(user.id)) {
        return std::nullopt;
    }
    if (user.id == lesson.record.teacher.id) {
        return Error(ErrorCode::bad_request, msg::own_lesson, "code");
    }
    if (const Attendee* before = lesson.attendee(user.id);
        before != nullptr && before->membership == Membership::removed) {
        return Error(ErrorCode::forbidden, msg::removed_from_lesson, "code");
    }
    if (rooms_.room_of(user.id) || lessons_.engaging(user.id)) {
        return Error(ErrorCode::already_seated, msg::already_in_room_or_lesson);
    }
    return std::nullopt;
}

Task<proto::Done> Attendance::clear(Lesson& lesson, const GuestPlace& place) {
    if (place.replaces) {
        co_await dismiss(lesson, *place.replaces, place.as);
    }
    if (const std::optional<UserId>& user = place.forgets) {
        co_await context_.storage.write(
            [&](Tables& tables) { tables.lessons.drop_attendee(lesson.record.code, *user); });
        std::erase_if(lesson.attendees, [&](const Attendee& each) { return each.user.id == *user; });
        lesson.joined_on.erase(*user);
    }
    co_return proto::Done{};
}

} // namespace pairlez::app
