#pragma once

#include "server/app/access/allowances.hpp"
#include "server/app/access/pupil_access.hpp"
#include "server/app/recall/assigned_words.hpp"

namespace pairlez::app {

/// Setting work for a class, and changing when it is due.
class Assignments {
public:
    Assignments(const Context& context, DeckCache& decks, PupilAccess& pupils, Allowances& allowances)
        : context_(context), decks_(decks), pupils_(pupils), allowances_(allowances) {}

    Handled<proto::AssignmentCreate> handle(Caller caller, proto::AssignmentCreate request);
    Handled<proto::AssignmentUpdate> handle(Caller caller, proto::AssignmentUpdate request);
    Handled<proto::AssignmentList> handle(Caller caller, proto::AssignmentList request);
    Handled<proto::AdminAssignments> handle(Caller caller, proto::AdminAssignments request);

private:
    Task<Result<proto::AssignmentRows>> list(std::optional<UserId> teacher, const proto::Paged& request);

    const Context& context_;
    DeckCache& decks_;
    PupilAccess& pupils_;
    Allowances& allowances_;
};

} // namespace pairlez::app
