#pragma once

#include "server/app/ports/tables.hpp"

namespace pairlez::app {

/// Every pupil of the exercise's class in register order, and then anyone else of its lesson who took it.
proto::MarkSheet mark_sheet_of(Tables& tables, const ExerciseRecord& exercise, Millis now);

} // namespace pairlez::app
