#include "server/app/lessons/pupil_codes.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "server/app/access/passwords.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {
namespace {

std::optional<ExerciseRecord> open_assignment(Tables& tables, const std::string& typed_code, Millis now) {
    const std::optional<ExerciseRecord> found = tables.exercises.with_code(tidy_room_code(typed_code), now);
    return found && found->open ? found : std::nullopt;
}

} // namespace

Task<Result<PupilAtTheDoor>> PupilCodes::identify(const ClientSession& session, const proto::AuthPupil& request) {
    const std::string address = session.origin.address;
    Gates::Pass pass = co_await queues_.enter(address);
    if (session.peer == nullptr) { // Or guesses on connections that have closed would make the queue longer.
        co_return lesson_not_open();
    }
    Result<PupilAtTheDoor> pupil = co_await look_up(request);
    if (pupil || pupil.error().code != ErrorCode::bad_credentials ||
        pupil.error().message_id == msg::no_lesson_for_pupil.id) { // Coming early is no guess.
        co_return std::move(pupil);
    }
    const std::optional<Error> refusal = allowances_.spend(Allowances::Kind::wrong_codes, session);
    if (!refusal) {
        co_return std::move(pupil);
    }
    resting_.emplace(address,
                     Rest{std::move(pass), context_.scheduler.after(limits::rest_after_a_guess, [this, address] {
                              const auto ended = resting_.extract(address);
                          })});
    co_return *refusal; // The same for a wrong lesson, whose code is short enough to be found.
}

Task<Result<proto::LessonDoor>> PupilCodes::peek(const ClientSession& session, const std::string& code) {
    if (auto refusal = allowances_.refusal(Allowances::Kind::wrong_codes, session)) {
        co_return *refusal;
    }
    if (const SharedLesson lesson = lessons_.find(code)) {
        co_return proto::LessonDoor{lesson->school_class.has_value(), lesson->record.settings.guests};
    }
    const Millis now = context_.calendar.now();
    if (co_await context_.storage.read(
            [&](Tables& tables) { return open_assignment(tables, code, now).has_value(); })) {
        co_return proto::LessonDoor{.takes_codes = true, .is_assignment = true};
    }
    allowances_.spend(Allowances::Kind::wrong_codes, session);
    co_return no_such_lesson();
}

Task<Result<PupilAtTheDoor>> PupilCodes::look_up(const proto::AuthPupil& request) {
    const SharedLesson named = request.lesson ? lessons_.find(*request.lesson) : nullptr;
    const std::string code = tidy_pupil_code(request.code);
    const Millis now = context_.calendar.now();
    std::optional<ExerciseRecord> assignment;
    std::optional<EnrolledPupil> enrolled;
    bool has_work = false;
    const std::optional<Account> pupil = co_await context_.storage.read([&](Tables& tables) {
        assignment = request.lesson ? open_assignment(tables, *request.lesson, now) : std::nullopt;
        enrolled = tables.classes.pupil_with_code(code);
        has_work = enrolled && tables.exercises.count_open(enrolled->class_id, now) > 0;
        return enrolled ? tables.users.find(enrolled->user) : std::nullopt;
    });
    if (request.lesson && !named && !assignment) {
        co_return lesson_not_open();
    }
    if (!pupil || !enrolled || (named && named->record.teacher.id != enrolled->teacher) ||
        (assignment && assignment->class_ != enrolled->class_id)) {
        co_return Error(ErrorCode::bad_credentials, msg::wrong_pupil_code, "code");
    }
    if (pupil->banned) {
        co_return banned_here();
    }
    const SharedLesson lesson = request.lesson ? named : lesson_for(*enrolled);
    if (!lesson && !has_work) {
        co_return Error(ErrorCode::bad_credentials, msg::no_lesson_for_pupil, "lesson");
    }
    co_return PupilAtTheDoor{pupil->user, lesson};
}

/// The newest of the pupil's class, or else the newest that their teacher has for no class in particular.
SharedLesson PupilCodes::lesson_for(const EnrolledPupil& pupil) const {
    SharedLesson best;
    for (const SharedLesson& lesson : lessons_.taught_by(pupil.teacher)) {
        const std::optional<ClassId>& its_class = lesson->record.class_id;
        if (its_class == pupil.class_id || (!its_class && (!best || !best->record.class_id))) {
            best = lesson;
        }
    }
    return best;
}

Error lesson_not_open() {
    return {ErrorCode::bad_credentials, msg::no_such_lesson, "lesson"};
}

} // namespace pairlez::app
