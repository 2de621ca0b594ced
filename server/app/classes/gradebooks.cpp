#include "server/app/classes/gradebooks.hpp"

#include "common/base/limits.hpp"
#include "common/wordlist/writer.hpp"
#include "server/app/classes/report_csv.hpp"
#include "server/app/lessons/lessons.hpp"
#include "server/app/recall/answering.hpp"

namespace pairlez::app {
namespace {

Result<proto::Gradebook> gradebook_of(Tables& tables, const UserId& teacher, const ClassId& id, Page page, Millis now) {
    const std::optional<TaughtClass> own = tables.classes.find(id);
    if (!own || own->teacher != teacher) {
        return no_such_class();
    }
    const Rows<ExerciseRecord> columns = tables.exercises.of_class(id, page, now);
    proto::Gradebook book{own->name, {columns.rows.begin(), columns.rows.end()}, {}, columns.next};
    for (const proto::Pupil& pupil : own->pupils) {
        book.pupils.push_back({pupil.id, pupil.name});
    }
    for (int column = 0; const ExerciseRecord& exercise : columns.rows) {
        const std::map<UserId, WorkDone> work = tables.marks.work(exercise.key);
        for (proto::GradeRow& row : book.pupils) {
            if (const auto done = work.find(row.id); done != work.end()) {
                row.cells.push_back({work_on(exercise, done->second, now), column});
            }
        }
        ++column;
    }
    return book;
}

} // namespace

Handled<proto::GradebookGet> Gradebooks::handle(Caller caller, proto::GradebookGet request) {
    Result<Page> page = page_of(request);
    if (!page) {
        co_return page.error();
    }
    page->limit = std::min(page->limit, limits::gradebook_columns);
    const Millis now = context_.calendar.now();
    co_return co_await context_.storage.report(
        [&](Tables& tables) { return gradebook_of(tables, caller.user.id, request.class_, *page, now); });
}

Handled<proto::GradebookExport> Gradebooks::handle(Caller caller, proto::GradebookExport request) {
    const Result<std::vector<std::string>> labels = gradebook_labels(request);
    const Result<LocalTime> time = local_time(request, context_.calendar.now());
    if (!labels || !time) {
        co_return labels ? time.error() : labels.error();
    }
    const Result<proto::Gradebook> book = co_await context_.storage.report([&](Tables& tables) {
        return gradebook_of(tables, caller.user.id, request.class_, {.limit = limits::exercises_of_a_class}, time->now);
    });
    if (!book) {
        co_return book.error();
    }
    co_return co_await context_.workers.run([&] {
        return proto::FileText{gradebook_to_csv(*book, *labels, request.detailed.value_or(false), *time,
                                                wordlist::csv_separator(request.locale.value_or("en").c_str()))};
    });
}

} // namespace pairlez::app
