#pragma once

#include <cstdlib>
#include <string>

namespace pairlez::test {

/// How a long run asks a test for more than CI does.
inline int number_from_environment(const char* name, int by_default) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets the environment.
    return value != nullptr ? std::stoi(value) : by_default;
}

} // namespace pairlez::test
