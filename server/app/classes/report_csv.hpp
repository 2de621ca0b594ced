#pragma once

#include "common/base/result.hpp"
#include "proto/exports.hpp"
#include "proto/lesson_reports.hpp"
#include "server/app/recall/answering.hpp"

namespace pairlez::app {

/// Each gives the request's labels, or the English ones.
Result<std::vector<std::string>> report_labels(const proto::LessonExport& request);
Result<std::vector<std::string>> gradebook_labels(const proto::GradebookExport& request);

/// A row for each word in the whole class, and then one for each pupil and word.
std::string report_to_csv(const proto::Report& report, const std::vector<std::string>& labels, char separator);

/// A row for each pupil, and a column of percentages for each exercise, oldest first. Work not begun is left empty.
std::string gradebook_to_csv(const proto::Gradebook& book, const std::vector<std::string>& labels, bool is_detailed,
                             const LocalTime& time, char separator);

} // namespace pairlez::app
