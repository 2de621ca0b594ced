#pragma once

#include "common/wordlist/support/import_job.hpp"

namespace pairlez::wordlist {

/// Reads every sheet that has headings for teachers and classes. An empty cell in those columns repeats the one above.
SchoolList school_in(CellTables tables, ImportJob& job);

} // namespace pairlez::wordlist
