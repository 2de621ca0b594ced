#pragma once

#include <cstdint>
#include <limits>

namespace pairlez::rules {

/// A source of random bits that the standard algorithms accept: cryptographic in the server, seeded in tests.
class Random {
public:
    using result_type = std::uint64_t;

    virtual ~Random() = default;
    virtual result_type operator()() = 0;

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
};

} // namespace pairlez::rules
