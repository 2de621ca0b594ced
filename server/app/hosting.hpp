#pragma once

#include "proto/server.hpp"
#include "server/app/context.hpp"
#include "server/app/session.hpp"

#include <set>

namespace pairlez::app {

/// Keeps an embedded server open to the LAN for as long as one of its owner's windows is hosting.
class Hosting {
public:
    explicit Hosting(const Context& context) : context_(context) {}

    Handled<proto::ServerHost> handle(Caller caller, proto::ServerHost request);
    Handled<proto::ServerUnhost> handle(Caller caller, proto::ServerUnhost request);

    void forget(const Session& session);

private:
    const Context& context_;
    std::set<const Session*> hosts_;
};

} // namespace pairlez::app
