#pragma once

#include "common/base/ids.hpp"
#include "common/base/result.hpp"
#include <optional>

#include <boost/describe/class.hpp>

#include <string>
#include <string_view>

namespace pairlez {

BOOST_DEFINE_ENUM_CLASS(Role, guest, pupil, player, teacher, admin)

/// The pictures that a player may go by. Each is in common/assets/pictures.
BOOST_DEFINE_ENUM_CLASS(Avatar, cat, dog, rabbit, bear, lion, frog, mouse, elephant, duck, whale, butterfly, rocket)

struct User {
    UserId id;
    std::string name;
    Role role = Role::guest;
    std::optional<Avatar> avatar;
};
BOOST_DESCRIBE_STRUCT(User, (), (id, name, role, avatar))

/// Whether the user has a password and a name that nobody else may take.
inline bool has_account(const User& user) {
    return user.role != Role::guest && user.role != Role::pupil;
}

inline bool is_teacher(const User& user) {
    return user.role == Role::teacher || user.role == Role::admin;
}

/// The name as it is stored, without invisible characters, or what is wrong with it.
Result<std::string> checked_name(std::string_view name);

/// The same for a name that people type for themselves, where a pupil may type their code by mistake.
Result<std::string> checked_own_name(std::string_view name);

/// The password as it is hashed (NFC, so that every keyboard types the same one), or what is wrong with it.
Result<std::string> checked_password(std::string_view password);

} // namespace pairlez
