#pragma once

#include "server/app/lessons/lesson.hpp"

namespace pairlez::app {

/// What each of those pupils has learnt in the lesson, from their ended games and their checks.
std::map<UserId, proto::LessonSummary> summaries_of(Tables& tables, const std::string& lesson,
                                                    const std::vector<UserId>& pupils, Millis now);

/// The deck's pairs that the lesson's latest games were dealt, the commonest first.
std::vector<int> most_dealt(Tables& tables, const std::string& lesson, const rules::Deck& deck);

} // namespace pairlez::app
