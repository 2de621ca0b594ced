#include "server/app/classes/guest_merger.hpp"

#include "proto/server_codec.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {

Handled<proto::LessonMerge> GuestMerger::handle(Caller caller, proto::LessonMerge request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    const Result<Attendee> pupil = merged_entry(lesson, request);
    if (!pupil) {
        co_return pupil.error();
    }
    const ScopedMembership removal = presence_.begin_removal(request.guest);
    const ScopedMembership arrival(lesson.arriving, request.pupil.text());
    (void)co_await lobby_.leave(request.guest);
    (void)co_await lobby_.leave(request.pupil);
    const bool is_here = lesson.is_attended_by(request.guest);
    const Attendee gone{lesson.attendee(request.guest)->user, Membership::left};
    // Someone who has left may have given the device to the next pupil, so only a present guest's sign-in goes along.
    const bool is_a_guest = co_await context_.storage.write([&](Tables& tables) {
        if (const auto found = tables.users.find(request.guest); !found || found->user.role != Role::guest) {
            return false;
        }
        tables.lessons.save_attendee(lesson.record.code, gone);
        tables.lessons.save_attendee(lesson.record.code, *pupil);
        if (is_here) {
            tables.users.move_tokens(request.guest, request.pupil);
        }
        return true;
    });
    if (!is_a_guest) {
        co_return Error(ErrorCode::not_found, msg::merge_needs_guest, "guest");
    }
    lessons_.note(lesson, *pupil);
    proto::LessonView news = lessons_.view(lesson, request.guest);
    news.attending = false;
    news.departure = proto::Departure::merged;
    if (is_here) {
        presence_.tell(request.guest, proto::encode_event(proto::LessonChanged{news}));
    }
    presence_.sign_out_if(request.guest, [](const ClientSession&) { return true; });
    lessons_.note(lesson, gone);
    co_return co_await move_history(lesson, request.guest, request.pupil);
}

Result<Attendee> GuestMerger::merged_entry(const Lesson& lesson, const proto::LessonMerge& request) const {
    const Attendee* guest = lesson.attendee(request.guest);
    const std::span<const proto::Pupil> pupils =
        lesson.school_class ? std::span(lesson.school_class->pupils) : std::span<const proto::Pupil>();
    const auto pupil = std::ranges::find(pupils, request.pupil, &proto::Pupil::id);
    if (guest == nullptr || guest->user.role != Role::guest || guest->membership == Membership::team ||
        pupil == pupils.end()) {
        return Error(ErrorCode::not_found, msg::merge_needs_guest);
    }
    if (rooms_.is_playing(request.guest) || rooms_.is_playing(request.pupil)) {
        return Error(ErrorCode::too_early, msg::merge_after_game);
    }
    for (const UserId& each : {request.guest, request.pupil}) {
        if (const SharedLesson other = lessons_.engaging(each); other && other.get() != &lesson) {
            return Error(ErrorCode::already_seated, msg::pupil_in_other_lesson);
        }
    }
    Attendee entry = entry_for(lesson, {pupil->id, pupil->name, Role::pupil});
    if (!lesson.is_attended_by(pupil->id)) {
        entry.team = guest->team;
        entry.membership = guest->membership == Membership::attending ? Membership::attending : Membership::left;
    }
    return entry;
}

Task<proto::Done> GuestMerger::move_history(Lesson& lesson, const UserId& guest, const UserId& pupil) {
    const std::optional<ExerciseRecord> check = lesson.check;
    std::optional<WorkDone> marks;
    for (bool is_done = false; !is_done;) {
        const BelongingsTable::Moved moved = co_await context_.storage.write([&](Tables& tables) {
            BelongingsTable::Moved part = tables.belongings.move_a_part(guest, pupil);
            marks = check ? tables.marks.work(check->key, pupil) : std::nullopt;
            return part;
        });
        std::ranges::for_each(moved.sets, [this](const SetId& set) { lobby_.set_changed(set); });
        is_done = moved.is_done;
    }
    for (LessonGame& game : lesson.games) { // If the two played each other, the pupil keeps their own seat.
        std::ranges::replace(game.users, guest, std::ranges::count(game.users, pupil) > 0 ? UserId() : pupil);
    }
    if (marks) {
        lesson.marks[pupil] = *marks;
    }
    lessons_.forget(guest);
    lessons_.announce(lesson);
    co_return proto::Done{};
}

} // namespace pairlez::app
