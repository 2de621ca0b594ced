#pragma once

#include "proto/reviews.hpp"
#include "server/app/allowances.hpp"
#include "server/app/session.hpp"
#include "server/app/tables.hpp"

namespace pairlez::app {

/// Recall checks, and the schedule that they feed. Nothing is held between a question and its answer, so a check
/// outlives a lost link or a restart.
class Reviews {
public:
    Reviews(const Context& context, Allowances& allowances) : context_(context), allowances_(allowances) {}

    Handled<proto::ReviewDue> handle(Caller caller, proto::ReviewDue request);
    Handled<proto::ReviewStart> handle(Caller caller, proto::ReviewStart request);
    Handled<proto::ReviewAnswer> handle(Caller caller, proto::ReviewAnswer request);

private:
    const Context& context_;
    Allowances& allowances_;
};

/// What a line of the log counts for against Allowances::Kind::set_bytes.
inline constexpr std::size_t bytes_of_a_review = 2048;

bool is_utc_offset(int minutes);

/// Works out the word's schedule from its whole log, and stores it.
std::optional<rules::Schedule> reschedule(Tables& tables, const UserId& user, const proto::ReviewRecord& review,
                                          Millis now);

} // namespace pairlez::app
