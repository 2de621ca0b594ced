#include "tests/fuzz/targets.hpp"

#include "tests/support/temp_folder.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace pairlez::fuzz {
namespace {

TEST(FuzzTargets, AcceptTheirSeeds) {
    for (const Target& target : all_targets()) {
        for (const std::string& seed : target.seeds()) {
            SCOPED_TRACE(std::string(target.name) + ": " + testing::PrintToString(seed));
            EXPECT_NO_THROW(EXPECT_EQ(target.run(seed), Fate::accepted));
        }
    }
}

TEST(FuzzTargets, SurviveWhatTheyOnceFound) {
    const std::vector<Target> targets = all_targets();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(PAIRLEZ_SOURCE_DIR "/tests/fuzz/findings")) {
        if (entry.is_regular_file()) {
            SCOPED_TRACE(entry.path());
            const std::string name = entry.path().parent_path().filename();
            const auto target = std::ranges::find(targets, name, &Target::name);
            ASSERT_NE(target, targets.end());
            EXPECT_NO_THROW(target->run(test::read_file(entry.path())));
        }
    }
}

} // namespace
} // namespace pairlez::fuzz
