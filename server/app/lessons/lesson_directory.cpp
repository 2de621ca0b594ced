#include "server/app/lessons/lesson_directory.hpp"

#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "proto/server_codec.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {

void LessonDirectory::add(const SharedLesson& lesson) {
    open_.push_back(lesson);
    for (const Attendee& attendee : lesson->attendees) {
        if (attendee.membership == Membership::attending) {
            attending_[attendee.user.id] = lesson;
        }
    }
}

void LessonDirectory::remove(const Lesson& lesson) {
    std::erase_if(attending_, [&](const auto& entry) { return entry.second.get() == &lesson; });
    std::erase_if(open_, [&](const SharedLesson& each) { return each.get() == &lesson; });
}

void LessonDirectory::note(Lesson& lesson, const Attendee& attendee) {
    lesson.note(attendee);
    if (attendee.membership == Membership::attending) {
        attending_[attendee.user.id] = find(lesson.record.code);
    } else {
        attending_.erase(attendee.user.id);
    }
    tell(attendee.user.id, view(lesson, attendee.user.id));
    tell_teacher_soon(lesson);
}

void LessonDirectory::forget(const UserId& user) {
    attending_.erase(user);
    for (const SharedLesson& lesson : open_) {
        if (lesson->attendee(user) != nullptr) {
            lesson->note({{user, "?"}, Membership::deleted});
            lesson->marks.erase(user);
            tell_everyone_soon(*lesson);
        }
    }
}

SharedLesson LessonDirectory::find(const std::string& typed_code) const {
    const std::string code = tidy_room_code(typed_code);
    const auto found = std::ranges::find_if(open_, [&](const SharedLesson& each) { return each->record.code == code; });
    return found == open_.end() ? nullptr : *found;
}

SharedLesson LessonDirectory::attended_by(const UserId& user) const {
    const auto found = attending_.find(user);
    return found == attending_.end() ? nullptr : found->second;
}

SharedLesson LessonDirectory::engaging(const UserId& user) const {
    const auto expecting =
        std::ranges::find_if(open_, [&](const SharedLesson& each) { return each->arriving.contains(user.text()); });
    return expecting == open_.end() ? attended_by(user) : *expecting;
}

std::optional<std::string> LessonDirectory::lesson_of(const UserId& user) const {
    const SharedLesson lesson = engaging(user);
    return lesson ? std::optional(lesson->record.code) : std::nullopt;
}

std::vector<SharedLesson> LessonDirectory::taught_by(const UserId& teacher) const {
    std::vector<SharedLesson> found;
    std::ranges::copy_if(open_, std::back_inserter(found),
                         [&](const SharedLesson& each) { return each->record.teacher.id == teacher; });
    return found;
}

Result<SharedLesson> LessonDirectory::find_own(const User& teacher, const proto::AboutLesson& about) const {
    if (!about.code) {
        const std::vector<SharedLesson> own = taught_by(teacher.id);
        return own.empty() ? Error(ErrorCode::not_found, msg::no_lesson_open) : Result<SharedLesson>(own.back());
    }
    const SharedLesson lesson = find(*about.code);
    if (lesson && lesson->record.teacher.id != teacher.id) {
        return Error(ErrorCode::forbidden, msg::not_your_lesson, "code");
    }
    return lesson ? Result<SharedLesson>(lesson) : no_such_lesson();
}

Task<Result<HeldLesson>> LessonDirectory::hold(SharedLesson lesson) {
    Gate::Pass pass = co_await lesson->gate.enter();
    if (!lesson->record.is_open) {
        co_return no_such_lesson();
    }
    co_return HeldLesson{lesson, std::move(pass)};
}

Task<Result<HeldLesson>> LessonDirectory::hold_own(const User& teacher, const proto::AboutLesson& about) const {
    const Result<SharedLesson> lesson = find_own(teacher, about);
    if (!lesson) {
        co_return lesson.error();
    }
    co_return co_await hold(*lesson);
}

Task<Result<HeldLesson>> LessonDirectory::hold_own_with(const User& teacher, const proto::AboutLesson& about,
                                                        const UserId& pupil) const {
    Result<HeldLesson> held = co_await hold_own(teacher, about);
    if (held && !(*held)->is_attended_by(pupil)) {
        co_return not_in_this_lesson();
    }
    co_return std::move(held);
}

Task<proto::Done> LessonDirectory::commit(Lesson& lesson, LessonRecord& record, std::function<void(Tables&)> also) {
    record.active_at = context_.calendar.now();
    co_await context_.storage.write([&](Tables& tables) {
        tables.lessons.save(record);
        if (also) {
            also(tables);
        }
    });
    lesson.record = record;
    lesson.idle_since = context_.scheduler.now();
    co_return proto::Done{};
}

proto::LessonView LessonDirectory::view(const Lesson& lesson, const UserId& user) const {
    const LessonViews views(lesson, presence_, rooms_, context_.scheduler.now());
    return user == lesson.record.teacher.id ? views.for_teacher() : views.for_pupil(user);
}

void LessonDirectory::announce(Lesson& lesson) {
    lesson.has_news_for_pupils = true;
    send_news(lesson);
}

void LessonDirectory::tell_teacher_soon(Lesson& lesson, Millis within) {
    if (const Millis due = context_.scheduler.now() + within; !lesson.news || due < lesson.news_due) {
        lesson.news_due = due;
        lesson.news = context_.scheduler.after(within, [this, &lesson] { send_news(lesson); });
    }
}

void LessonDirectory::tell_everyone_soon(Lesson& lesson) {
    lesson.has_news_for_pupils = true;
    tell_teacher_soon(lesson);
}

void LessonDirectory::follow_presence(const UserId& user) {
    if (const SharedLesson lesson = attended_by(user)) {
        tell_teacher_soon(*lesson);
    }
}

SharedLesson LessonDirectory::of_the_class_of(const UserId& pupil) const {
    const auto is_theirs = [&](const SharedLesson& lesson) {
        return lesson->school_class && std::ranges::count(lesson->school_class->pupils, pupil, &proto::Pupil::id) > 0;
    };
    const auto found = std::find_if(all().rbegin(), all().rend(), is_theirs);
    return found == all().rend() ? nullptr : *found;
}

void LessonDirectory::send_news(Lesson& lesson) {
    lesson.news.reset();
    const LessonViews views(lesson, presence_, rooms_, context_.scheduler.now());
    tell(lesson.record.teacher.id, views.for_teacher());
    if (std::exchange(lesson.has_news_for_pupils, false)) {
        for (const Attendee& attendee : lesson.attendees) {
            if (attendee.membership == Membership::attending) {
                tell(attendee.user.id, views.for_pupil(attendee.user.id));
            }
        }
    }
    if (lesson.is_playing()) { // No event says that a pupil is stuck, so the teacher's view is refreshed anyway.
        tell_teacher_soon(lesson, std::chrono::seconds(5));
    }
}

void LessonDirectory::tell(const UserId& user, const proto::LessonView& view) const {
    if (presence_.is_online(user)) {
        presence_.tell(user, proto::encode_event(proto::LessonChanged{view}));
    }
}

Error no_such_lesson(const char* field) {
    return {ErrorCode::not_found, msg::no_such_lesson, field};
}

Error not_in_this_lesson() {
    return {ErrorCode::not_found, msg::no_such_member, "pupil"};
}

} // namespace pairlez::app
