#pragma once

#include "server/app/access/lesson_lookup.hpp"
#include "server/app/lessons/lesson_views.hpp"

namespace pairlez::app {

/// An open lesson, with its gate held.
struct HeldLesson {
    SharedLesson lesson;
    Gate::Pass pass;

    Lesson* operator->() const { return lesson.get(); }
    Lesson& operator*() const { return *lesson; }
};

/// Which lessons are open, who is in them, and who is told what.
class LessonDirectory final : public LessonLookup {
public:
    LessonDirectory(const Context& context, const Presence& presence, const RoomDirectory& rooms)
        : context_(context), presence_(presence), rooms_(rooms) {}

    void add(const SharedLesson& lesson);
    void remove(const Lesson& lesson);

    /// Takes a committed change of attendance, and tells those whom it concerns.
    void note(Lesson& lesson, const Attendee& attendee);

    /// The lesson that they are in, or on their way into. Another of their windows must then take no seat.
    SharedLesson engaging(const UserId& user) const;
    std::optional<std::string> lesson_of(const UserId& user) const override;

    /// Call when a user has been deleted.
    void forget(const UserId& user);

    /// Each gives null if there is none.
    SharedLesson find(const std::string& typed_code) const;
    SharedLesson attended_by(const UserId& user) const;

    /// The newest that is open for it.
    SharedLesson of_the_class_of(const UserId& pupil) const;

    /// Oldest first.
    const std::vector<SharedLesson>& all() const { return open_; }
    std::vector<SharedLesson> taught_by(const UserId& teacher) const;

    Result<SharedLesson> find_own(const User& teacher, const proto::AboutLesson& about) const;

    /// Waits for the gate. The lesson may have closed meanwhile.
    static Task<Result<HeldLesson>> hold(SharedLesson lesson);
    Task<Result<HeldLesson>> hold_own(const User& teacher, const proto::AboutLesson& about) const;

    /// The same, for a request about a pupil, who must be in it.
    Task<Result<HeldLesson>> hold_own_with(const User& teacher, const proto::AboutLesson& about,
                                           const UserId& pupil) const;

    /// Stores something that the teacher has done, with whatever `also` writes. The caller holds the lesson's gate.
    Task<proto::Done> commit(Lesson& lesson, LessonRecord& record, std::function<void(Tables&)> also = {});

    proto::LessonView view(const Lesson& lesson, const UserId& user) const;

    /// Tells the teacher and the pupils at once.
    void announce(Lesson& lesson);

    /// These two gather changes that come many times a second into one announcement.
    void tell_teacher_soon(Lesson& lesson, Millis within = Millis{250});
    void tell_everyone_soon(Lesson& lesson);

    void follow_presence(const UserId& user);

private:
    void send_news(Lesson& lesson);
    void tell(const UserId& user, const proto::LessonView& view) const;

    const Context& context_;
    const Presence& presence_;
    const RoomDirectory& rooms_;
    std::vector<SharedLesson> open_;
    std::unordered_map<UserId, SharedLesson> attending_;
};

Error no_such_lesson(const char* field = "code");
Error not_in_this_lesson();

} // namespace pairlez::app
