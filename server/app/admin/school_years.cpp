#include "server/app/admin/school_years.hpp"

#include "common/base/limits.hpp"
#include "common/base/text.hpp"

#include <fmt/core.h>

namespace pairlez::app {
namespace {

/// Without a year, the classes that are in use.
std::vector<proto::ClassRow> classes_of_year(Tables& tables, const std::optional<std::string>& year) {
    std::vector<proto::ClassRow> classes = tables.classes.all();
    std::erase_if(classes, [&](const proto::ClassRow& each) { return each.year != year; });
    return classes;
}

proto::Belongings contents_of(Tables& tables, const std::vector<proto::ClassRow>& classes) {
    proto::Belongings sum{.classes = static_cast<int>(classes.size())};
    for (const proto::ClassRow& each : classes) {
        sum.pupils += each.pupils;
        sum.lessons += tables.classes.count_lessons(each.id);
    }
    return sum;
}

std::string detail_of(const std::string& year, const proto::Belongings& all) {
    return fmt::format("{} (classes: {}, pupils: {})", year, all.classes, all.pupils);
}

std::optional<Error> obstacle_to_restoring(Tables& tables, const std::vector<proto::ClassRow>& classes) {
    if (classes.empty()) {
        return Error(ErrorCode::not_found, msg::no_such_year, "year");
    }
    std::map<UserId, std::size_t> more;
    for (const proto::ClassRow& each : classes) {
        ++more[each.teacher.id];
        const auto key_of = [](const proto::SchoolClass& in_use) { return text::key(in_use.name); };
        if (std::ranges::count(tables.classes.of(each.teacher.id).classes, text::key(each.name), key_of) > 0) {
            return Error(ErrorCode::conflict, msg::class_name_in_use(each.teacher.name, each.name));
        }
    }
    for (const auto& [teacher, count] : more) {
        if (tables.classes.of(teacher).classes.size() + count > limits::classes) {
            return Error(ErrorCode::bad_request, msg::teacher_class_limit(limits::classes));
        }
    }
    return std::nullopt;
}

} // namespace

Handled<proto::AdminClasses> SchoolYears::handle(Caller /*caller*/, proto::AdminClasses /*request*/) {
    auto rows = co_await context_.storage.report([](Tables& tables) { return tables.classes.all(); });
    co_return proto::ClassRows{std::move(rows)};
}

Handled<proto::AdminArchiveYear> SchoolYears::handle(Caller caller, proto::AdminArchiveYear request) {
    const Result<std::string> year = checked_name(request.year);
    if (!year) {
        co_return Error(ErrorCode::bad_request, year.error().reason(), "year");
    }
    proto::Belongings archived;
    const auto done = co_await audit_.commit(caller, "archive year", [&](Tables& tables) -> Result<std::string> {
        if (!tables.lessons.open().empty()) {
            return Error(ErrorCode::too_early, msg::lessons_still_open);
        }
        archived = contents_of(tables, classes_of_year(tables, std::nullopt));
        if (archived.classes == 0) {
            return Error(ErrorCode::not_found, msg::nothing_to_archive);
        }
        tables.classes.archive(*year);
        return detail_of(*year, archived);
    });
    if (!done) {
        co_return done.error();
    }
    co_await pupils_.refresh();
    co_return archived;
}

Handled<proto::AdminRestoreYear> SchoolYears::handle(Caller caller, proto::AdminRestoreYear request) {
    const std::string year = text::clean(request.year);
    proto::Belongings restored;
    const auto done = co_await audit_.commit(caller, "restore year", [&](Tables& tables) -> Result<std::string> {
        std::vector<proto::ClassRow> classes = classes_of_year(tables, year);
        std::erase_if(classes, [&](const proto::ClassRow& each) {
            return request.class_name && text::key(each.name) != text::key(*request.class_name);
        });
        if (auto obstacle = obstacle_to_restoring(tables, classes)) {
            return *obstacle;
        }
        restored = contents_of(tables, classes);
        for (const proto::ClassRow& each : classes) {
            tables.classes.restore(each.id);
        }
        restored.lessons += classes_of_year(tables, year).empty() ? tables.classes.restore_lessons(year) : 0;
        return detail_of(year, restored);
    });
    if (!done) {
        co_return done.error();
    }
    co_return restored;
}

Handled<proto::AdminDeleteYear> SchoolYears::handle(Caller caller, proto::AdminDeleteYear request) {
    const std::string year = text::clean(request.year);
    std::vector<proto::ClassRow> classes;
    proto::Belongings deleted;
    // The entry comes first, so that a crash on the way leaves no deletion unrecorded. Asking again finishes it.
    const auto begun = co_await audit_.commit(caller, "delete year", [&](Tables& tables) -> Result<std::string> {
        classes = classes_of_year(tables, year);
        if (classes.empty()) {
            return Error(ErrorCode::not_found, msg::no_such_year, "year");
        }
        deleted = contents_of(tables, classes);
        deleted.lessons += tables.classes.remove_lessons(year);
        return detail_of(year, deleted);
    });
    if (!begun) {
        co_return begun.error();
    }
    for (const proto::ClassRow& each : classes) {
        const auto doomed =
            co_await context_.storage.report([&](Tables& tables) { return tables.classes.find(each.id); });
        if (doomed && doomed->year == year) {
            co_await removal_.erase_class(*doomed);
        }
    }
    co_return deleted;
}

} // namespace pairlez::app
