#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pairlez::store {

/// Takes what comes before the next `end` off the front of stored text, and the `end` with it.
inline std::string_view take_field(std::string_view& text, char end) {
    const std::size_t size = text.find(end);
    if (size == std::string_view::npos) {
        throw std::runtime_error("a stored list breaks off");
    }
    const std::string_view field = text.substr(0, size);
    text.remove_prefix(size + 1);
    return field;
}

/// Takes what comes before the next tab off a line. Past its end, columns are empty.
inline std::string_view take_column(std::string_view& line) {
    const std::string_view column = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(column.size() + 1, line.size()));
    return column;
}

inline std::optional<std::string> unless_empty(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional<std::string>(text);
}

} // namespace pairlez::store
