#include "tests/bench/measure.hpp"
#include "tests/support/school.hpp"

namespace pairlez::bench {

void measure_lesson() {
    constexpr int pupils = 200;
    const test::TempFolder folder;
    const test::ServerProcess server(folder / "data");
    test::School school(server, folder / "data", pupils, 12);
    for (int pupil = 0; pupil < pupils; ++pupil) {
        school.arrive(pupil);
    }
    fmt::print("From the teacher's request until all {} pupils have their boards, paired by results, with focus:\n",
               pupils);
    for (int round = 1; round <= 5; ++round) {
        fmt::print("  Round {}: {:.0f} ms\n", round, milliseconds_of([&] { school.start_round(); }));
        school.flips_left = 30 * pupils;
        school.play_until([&] { return school.flips_left == 0; });
        school.call(proto::LessonEndRound{});
        school.play_until([&] { return school.nobody_is_playing(); });
    }
    report("The report", [&] { school.call(proto::LessonReport{school.lesson.code}); });
}

} // namespace pairlez::bench
