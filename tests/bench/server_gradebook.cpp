#include "tests/bench/measure.hpp"
#include "tests/support/school.hpp"
#include "tests/support/words.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace pairlez::bench {

void measure_gradebook() {
    constexpr int pupils = 300;
    constexpr int weeks = 40;
    constexpr int exercises_a_week = 3;
    const test::TempFolder folder;
    const test::ServerProcess server(folder / "data");
    test::EventLoop loop;
    test::WaitingClient teacher(loop, server.address());
    teacher.call(proto::AuthSignup{"Teacher", "correct horse"});
    SQLite::Database database((folder / "data/pairlez.db").string(), SQLite::OPEN_READWRITE, 5000);
    database.exec("UPDATE users SET role = 'teacher'");
    teacher.call(proto::AuthLogin{"Teacher", "correct horse"});
    const ClassId of_class =
        teacher.call(proto::ClassCreate{"Year 7", std::vector<std::string>(pupils, "Pupil")}).classes.front().id;
    const SetId set = teacher.call(proto::SetsCreate{"Words", "en", "fr", test::numbered_pairs(12)}).set.id;
    const auto now = std::chrono::duration_cast<Millis>(std::chrono::system_clock::now().time_since_epoch());
    ExerciseId last;
    for (int count = 0; count < weeks * exercises_a_week; ++count) {
        last = teacher.call(proto::AssignmentCreate{{}, of_class, set, now, proto::Goal::test}).assignment.id;
        teacher.call(proto::AssignmentUpdate{last, std::nullopt, false});
    }
    // Every pupil has answered every word.
    database.exec(
        R"(INSERT INTO marks SELECT exercise, position, user, 'mot', 'mot', iif(random() % 4, 'right', 'wrong'), '', 0
                     FROM exercise_words, pupils;
                     INSERT INTO work SELECT exercise, user, count(*), sum(mark = 'right'), 0, count(*), 0 FROM marks
                     GROUP BY exercise, user)");
    fmt::print("{} pupils, {} columns, {} marks\n", pupils, weeks * exercises_a_week,
               database.execAndGet("SELECT count(*) FROM marks").getInt());
    report("The desk's first 16 columns", [&] { teacher.call(proto::GradebookGet{{16}, of_class}); });
    report("The whole gradebook", [&] { teacher.call(proto::GradebookGet{{}, of_class}); });
    report("The same as detailed CSV", [&] { teacher.call(proto::GradebookExport{{}, of_class, {}, {}, true}); });
    report("One assignment's report", [&] { teacher.call(proto::AssignmentReport{last}); });
}

} // namespace pairlez::bench
