#include "server/app/classes/classes.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "server/app/classes/class_changes.hpp"

namespace pairlez::app {

Handled<proto::ClassList> Classes::handle(Caller caller, proto::ClassList /*request*/) {
    co_return co_await read(caller.user);
}

Handled<proto::ClassCreate> Classes::handle(Caller caller, proto::ClassCreate request) {
    const proto::ClassUpdate change{ClassId(new_id(context_.random)), request.name, std::move(request.pupils)};
    co_return co_await save(caller.user, change, true);
}

Handled<proto::ClassUpdate> Classes::handle(Caller caller, proto::ClassUpdate request) {
    co_return co_await save(caller.user, request, false);
}

Handled<proto::ClassDelete> Classes::handle(Caller caller, proto::ClassDelete request) {
    const proto::Classes own = co_await read(caller.user);
    const std::optional<proto::SchoolClass> doomed = class_among(own, request.class_);
    if (!doomed) {
        co_return no_such_class();
    }
    for (const SharedLesson& lesson : directory_.taught_by(caller.user.id)) {
        if (lesson->record.class_id == request.class_) {
            co_await lessons_.close(lesson);
        }
    }
    co_await removal_.erase_class(*doomed);
    co_return co_await publish(caller.user);
}

Handled<proto::PupilsUpdate> Classes::handle(Caller caller, proto::PupilsUpdate request) {
    if (request.pupils.size() > limits::pupils_in_a_class) {
        co_return Error(ErrorCode::bad_request, msg::one_class_at_a_time, "pupils");
    }
    std::vector<std::string> codes(request.new_codes.value_or(false) ? request.pupils.size() : 0);
    std::ranges::generate(codes, [this] { return new_code(context_.random, pupil_code_length); });
    const Millis now = context_.calendar.now();
    const auto refusal = co_await context_.storage.write(
        [&](Tables& tables) { return update_pupils(tables, caller.user.id, request, codes, now); });
    if (refusal) {
        co_return *refusal;
    }
    for (std::size_t index = 0; index < codes.size(); ++index) {
        presence_.dismiss(request.pupils[index], msg::pupil_code_reset);
    }
    const proto::Classes own = co_await publish(caller.user);
    for (const UserId& id : request.pupils) {
        const SharedLesson lesson = directory_.attended_by(id);
        const proto::SchoolClass* in = class_of(own, id);
        if (!lesson || in == nullptr || !request.names) {
            continue;
        }
        const Result<HeldLesson> held = co_await LessonDirectory::hold(lesson);
        if (held && lesson->is_attended_by(id)) {
            const std::string& name = std::ranges::find(in->pupils, id, &proto::Pupil::id)->name;
            co_await attendance_.rename(*lesson, id, name);
        }
    }
    co_return own;
}

Handled<proto::PupilsDelete> Classes::handle(Caller caller, proto::PupilsDelete request) {
    const proto::Classes own = co_await read(caller.user);
    const std::set<UserId> doomed(request.pupils.begin(), request.pupils.end());
    if (!std::ranges::all_of(doomed, [&](const UserId& id) { return class_of(own, id) != nullptr; })) {
        co_return no_such_pupil();
    }
    for (const UserId& id : doomed) {
        const User user{.id = id, .role = Role::pupil};
        (void)co_await removal_.erase(user, nullptr);
    }
    co_return co_await publish(caller.user);
}

Handled<proto::PupilsBelongings> Classes::handle(Caller caller, proto::PupilsBelongings request) {
    co_return co_await context_.storage.report(
        [&](Tables& tables) { return belongings_of_pupils(tables, caller.user.id, request); });
}

Handled<proto::PupilsApart> Classes::handle(Caller caller, proto::PupilsApart request) {
    const UserId& teacher = caller.user.id;
    const bool are_theirs = co_await context_.storage.write([&](Tables& tables) {
        const proto::Classes own = tables.classes.of(teacher);
        const auto is_theirs = [&](const UserId& id) {
            return class_of(own, id) != nullptr || tables.lessons.has_taught(teacher, id);
        };
        if (request.one == request.other || !is_theirs(request.one) || !is_theirs(request.other)) {
            return false;
        }
        tables.classes.keep_apart(teacher, request.one, request.other, request.apart);
        return true;
    });
    if (!are_theirs) {
        co_return Error(ErrorCode::not_found, msg::choose_two_pupils);
    }
    co_return co_await read(caller.user);
}

Handled<proto::PupilsStats> Classes::handle(Caller caller, proto::PupilsStats request) {
    const proto::Classes own = co_await read(caller.user);
    if (class_of(own, request.pupil) == nullptr) {
        co_return no_such_pupil();
    }
    co_return co_await scores_.statistics(request.pupil, request);
}

Handled<proto::AdminImportClass> Classes::handle(Caller caller, proto::AdminImportClass request) {
    const auto names = co_await context_.workers.run([&] { return numbered_names(request.pupils); });
    if (!names) {
        co_return names.error();
    }
    request.pupils = *names;
    const std::vector<proto::Pupil> fresh = fresh_pupils(request.pupils.size());
    const ClassId fresh_class(new_id(context_.random));
    const Millis now = context_.calendar.now();
    proto::Belongings added;
    const auto done = co_await audit_.commit(caller, "import class", [&](Tables& tables) {
        return import_class(tables, request, fresh_class, fresh, now, added);
    });
    if (!done) {
        co_return done.error();
    }
    const User teacher{request.user};
    co_await publish(teacher);
    co_return added;
}

Handled<proto::AdminHandOver> Classes::handle(Caller caller, proto::AdminHandOver request) {
    // Any of a teacher's pupils may be in any of her lessons, and would be stranded there.
    if (!directory_.taught_by(request.user).empty()) {
        co_return Error(ErrorCode::too_early, msg::teacher_in_lesson, "user");
    }
    proto::Belongings moved;
    const auto done = co_await audit_.commit(caller, "hand over classes",
                                             [&](Tables& tables) { return hand_over(tables, request, moved); });
    if (!done) {
        co_return done.error();
    }
    co_return moved;
}

Task<proto::Classes> Classes::read(const User& teacher) {
    co_return co_await context_.storage.report([&](Tables& tables) { return tables.classes.of(teacher.id); });
}

Task<proto::Classes> Classes::publish(const User& teacher) {
    co_await pupils_.refresh();
    const proto::Classes own = co_await read(teacher);
    for (const SharedLesson& lesson : directory_.taught_by(teacher.id)) {
        lesson->school_class = class_among(own, lesson->record.class_id);
        directory_.tell_everyone_soon(*lesson);
    }
    co_return own;
}

std::vector<proto::Pupil> Classes::fresh_pupils(std::size_t count) const {
    std::vector<proto::Pupil> fresh(std::min(count, limits::pupils_in_a_class));
    std::ranges::generate(fresh, [this] {
        return proto::Pupil{UserId(new_id(context_.random)), "", new_code(context_.random, pupil_code_length)};
    });
    return fresh;
}

Task<Result<proto::Classes>> Classes::save(const User& teacher, const proto::ClassUpdate& change, bool is_new) {
    const std::vector<proto::Pupil> fresh = fresh_pupils(change.add ? change.add->size() : 0);
    const Millis now = context_.calendar.now();
    const auto refusal = co_await context_.storage.write(
        [&](Tables& tables) { return save_class(tables, teacher.id, change, is_new, fresh, now); });
    if (refusal) {
        co_return *refusal;
    }
    co_return co_await publish(teacher);
}

} // namespace pairlez::app
