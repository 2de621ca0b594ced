#include "client/core/media_transfer.hpp"
#include "common/media/media_file.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/media_files.hpp"
#include "tests/support/school.hpp"

#include <thread>

namespace pairlez::bench {

void measure_media() {
    using namespace std::chrono_literals;
    constexpr int pupils = 28;
    constexpr int at_once = 4; // As the window fetches them.
    constexpr std::size_t in_a_set = 50;
    const test::TempFolder folder;
    const test::ServerProcess server(folder / "data");
    test::EventLoop loop;
    const client::HttpPlace place{server.address()};
    const std::string token = test::WaitingClient(loop, server.address()).call(proto::AuthGuest{"Teacher"}).token;

    std::vector<std::string> ids;
    const auto grow_library_to = [&](std::size_t files) {
        while (ids.size() < files) {
            const std::string bytes =
                test::png_header(static_cast<std::uint32_t>(ids.size() + 1)) + std::string(100'000, 'x');
            std::optional<Result<std::string>> answer;
            client::upload_media(loop.network(), place, token, bytes,
                                 [&](auto given) { answer.emplace(std::move(given)); });
            loop.run_until([&] { return answer.has_value(); });
            ids.push_back(answer.value() ? media::id_of(bytes) : throw std::runtime_error(answer->error().message));
        }
    };
    const auto fetch_the_newest_set = [&] {
        std::size_t left = pupils * in_a_set;
        std::function<void(std::size_t)> fetch = [&](std::size_t number) {
            client::fetch_media(loop.network(), place, ids.at(ids.size() - 1 - number),
                                [&, number](const Result<std::string>& file) {
                                    left -= file ? 1 : throw std::runtime_error(file.error().message);
                                    if (number + at_once < in_a_set) {
                                        fetch(number + at_once);
                                    }
                                });
        };
        for (int each = 0; each < pupils * at_once; ++each) {
            fetch(each % at_once);
        }
        loop.run_until([&] { return left == 0; });
    };

    TimedCrowd players({.address = server.address(), .games = 100, .between_flips = 100ms, .is_staggered = true});
    fmt::print("{} pupils fetch {} pictures of 100 KB at once, five times, beside 100 games.\n", pupils, in_a_set);
    for (const std::size_t files : {50, 500, 2000}) {
        grow_library_to(files);
        std::this_thread::sleep_for(1s);
        players.take_times();
        const double took = milliseconds_of([&] {
            for (int run = 0; run < 5; ++run) {
                fetch_the_newest_set();
            }
        });
        fmt::print("  {:4} files stored: {:.0f} ms a class, {:.1f} MiB, {}\n", files, took / 5,
                   resident_mib(server.id()), summary_of(players.take_times()));
    }
}

} // namespace pairlez::bench
