#include "client/admin/commands.hpp"
#include "client/admin/output.hpp"
#include "common/base/limits.hpp"
#include "common/base/text.hpp"
#include "common/game/room_code.hpp"

#include <fmt/format.h>

#include <iostream>
#include <random>

namespace pairlez::admin {
namespace {

struct NewTeacher {
    std::string name;
    std::string password;
};
BOOST_DESCRIBE_STRUCT(NewTeacher, (), (name, password))

struct Imported {
    std::vector<NewTeacher> teachers;
    int classes = 0;
    int pupils = 0;
};
BOOST_DESCRIBE_STRUCT(Imported, (), (teachers, classes, pupils))

/// 52 random bits, in letters that are easy to copy from paper.
std::string first_password() {
    std::random_device random;
    std::uniform_int_distribution<std::size_t> letter(0, room_code_alphabet.size() - 1);
    std::string password;
    for (int count = 0; count < 12; ++count) {
        password += count > 0 && count % 4 == 0 ? "-" : "";
        password += room_code_alphabet[letter(random)];
    }
    return password;
}

/// So that one bad name does not leave the school half imported.
void check_names(const wordlist::SchoolList& school) {
    const auto check = [](const std::string& name) {
        if (const Result<std::string> checked = checked_name(name); !checked) {
            throw std::runtime_error(fmt::format("Nothing was added, because of “{}”. {}", text::first_of(name, 80),
                                                 checked.error().message));
        }
    };
    std::ranges::for_each(school.teachers, check);
    for (const wordlist::ListedClass& each : school.classes) {
        check(each.name);
        std::ranges::for_each(each.pupils, check);
        if (each.pupils.size() > limits::pupils_in_a_class) {
            throw std::runtime_error(fmt::format("Nothing was added, because {} has more than {} pupils.", each.name,
                                                 limits::pupils_in_a_class));
        }
    }
}

/// Those who have accounts already, by their names in the list.
std::map<std::string, UserId> known_teachers(ServerLink& server, const std::vector<std::string>& names) {
    std::map<std::string, UserId> known;
    for (const std::string& name : names) {
        for (const proto::UserRow& user : server.whole(proto::AdminUsers{{}, name}, &proto::UserList::users).users) {
            if (has_account(user) && !is_teacher(user)) { // Anyone may have signed up under a teacher's name.
                throw std::runtime_error(fmt::format("Nothing was added, because {0} is a player here. If that is the "
                                                     "teacher, use “role” to make {0} one. "
                                                     "If not, change the name in the file.",
                                                     user.name));
            }
            if (has_account(user)) {
                known[name] = user.id;
            }
        }
    }
    return known;
}

void show_plan(const wordlist::SchoolList& school, const std::map<std::string, UserId>& known) {
    Table table{{"TEACHER", "CLASS", "PUPILS", "THE FIRST"}};
    for (const std::string& teacher : school.teachers) {
        const std::string label = teacher + (known.contains(teacher) ? "" : " (new)");
        const std::size_t before = table.size();
        for (const wordlist::ListedClass& each : school.classes) {
            if (each.teacher == teacher) {
                table.push_back({label, each.name, std::to_string(each.pupils.size()),
                                 each.pupils.empty() ? "" : each.pupils.front()});
            }
        }
        if (table.size() == before) {
            table.push_back({label, "-"});
        }
    }
    print_table(table);
    print_doubts({.skipped = school.skipped, .doubts = school.doubts});
}

} // namespace

void import_school(Console& console, const Arguments& arguments) {
    const Result<wordlist::SchoolList> school = wordlist::read_school_file(arguments["FILE"]);
    if (!school) {
        throw std::runtime_error(school.error().message);
    }
    check_names(*school);
    ServerLink& server = console.server();
    std::map<std::string, UserId> teachers = known_teachers(server, school->teachers);
    if (!console.settings.json) {
        show_plan(*school, teachers);
    }
    console.confirm("Add whichever of these are not here yet?");
    Imported imported;
    const auto print_passwords = [&] {
        if (console.settings.json) {
            print_json(json_of(imported));
        } else if (!imported.teachers.empty()) {
            std::cout << "\nThese passwords are shown only now. Give each teacher theirs.\n";
            Table table{{"TEACHER", "PASSWORD"}};
            for (const auto& [name, password] : imported.teachers) {
                table.push_back({name, password});
            }
            print_table(table);
        }
    };
    try {
        for (const std::string& name : school->teachers) {
            if (const std::string password = first_password(); !teachers.contains(name)) {
                teachers[name] = server.need(proto::AdminAddUser{name, password, Role::teacher}).user.id;
                imported.teachers.push_back({name, password});
            }
        }
        for (const wordlist::ListedClass& each : school->classes) {
            const proto::Belongings added =
                server.need(proto::AdminImportClass{teachers.at(each.teacher), each.name, each.pupils});
            imported.classes += added.classes;
            imported.pupils += added.pupils;
        }
    } catch (const std::exception&) {
        print_passwords(); // Those accounts have been made.
        throw;
    }
    print_passwords();
    const std::string added = listed({.classes = imported.classes, .pupils = imported.pupils});
    console.report(fmt::format("Added {}{}.", counted(imported.teachers.size(), "teacher"),
                               added.empty() ? ", and no class or pupil" : ", " + added));
}

} // namespace pairlez::admin
