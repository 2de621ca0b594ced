#pragma once

#include "server/app/lessons/standings.hpp"

namespace pairlez::app {

/// One moment of a lesson, as its teacher and each of its pupils may see it.
class LessonViews {
public:
    LessonViews(const Lesson& lesson, const Presence& presence, const RoomDirectory& rooms, Millis now);

    proto::LessonView for_teacher() const;
    proto::LessonView for_pupil(const UserId& user) const;

private:
    proto::LessonResult result_of(const LessonGame& game, const UserId& user) const;
    static void find_namesakes(std::vector<proto::Member>& members);
    proto::Member member(const Attendee& attendee) const;
    proto::LessonTable table(const LessonGame& game) const;

    const Lesson& lesson_;
    const Presence& presence_;
    const RoomDirectory& rooms_;
    Millis now_;
    Standings standings_;
    int leaders_ = standings_.leaders();
    proto::LessonView common_;
};

} // namespace pairlez::app
