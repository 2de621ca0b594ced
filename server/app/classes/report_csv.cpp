#include "server/app/classes/report_csv.hpp"

#include <ranges>

#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "common/base/time_zone.hpp"
#include "common/wordlist/writer.hpp"

#include <fmt/format.h>

#include <cmath>

namespace pairlez::app {
namespace {

Result<std::vector<std::string>> checked_labels(const std::optional<std::vector<std::string>>& given,
                                                const std::vector<std::string>& english) {
    constexpr std::size_t longest = 60;
    const std::vector<std::string>& labels = given ? *given : english;
    const auto fits = [](const std::string& label) {
        return text::length(label) <= longest && !text::has_control(label);
    };
    if (labels.size() != english.size() || !std::ranges::all_of(labels, fits)) {
        return Error(ErrorCode::bad_request, msg::report_labels(english.size(), longest), "labels");
    }
    return labels;
}

/// Their order in a request. The four goals follow `pupil`, in their own order.
enum class GradebookLabel : std::uint8_t { pupil = 0, first_goal = 1, right = 5, nearly = 6, late = 7 };

std::string heading_of(const proto::Exercise& exercise, const std::vector<std::string>& labels, const LocalTime& time) {
    const Millis at = exercise.created_at;
    const Millis offset = (time.zone.empty() ? std::nullopt : utc_offset_in(time.zone, at)).value_or(time.utc_offset);
    const std::chrono::year_month_day date(std::chrono::sys_days(std::chrono::floor<std::chrono::days>(at + offset)));
    const std::string& goal =
        labels.at(static_cast<std::size_t>(GradebookLabel::first_goal) + static_cast<std::size_t>(exercise.goal));
    return fmt::format("{}-{:02}-{:02} {}: {}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()), goal, exercise.set_name);
}

} // namespace

Result<std::vector<std::string>> report_labels(const proto::LessonExport& request) {
    return checked_labels(request.labels, {"Pupil", "Word", "Translation", "Chances", "Recalls", "Success %",
                                           "Taken for", "Whole class"});
}

Result<std::vector<std::string>> gradebook_labels(const proto::GradebookExport& request) {
    return checked_labels(request.labels,
                          {"Pupil", "Learn", "Games", "Test", "Check", "right", "nearly right", "late"});
}

std::string gradebook_to_csv(const proto::Gradebook& book, const std::vector<std::string>& labels, bool is_detailed,
                             const LocalTime& time, char separator) {
    using enum GradebookLabel;
    using wordlist::csv_cell;
    const auto label = [&](GradebookLabel which) { return labels.at(static_cast<std::size_t>(which)); };
    const std::size_t width = is_detailed ? 4 : 1;
    std::vector<std::vector<std::string>> rows{{csv_cell(label(pupil))}};
    for (const auto& exercise : book.exercises | std::views::reverse) {
        const std::string heading = heading_of(exercise, labels, time);
        const std::array<std::string, 4> units{"%", label(right), label(nearly), label(late)};
        for (const std::string& unit : std::span(units).first(width)) {
            rows.front().push_back(csv_cell(fmt::format("{} ({})", heading, unit)));
        }
    }
    for (const proto::GradeRow& each : book.pupils) {
        std::vector<std::string>& row = rows.emplace_back(1 + (width * book.exercises.size()));
        row.front() = csv_cell(each.name);
        for (const proto::GradeCell& cell : each.cells) {
            const bool is_late = cell.state == proto::WorkState::late || cell.state == proto::WorkState::overdue;
            const std::array figures{cell.percent, cell.right, cell.nearly, is_late ? 1 : 0};
            const std::size_t first = row.size() - (width * (cell.column + 1));
            for (std::size_t part = 0; part < width; ++part) {
                row[first + part] = std::to_string(figures.at(part));
            }
        }
    }
    return wordlist::csv_file(rows, separator);
}

std::string report_to_csv(const proto::Report& report, const std::vector<std::string>& labels, char separator) {
    using wordlist::csv_cell;
    std::vector<std::vector<std::string>> rows(1);
    std::transform(labels.begin(), labels.end() - 1, std::back_inserter(rows.front()), csv_cell);
    const auto add = [&](const std::string& who, const proto::ReportWord& word, int chances, int recalls,
                         const std::string& taken_for) {
        rows.push_back({csv_cell(who), csv_cell(word.term), csv_cell(word.translation), std::to_string(chances),
                        std::to_string(recalls),
                        chances > 0 ? std::to_string(std::lround(100.0 * recalls / chances)) : "",
                        csv_cell(taken_for)});
    };
    for (const proto::ReportWord& word : report.words) {
        std::vector<std::string> others;
        others.reserve(word.mix_ups.size());
        for (const proto::MixUp& mix_up : word.mix_ups) {
            others.push_back(fmt::format("{} ({})", mix_up.text, mix_up.times));
        }
        add(labels.back(), word, word.chances, word.recalls, fmt::to_string(fmt::join(others, ", ")));
    }
    for (const proto::ReportPupil& pupil : report.pupils) {
        for (const proto::ReportCell& cell : pupil.words) {
            add(pupil.name, report.words.at(cell.word), cell.chances, cell.recalls, "");
        }
    }
    return wordlist::csv_file(rows, separator);
}

} // namespace pairlez::app
