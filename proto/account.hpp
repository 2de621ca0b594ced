#pragma once

#include "proto/auth.hpp"

namespace pairlez::proto {

struct AccountPassword {
    static constexpr RequestType type{"account.password", Access::players, Lane::quick};
    using Reply = SignedIn;
    std::string password;
    std::string new_password;
};
BOOST_DESCRIBE_STRUCT(AccountPassword, (), (password, new_password))

struct AccountAvatar {
    static constexpr RequestType type{"account.avatar", Access::pupils, Lane::slow};
    using Reply = OneUser;
    std::optional<Avatar> avatar; ///< Without it, the user goes by their initial.
};
BOOST_DESCRIBE_STRUCT(AccountAvatar, (), (avatar))

struct ExportPart {
    std::string text; ///< The parts, joined, are one file of JSON Lines.
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(ExportPart, (), (text, next))

struct AccountExport : Paged {
    static constexpr RequestType type{"account.export", Access::pupils, Lane::slow};
    using Reply = ExportPart;
};
BOOST_DESCRIBE_STRUCT(AccountExport, (Paged), ())

/// What a deletion would take, or what a merge has moved.
struct Belongings {
    int sets = 0;
    int games = 0;
    int words = 0; ///< With statistics or answers.
    int classes = 0;
    int pupils = 0;
    int lessons = 0;

    bool operator==(const Belongings&) const = default;
};
BOOST_DESCRIBE_STRUCT(Belongings, (), (sets, games, words, classes, pupils, lessons))

struct AccountBelongings {
    static constexpr RequestType type{"account.belongings", Access::players, Lane::slow};
    using Reply = Belongings;
};
BOOST_DESCRIBE_STRUCT(AccountBelongings, (), ())

struct AccountMergeGuest {
    static constexpr RequestType type{"account.merge_guest", Access::players, Lane::slow};
    using Reply = Belongings;
    std::string token; ///< The guest's.
};
BOOST_DESCRIBE_STRUCT(AccountMergeGuest, (), (token))

struct AccountDelete {
    static constexpr RequestType type{"account.delete", Access::players, Lane::quick};
    using Reply = Done;
    std::optional<std::string> password; ///< A guest has none.
};
BOOST_DESCRIBE_STRUCT(AccountDelete, (), (password))

} // namespace pairlez::proto
