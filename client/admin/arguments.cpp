#include "client/admin/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace pairlez::admin {

std::optional<std::string> Arguments::find(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Arguments::number(const std::string& name) const {
    const auto given = find(name);
    if (!given) {
        return std::nullopt;
    }
    int value = 0;
    const char* end = given->data() + given->size();
    if (std::from_chars(given->data(), end, value).ptr != end || value < 1) {
        throw UsageError(fmt::format("{} takes a whole number from 1 up, not “{}”.", name, *given));
    }
    return value;
}

std::optional<std::string> Arguments::one_of(const std::string& name, const std::vector<std::string>& choices) const {
    auto given = find(name);
    if (given && std::ranges::find(choices, *given) == choices.end()) {
        throw UsageError(fmt::format("“{}” is not one of: {}.", *given, fmt::join(choices, ", ")));
    }
    return given;
}

} // namespace pairlez::admin
