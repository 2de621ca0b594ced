#pragma once

#include "proto/auth.hpp"
#include "server/app/access/allowances.hpp"
#include "server/app/lessons/lesson_directory.hpp"

namespace pairlez::app {

struct PupilAtTheDoor {
    User user;
    SharedLesson lesson; ///< Null if they have come for their assignments.
};

/// Tells whose a pupil's code is. A right code is never refused for what others have typed. Instead, an address that
/// has guessed too often has its tries looked at one by one, with a rest after each wrong one.
class PupilCodes {
public:
    PupilCodes(const Context& context, const LessonDirectory& lessons, Allowances& allowances)
        : context_(context), lessons_(lessons), allowances_(allowances) {}

    Task<Result<PupilAtTheDoor>> identify(const ClientSession& session, const proto::AuthPupil& request);
    Task<Result<proto::LessonDoor>> peek(const ClientSession& session, const std::string& code);

private:
    struct Rest {
        Gates::Pass pass;
        std::unique_ptr<Alarm> end;
    };

    Task<Result<PupilAtTheDoor>> look_up(const proto::AuthPupil& request);
    SharedLesson lesson_for(const EnrolledPupil& pupil) const;

    const Context& context_;
    const LessonDirectory& lessons_;
    Allowances& allowances_;
    Gates queues_{context_.scheduler};
    std::map<std::string, Rest> resting_; ///< Both are by address.
};

Error lesson_not_open();

} // namespace pairlez::app
