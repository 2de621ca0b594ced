// PAIRLEZ_FUZZ=TARGET fuzzer CORPUS [FLAGS] adds the target's seeds to that folder, and fuzzes.
// PAIRLEZ_FUZZ=TARGET fuzzer FILE repeats a finding. Without the variable, it lists the targets.

#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

pairlez::fuzz::Target chosen_target;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer sets the signatures.
// NOLINTBEGIN(concurrency-mt-unsafe): there is one thread so far.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const auto targets = pairlez::fuzz::all_targets();
    const char* name = std::getenv("PAIRLEZ_FUZZ");
    if (name == nullptr) {
        for (const auto& target : targets) {
            std::cout << target.name << '\n';
        }
        std::exit(0);
    }
    const auto found = std::ranges::find(targets, name, &pairlez::fuzz::Target::name);
    if (found == targets.end()) {
        std::cerr << "There is no fuzz target called " << name << ".\n";
        std::exit(2);
    }
    chosen_target = *found;
    if (const std::filesystem::path corpus = *argc > 1 ? (*argv)[1] : ""; std::filesystem::is_directory(corpus)) {
        int number = 0;
        for (const std::string& seed : chosen_target.seeds()) {
            std::ofstream(corpus / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
        }
    }
    return 0;
}
// NOLINTEND(concurrency-mt-unsafe)

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int leave_out_of_corpus = -1; // Or every text format's corpus would drift into plain text.
    const auto fate = chosen_target.run({reinterpret_cast<const char*>(data), size});
    return fate == pairlez::fuzz::Fate::elsewhere ? leave_out_of_corpus : 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
