#pragma once

#include <stdexcept>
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

} // namespace pairlez::store
