#pragma once

#include "proto/editing.hpp"
#include "server/app/access/client_session.hpp"
#include "server/app/ports/context.hpp"

namespace pairlez::app {

/// Tells an editor that has no rules of its own what they make of its rows. Nothing is stored.
class RowChecks {
public:
    explicit RowChecks(const Context& context) : context_(context) {}

    Handled<proto::SetsCheck> handle(Caller caller, proto::SetsCheck request);
    Handled<proto::SetsAccepted> handle(Caller caller, proto::SetsAccepted request);
    Handled<proto::SetsMatchFiles> handle(Caller caller, proto::SetsMatchFiles request);

private:
    const Context& context_;
};

} // namespace pairlez::app
