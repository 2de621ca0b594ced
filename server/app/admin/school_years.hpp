#pragma once

#include "server/app/accounts/user_removal.hpp"

namespace pairlez::app {

/// Putting a year's classes away, bringing them back, and deleting them.
class SchoolYears {
public:
    SchoolYears(const Context& context, PupilAccess& pupils, UserRemoval& removal, Audit& audit)
        : context_(context), pupils_(pupils), removal_(removal), audit_(audit) {}

    Handled<proto::AdminClasses> handle(Caller caller, proto::AdminClasses request);
    Handled<proto::AdminArchiveYear> handle(Caller caller, proto::AdminArchiveYear request);
    Handled<proto::AdminRestoreYear> handle(Caller caller, proto::AdminRestoreYear request);
    Handled<proto::AdminDeleteYear> handle(Caller caller, proto::AdminDeleteYear request);

private:
    const Context& context_;
    PupilAccess& pupils_;
    UserRemoval& removal_;
    Audit& audit_;
};

} // namespace pairlez::app
