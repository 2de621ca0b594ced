#pragma once

#include "proto/scores.hpp"
#include "server/app/access/client_session.hpp"
#include "server/app/ports/context.hpp"

namespace pairlez::app {

/// High scores, and each user's own statistics.
class Scores {
public:
    explicit Scores(const Context& context) : context_(context) {}

    Handled<proto::ScoresTop> handle(Caller caller, proto::ScoresTop request);
    Handled<proto::ScoresOwn> handle(Caller caller, proto::ScoresOwn request);
    Handled<proto::ScoresSign> handle(Caller caller, proto::ScoresSign request);
    Handled<proto::StatsGet> handle(Caller caller, proto::StatsGet request);

    Task<Result<proto::Statistics>> statistics(const UserId& user, const proto::StatsGet& request);

private:
    const Context& context_;
};

} // namespace pairlez::app
