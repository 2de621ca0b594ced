#pragma once

#include "proto/server_codec.hpp"
#include "server/app/fair_gate.hpp"
#include "server/app/metrics.hpp"

namespace pairlez::app {

/// Takes a message from its text to its answer, keeping whatever is large or slow out of the games' way.
class Responder {
public:
    using Handle = std::function<Task<Result<proto::Reply>>(Session&, proto::Incoming)>;

    Responder(const Context& context, Metrics& metrics, Handle handle)
        : context_(context), metrics_(metrics), handle_(std::move(handle)) {}

    /// `text` need only last for the call.
    Detached respond(std::shared_ptr<Session> session, std::string_view text, std::function<void()> done);

private:
    const Context& context_;
    Metrics& metrics_;
    Handle handle_;
    FairGate slow_lane_{context_.scheduler, 2, 4};
};

} // namespace pairlez::app
