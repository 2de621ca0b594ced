#pragma once

#include "proto/auth.hpp"

namespace pairlez::proto {

struct AccountPassword {
    static constexpr std::string_view type = "account.password";
    using Reply = SignedIn;
    std::string password;
    std::string new_password;
};
BOOST_DESCRIBE_STRUCT(AccountPassword, (), (password, new_password))

struct ExportPart {
    std::string text; ///< The parts, joined, are one file of JSON Lines.
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(ExportPart, (), (text, next))

struct AccountExport : Paged {
    static constexpr std::string_view type = "account.export";
    using Reply = ExportPart;
};
BOOST_DESCRIBE_STRUCT(AccountExport, (Paged), ())

struct AccountDelete {
    static constexpr std::string_view type = "account.delete";
    using Reply = Done;
    std::optional<std::string> password; ///< A guest has none.
};
BOOST_DESCRIBE_STRUCT(AccountDelete, (), (password))

} // namespace pairlez::proto
