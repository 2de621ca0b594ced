#include "client/core/trust.hpp"

#include "tests/support/temp_folder.hpp"

#include <gtest/gtest.h>

namespace pairlez::client {
namespace {

ServerIdentity school(const char* fingerprint, const char* id = "school", const char* address = "192.0.2.1") {
    return {ServerId(id), fingerprint, address, true};
}

ServerIdentity laptop(const char* fingerprint, const char* id, const char* address = "192.0.2.7") {
    return {ServerId(id), fingerprint, address, false};
}

TEST(Trust, RemembersTheFirstCertificateAcrossRunsAndAddresses) {
    const test::TempFolder folder;
    EXPECT_TRUE(Trust(folder / "data").admit(school("AA")));
    Trust later(folder / "data");
    EXPECT_TRUE(later.admit(school("AA", "school", "192.0.2.2")));
    EXPECT_FALSE(later.admit(school("BB", "school", "192.0.2.3")));
    later.accept(school("BB"));
    EXPECT_TRUE(Trust(folder / "data").admit(school("BB")));
    EXPECT_FALSE(Trust(folder / "data").admit(school("AA")));
}

TEST(Trust, AStrangerAtADedicatedServersAddressIsQuestionedWhateverItClaimsToBe) {
    Trust trust({});
    EXPECT_TRUE(trust.admit(school("AA")));
    EXPECT_FALSE(trust.admit(school("BB", "other")));
    EXPECT_FALSE(trust.admit(laptop("BB", "other", "192.0.2.1")));
    trust.accept(school("BB", "other"));
    EXPECT_FALSE(trust.admit(school("BB", "school"))) << "It must not inherit the first one's tokens.";
}

TEST(Trust, LaptopsMayTakeTurnsAtOneAddress) {
    Trust trust({});
    EXPECT_TRUE(trust.admit(laptop("AA", "ada")));
    EXPECT_TRUE(trust.admit(laptop("BB", "ben")));
    EXPECT_FALSE(trust.admit(laptop("BB", "ada")));
    EXPECT_FALSE(trust.admit(laptop("CC", "x\nada")));
}

} // namespace
} // namespace pairlez::client
