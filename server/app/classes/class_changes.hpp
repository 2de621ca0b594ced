#pragma once

#include "server/app/ports/tables.hpp"

/// Changes to a teacher's classes. Each runs inside a storage job, and refuses before it writes.
namespace pairlez::app {

/// `fresh` has an id and a code for each name in `change.add`.
std::optional<Error> save_class(Tables& tables, const UserId& teacher, const proto::ClassUpdate& change, bool is_new,
                                const std::vector<proto::Pupil>& fresh, Millis now);

/// Checked, and with namesakes numbered the same way each time, so that importing a list again adds nobody.
Result<std::vector<std::string>> numbered_names(const std::vector<std::string>& pupils);

/// Gives the audit log's detail, and counts what is new in `added`.
Result<std::string> import_class(Tables& tables, const proto::AdminImportClass& request, const ClassId& fresh_class,
                                 const std::vector<proto::Pupil>& fresh, Millis now, proto::Belongings& added);

/// `codes` has a new one for each pupil, or is empty.
std::optional<Error> update_pupils(Tables& tables, const UserId& teacher, const proto::PupilsUpdate& change,
                                   const std::vector<std::string>& codes, Millis now);

/// Gives the audit log's detail, and counts what has changed hands in `moved`.
Result<std::string> hand_over(Tables& tables, const proto::AdminHandOver& request, proto::Belongings& moved);

Result<proto::Belongings> belongings_of_pupils(Tables& tables, const UserId& teacher,
                                               const proto::PupilsBelongings& request);

/// The class that has the pupil; null if none does.
const proto::SchoolClass* class_of(const proto::Classes& classes, const UserId& pupil);
Error no_such_pupil();

} // namespace pairlez::app
