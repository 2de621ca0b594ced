#include "client/admin/commands.hpp"
#include "client/admin/output.hpp"
#include "common/base/text.hpp"

#include <fmt/format.h>

namespace pairlez::admin {
namespace {

struct YearRow {
    std::string year;
    int classes = 0;
    int pupils = 0;
};
BOOST_DESCRIBE_STRUCT(YearRow, (), (year, classes, pupils))

/// Without a year, those in use.
std::vector<proto::ClassRow> classes_of(Console& console, const std::optional<std::string>& year) {
    std::vector<proto::ClassRow> classes = console.server().need(proto::AdminClasses{}).classes;
    std::erase_if(classes, [&](const proto::ClassRow& each) { return each.year != year; });
    return classes;
}

proto::Belongings sum_of(const std::vector<proto::ClassRow>& classes) {
    proto::Belongings sum{.classes = static_cast<int>(classes.size())};
    for (const proto::ClassRow& each : classes) {
        sum.pupils += each.pupils;
    }
    return sum;
}

void report_change(const Console& console, const char* verb, const proto::Belongings& changed) {
    if (console.settings.json) {
        print_json(json_of(changed));
    }
    console.report(fmt::format("{} {}.", verb, listed(changed)));
}

std::string goal_of(const proto::Exercise& assignment) {
    const bool is_games = assignment.goal == proto::Goal::games;
    return fmt::format("{} {}", is_games ? "play" : name_of(assignment.goal),
                       counted(assignment.target, is_games ? "game" : "word"));
}

} // namespace

void list_classes(Console& console, const Arguments& arguments) {
    const auto cells = [](const proto::ClassRow& row) {
        return Cells{row.name, row.teacher.name, std::to_string(row.pupils), row.id.text()};
    };
    print_rows(console, classes_of(console, arguments.find("--year")), {"CLASS", "TEACHER", "PUPILS", "ID"}, cells,
               arguments.find("--year") ? "Nothing has been archived under that name."
                                        : "There are no classes in use.");
}

void list_pupils(Console& console, const Arguments& arguments) {
    std::vector<proto::UserRow> pupils = console.server().whole(proto::AdminUsers{}, &proto::UserList::users).users;
    const std::optional<std::string> wanted = arguments.find("--class");
    std::erase_if(pupils, [&](const proto::UserRow& user) {
        return !user.class_name || (wanted && text::key(*user.class_name) != text::key(*wanted));
    });
    std::ranges::stable_sort(pupils, {},
                             [](const proto::UserRow& user) { return std::tie(user.teacher, user.class_name); });
    const auto cells = [](const proto::UserRow& user) {
        return Cells{user.name, user.class_name.value_or(""), user.teacher.value_or(""), user.id.text()};
    };
    print_rows(console, pupils, {"PUPIL", "CLASS", "TEACHER", "ID"}, cells, "There are no such pupils.");
}

void list_lessons(Console& console, const Arguments& /*arguments*/) {
    const auto cells = [](const proto::LessonRow& row) {
        return Cells{date_and_time(row.created_at),
                     row.code + (row.open ? ", open" : ""),
                     row.teacher,
                     row.class_name.value_or("-"),
                     row.set_name,
                     std::to_string(row.attended),
                     std::to_string(row.rounds)};
    };
    print_rows(console, console.server().whole(proto::AdminLessons{}, &proto::LessonRows::lessons).lessons,
               {"BEGAN", "CODE", "TEACHER", "CLASS", "SET", "PUPILS", "ROUNDS"}, cells, "There have been no lessons.");
}

void list_assignments(Console& console, const Arguments& /*arguments*/) {
    const auto cells = [](const proto::AssignmentRow& row) {
        return Cells{date_and_time(row.due_at.value_or(row.created_at)),
                     row.code.value_or("") + (row.open ? ", open" : ""),
                     row.teacher,
                     row.class_name.value_or("-"),
                     row.set_name,
                     goal_of(row),
                     fmt::format("{} of {}", row.done, row.pupils)};
    };
    print_rows(console,
               console.server().whole(proto::AdminAssignments{}, &proto::AssignmentRows::assignments).assignments,
               {"DUE", "CODE", "TEACHER", "CLASS", "SET", "GOAL", "DONE"}, cells, "There are no assignments.");
}

void list_years(Console& console, const Arguments& /*arguments*/) {
    std::vector<YearRow> years;
    for (const proto::ClassRow& each : console.server().need(proto::AdminClasses{}).classes) {
        if (each.year) { // They come in order of their years.
            YearRow& row = years.empty() || years.back().year != each.year ? years.emplace_back(YearRow{*each.year})
                                                                           : years.back();
            ++row.classes;
            row.pupils += each.pupils;
        }
    }
    const auto cells = [](const YearRow& row) {
        return Cells{row.year, std::to_string(row.classes), std::to_string(row.pupils)};
    };
    print_rows(console, years, {"YEAR", "CLASSES", "PUPILS"}, cells, "No year has been archived.");
}

void archive_year(Console& console, const Arguments& arguments) {
    if (const auto classes = classes_of(console, std::nullopt); !classes.empty()) {
        console.confirm(fmt::format(
            "Archive {} as {}? The pupils' codes stop working, and assignments close. Gradebooks and reports stay.",
            listed(sum_of(classes)), arguments["YEAR"]));
    }
    report_change(console, "Archived", console.server().need(proto::AdminArchiveYear{arguments["YEAR"]}));
}

void restore_year(Console& console, const Arguments& arguments) {
    report_change(console, "Restored",
                  console.server().need(proto::AdminRestoreYear{arguments["YEAR"], arguments.find("--class")}));
}

void delete_year(Console& console, const Arguments& arguments) {
    if (const auto classes = classes_of(console, text::clean(arguments["YEAR"])); !classes.empty()) {
        console.confirm(fmt::format("Delete the {} of {} for good, with their reports and marks?",
                                    listed(sum_of(classes)), arguments["YEAR"]));
    }
    report_change(console, "Deleted", console.server().need(proto::AdminDeleteYear{arguments["YEAR"]}));
}

} // namespace pairlez::admin
