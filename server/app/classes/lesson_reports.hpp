#pragma once

#include "proto/exports.hpp"
#include "proto/school.hpp"
#include "server/app/access/client_session.hpp"
#include "server/app/ports/context.hpp"

namespace pairlez::app {

/// What a teacher learns from their lessons, open or closed.
class LessonReports {
public:
    explicit LessonReports(const Context& context) : context_(context) {}

    Handled<proto::LessonList> handle(Caller caller, proto::LessonList request);
    Handled<proto::LessonReport> handle(Caller caller, proto::LessonReport request);
    Handled<proto::LessonExport> handle(Caller caller, proto::LessonExport request);
    Handled<proto::AdminLessons> handle(Caller caller, proto::AdminLessons request);

private:
    Task<Result<proto::LessonRows>> list(std::optional<UserId> teacher, std::optional<ClassId> of_class,
                                         const proto::Paged& request);

    const Context& context_;
};

} // namespace pairlez::app
