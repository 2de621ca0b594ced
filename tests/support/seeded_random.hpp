#pragma once

#include "server/rules/random.hpp"

#include <random>

namespace pairlez::test {

class SeededRandom final : public rules::Random {
public:
    explicit SeededRandom(std::uint64_t seed) : engine_(seed) {}
    result_type operator()() override { return engine_(); }

private:
    std::mt19937_64 engine_;
};

} // namespace pairlez::test
