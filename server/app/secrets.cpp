#include "server/app/secrets.hpp"

#include <fmt/core.h>

namespace pairlez::app {
namespace {

std::string random_hex(rules::Random& random, std::size_t digits) {
    std::string hex;
    while (hex.size() < digits) {
        hex += fmt::format("{:016x}", random());
    }
    hex.resize(digits);
    return hex;
}

} // namespace

std::string new_id(rules::Random& random) {
    return random_hex(random, 24);
}

std::string new_token(rules::Random& random) {
    return random_hex(random, 64);
}

} // namespace pairlez::app
