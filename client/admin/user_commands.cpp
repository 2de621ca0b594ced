#include "client/admin/commands.hpp"
#include "client/admin/keyboard.hpp"
#include "client/admin/lookup.hpp"
#include "client/admin/output.hpp"

#include <fmt/format.h>

namespace pairlez::admin {
namespace {

std::string with_article(Role role) {
    return fmt::format("{} {}", role == Role::admin ? "an" : "a", name_of(role));
}

std::string question_before_deleting(const User& user, const proto::Belongings& all) {
    const std::string doomed = listed(all);
    std::string question = fmt::format("Delete the {} {} for good{}", name_of(user.role), user.name,
                                       doomed.empty() ? "? They have nothing stored." : ", with " + doomed + '?');
    if (all.pupils > 0) {
        question += " To keep the pupils and their progress, use “users hand-over” first.";
    }
    return question;
}

} // namespace

void show_who(Console& console, const Arguments& /*arguments*/) {
    const auto cells = [](const proto::Visitor& user) {
        return Cells{
            user.name,     name_of(user.role), user.room.value_or("-"), user.address, std::to_string(user.connections),
            user.id.text()};
    };
    print_rows(console, console.server().need(proto::AdminWho{}).users,
               {"NAME", "ROLE", "ROOM", "FROM", "CONNECTIONS", "ID"}, cells, "Nobody is online.");
}

void list_users(Console& console, const Arguments& /*arguments*/) {
    const auto cells = [](const proto::UserRow& user) {
        return Cells{user.name,
                     name_of(user.role) + std::string(user.banned ? ", banned" : ""),
                     user.online ? "online" : date_and_time(user.visited_at),
                     user.id.text(),
                     user.class_name.value_or(""),
                     user.teacher.value_or("")};
    };
    print_rows(console, console.server().whole(proto::AdminUsers{}, &proto::UserList::users).users,
               {"NAME", "ROLE", "LAST SEEN", "ID", "CLASS", "TEACHER"}, cells, "There are no users yet.");
}

void add_user(Console& console, const Arguments& arguments) {
    ServerLink& server = console.server();
    const Result<std::string> name = checked_name(arguments["NEW_NAME"]);
    if (!name) {
        throw UsageError(name.error().message);
    }
    const User user =
        server.need(proto::AdminAddUser{*name, ask_new_password(*name), arguments.enumerator<Role>("ROLE")}).user;
    if (console.settings.json) {
        print_json(json_of(user));
    }
    console.report(fmt::format("Added {} as {}.", user.name, with_article(user.role)));
}

void reset_password(Console& console, const Arguments& arguments) {
    const proto::UserRow user = user_called(console.server(), arguments["NAME"]);
    if (!has_account(user)) {
        throw std::runtime_error(user.name + " has no account, and so no password.");
    }
    console.server().need(proto::AdminSetPassword{user.id, ask_new_password(user.name)});
    console.report(user.name + " has a new password, and must sign in again.");
}

void delete_user(Console& console, const Arguments& arguments) {
    ServerLink& server = console.server();
    const proto::UserRow user = user_called(server, arguments["NAME"]);
    if (!console.settings.yes) {
        console.confirm(question_before_deleting(user, server.need(proto::AdminBelongings{user.id})));
    }
    server.need(proto::AdminDeleteUser{user.id});
    console.report("Deleted " + user.name + ".");
}

void hand_over_classes(Console& console, const Arguments& arguments) {
    ServerLink& server = console.server();
    const proto::UserRow from = user_called(server, arguments["NAME"]);
    const proto::UserRow to = user_called(server, arguments["TEACHER"]);
    const proto::Belongings moved = server.need(proto::AdminHandOver{from.id, to.id, arguments.find("--class")});
    if (console.settings.json) {
        print_json(json_of(moved));
    }
    console.report(fmt::format("Handed {} from {} to {}.", listed(moved), from.name, to.name));
}

void set_role(Console& console, const Arguments& arguments) {
    const proto::UserRow user = user_called(console.server(), arguments["NAME"]);
    const Role role = arguments.enumerator<Role>("ROLE").value();
    console.server().need(proto::AdminSetRole{user.id, role});
    console.report(fmt::format("{} is now {}.", user.name, with_article(role)));
}

void kick(Console& console, const Arguments& arguments) {
    const proto::UserRow user = user_called(console.server(), arguments["NAME"]);
    console.server().need(proto::AdminKick{user.id});
    console.report("Disconnected " + user.name + ".");
}

void ban(Console& console, const Arguments& arguments) {
    const proto::UserRow user = user_called(console.server(), arguments["NAME"]);
    console.server().need(proto::AdminBan{user.id});
    console.report("Banned " + user.name +
                   (has_account(user) ? "." : ". They can return as a new guest, unless the server has --no-guests."));
}

void unban(Console& console, const Arguments& arguments) {
    const proto::UserRow user = user_called(console.server(), arguments["NAME"]);
    if (user.banned) {
        console.server().need(proto::AdminUnban{user.id});
    }
    console.report(user.name + (user.banned ? " may sign in again." : " was not banned."));
}

} // namespace pairlez::admin
