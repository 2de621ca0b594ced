#pragma once

#include "server/app/accounts/user_removal.hpp"
#include "server/app/history/scores.hpp"

namespace pairlez::app {

/// A teacher's own classes and pupils.
class Classes {
public:
    Classes(const Context& context, Presence& presence, LessonDirectory& directory, Lessons& lessons,
            Attendance& attendance, UserRemoval& removal, PupilAccess& pupils, Scores& scores, Audit& audit)
        : context_(context), presence_(presence), directory_(directory), lessons_(lessons), attendance_(attendance),
          removal_(removal), pupils_(pupils), scores_(scores), audit_(audit) {}

    Handled<proto::ClassList> handle(Caller caller, proto::ClassList request);
    Handled<proto::ClassCreate> handle(Caller caller, proto::ClassCreate request);
    Handled<proto::ClassUpdate> handle(Caller caller, proto::ClassUpdate request);
    Handled<proto::ClassDelete> handle(Caller caller, proto::ClassDelete request);
    Handled<proto::PupilsUpdate> handle(Caller caller, proto::PupilsUpdate request);
    Handled<proto::PupilsDelete> handle(Caller caller, proto::PupilsDelete request);
    Handled<proto::PupilsBelongings> handle(Caller caller, proto::PupilsBelongings request);
    Handled<proto::PupilsApart> handle(Caller caller, proto::PupilsApart request);
    Handled<proto::PupilsStats> handle(Caller caller, proto::PupilsStats request);
    Handled<proto::AdminImportClass> handle(Caller caller, proto::AdminImportClass request);
    Handled<proto::AdminHandOver> handle(Caller caller, proto::AdminHandOver request);

private:
    Task<proto::Classes> read(const User& teacher);

    /// Reads them again after a change, and brings the teacher's open lessons up to date.
    Task<proto::Classes> publish(const User& teacher);
    std::vector<proto::Pupil> fresh_pupils(std::size_t count) const;
    Task<Result<proto::Classes>> save(const User& teacher, const proto::ClassUpdate& change, bool is_new);

    const Context& context_;
    Presence& presence_;
    LessonDirectory& directory_;
    Lessons& lessons_;
    Attendance& attendance_;
    UserRemoval& removal_;
    PupilAccess& pupils_;
    Scores& scores_;
    Audit& audit_;
};

} // namespace pairlez::app
