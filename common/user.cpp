#include "common/user.hpp"

#include "common/limits.hpp"
#include "common/text.hpp"

#include <fmt/core.h>

namespace pairlez {

Result<std::string> checked_name(std::string_view name) {
    const auto refuse = [](std::string why) { return Error(ErrorCode::bad_request, std::move(why), "name"); };
    std::string cleaned = text::clean(name);
    if (cleaned.empty()) {
        return refuse("Type a name.");
    }
    if (text::length(cleaned) > limits::name_length) {
        return refuse(fmt::format("A name can have at most {} characters.", limits::name_length));
    }
    if (text::has_control(name)) {
        return refuse("A name cannot contain control characters, such as tabs or line breaks.");
    }
    return cleaned;
}

Result<std::string> checked_password(std::string_view password) {
    const auto refuse = [](std::string why) { return Error(ErrorCode::bad_request, std::move(why), "password"); };
    std::string normalised = text::nfc(password);
    const std::size_t length = text::length(normalised);
    if (length < limits::shortest_password) {
        return refuse(fmt::format("A password needs at least {} characters.", limits::shortest_password));
    }
    if (length > limits::longest_password) {
        return refuse(fmt::format("A password can have at most {} characters.", limits::longest_password));
    }
    return normalised;
}

} // namespace pairlez
