#pragma once

#include "proto/account.hpp"
#include "proto/auth.hpp"
#include "proto/scores.hpp"

namespace pairlez::proto {

struct UserRow : User {
    bool banned = false;
    bool online = false;
    Millis created_at{};
    Millis visited_at{};
    std::optional<std::string> class_name; ///< These two are a pupil's.
    std::optional<std::string> teacher;
};
BOOST_DESCRIBE_STRUCT(UserRow, (User), (banned, online, created_at, visited_at, class_name, teacher))

struct UserList {
    std::vector<UserRow> users;
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(UserList, (), (users, next))

struct AdminUsers : Paged {
    static constexpr RequestType type{"admin.users", Access::admins, Lane::quick};
    using Reply = UserList;
    std::optional<std::string> name; ///< Picks the user with this id, or else all who have this name.
};
BOOST_DESCRIBE_STRUCT(AdminUsers, (Paged), (name))

struct Visitor : User {
    int connections = 0;
    std::string address;
    Nullable<std::string> room;
};
BOOST_DESCRIBE_STRUCT(Visitor, (User), (connections, address, room))

struct Visitors {
    std::vector<Visitor> users;
};
BOOST_DESCRIBE_STRUCT(Visitors, (), (users))

struct AdminWho {
    static constexpr RequestType type{"admin.who", Access::admins, Lane::quick};
    using Reply = Visitors;
};
BOOST_DESCRIBE_STRUCT(AdminWho, (), ())

struct AdminAddUser {
    static constexpr RequestType type{"admin.add_user", Access::admins, Lane::quick};
    using Reply = OneUser;
    std::string name;
    std::string password;
    std::optional<Role> role;
};
BOOST_DESCRIBE_STRUCT(AdminAddUser, (), (name, password, role))

struct AdminSetPassword {
    static constexpr RequestType type{"admin.set_password", Access::admins, Lane::quick};
    using Reply = Done;
    UserId user;
    std::string password;
};
BOOST_DESCRIBE_STRUCT(AdminSetPassword, (), (user, password))

struct AdminSetRole {
    static constexpr RequestType type{"admin.set_role", Access::admins, Lane::quick};
    using Reply = Done;
    UserId user;
    Role role = Role::player;
};
BOOST_DESCRIBE_STRUCT(AdminSetRole, (), (user, role))

struct AdminDeleteUser {
    static constexpr RequestType type{"admin.delete_user", Access::admins, Lane::quick};
    using Reply = Done;
    UserId user;
};
BOOST_DESCRIBE_STRUCT(AdminDeleteUser, (), (user))

struct AdminBelongings {
    static constexpr RequestType type{"admin.belongings", Access::admins, Lane::quick};
    using Reply = Belongings;
    UserId user;
};
BOOST_DESCRIBE_STRUCT(AdminBelongings, (), (user))

struct AdminHandOver {
    static constexpr RequestType type{"admin.hand_over", Access::admins, Lane::quick};
    using Reply = Belongings;
    UserId user;
    UserId to;
    std::optional<std::string> class_name; ///< By default, all of the user's classes.
};
BOOST_DESCRIBE_STRUCT(AdminHandOver, (), (user, to, class_name))

struct AdminKick {
    static constexpr RequestType type{"admin.kick", Access::admins, Lane::quick};
    using Reply = Done;
    UserId user;
};
BOOST_DESCRIBE_STRUCT(AdminKick, (), (user))

struct AdminBan {
    static constexpr RequestType type{"admin.ban", Access::admins, Lane::quick};
    using Reply = Done;
    UserId user;
};
BOOST_DESCRIBE_STRUCT(AdminBan, (), (user))

struct AdminUnban {
    static constexpr RequestType type{"admin.unban", Access::admins, Lane::quick};
    using Reply = Done;
    UserId user;
};
BOOST_DESCRIBE_STRUCT(AdminUnban, (), (user))

struct AdminStats : StatsGet {
    static constexpr RequestType type{"admin.stats", Access::admins, Lane::quick};
    using Reply = Statistics;
    UserId user;
};
BOOST_DESCRIBE_STRUCT(AdminStats, (StatsGet), (user))

} // namespace pairlez::proto
