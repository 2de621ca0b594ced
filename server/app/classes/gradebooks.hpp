#pragma once

#include "proto/exercises.hpp"
#include "server/app/access/client_session.hpp"
#include "server/app/ports/context.hpp"

namespace pairlez::app {

/// A class's marks over all its checks and assignments.
class Gradebooks {
public:
    explicit Gradebooks(const Context& context) : context_(context) {}

    Handled<proto::GradebookGet> handle(Caller caller, proto::GradebookGet request);
    Handled<proto::GradebookExport> handle(Caller caller, proto::GradebookExport request);

private:
    const Context& context_;
};

} // namespace pairlez::app
