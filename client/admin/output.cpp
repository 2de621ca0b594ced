#include "client/admin/output.hpp"

#include "client/core/duration.hpp"
#include "common/base/text.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <iostream>

namespace pairlez::admin {

void print_json(const proto::Json& json) {
    std::cout << json.dump(-1, ' ', true, proto::Json::error_handler_t::replace) << '\n';
}

void print_table(const Table& table) {
    std::cout << text::aligned(table);
}

std::string date_and_time(Millis unix_time) {
    return fmt::format("{:%F %R}", fmt::localtime(std::chrono::floor<std::chrono::seconds>(unix_time).count()));
}

std::string clock_time(Millis time) {
    const auto days = std::chrono::floor<std::chrono::days>(time);
    if (days.count() <= 0) {
        return client::duration_text(time);
    }
    const std::chrono::hh_mm_ss rest(time - days);
    return fmt::format("{} {}:{:02}:{:02}", counted(days.count(), "day"), rest.hours().count(), rest.minutes().count(),
                       rest.seconds().count());
}

std::string counted(std::size_t count, const std::string& noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const proto::Belongings& all) {
    std::vector<std::string> parts;
    for (const auto& [count, one, many] : {std::tuple{all.classes, "class", "classes"},
                                           {all.pupils, "pupil", "pupils"},
                                           {all.lessons, "lesson report", "lesson reports"},
                                           {all.sets, "set", "sets"},
                                           {all.games, "game", "games"},
                                           {all.words, "word's statistics", "words' statistics"}}) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", count, count == 1 ? one : many));
        }
    }
    if (parts.size() < 2) {
        return parts.empty() ? "" : parts.front();
    }
    return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

} // namespace pairlez::admin
