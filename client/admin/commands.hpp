#pragma once

#include "client/admin/console.hpp"
#include "common/wordlist/reader.hpp"
#include "proto/reflection.hpp"

#include <algorithm>
#include <span>

namespace pairlez::admin {

/// What was typed, under the names that the command's row gives: "NAME", "--language".
class Arguments {
public:
    void set(const std::string& name, std::string value) { values_[name] = std::move(value); }

    const std::string& operator[](const std::string& name) const { return values_.at(name); }
    std::optional<std::string> find(const std::string& name) const;

    /// A number must be 1 or more. These two throw a UsageError for a value that they cannot read.
    std::optional<int> number(const std::string& name) const;
    std::optional<std::string> one_of(const std::string& name, const std::vector<std::string>& choices) const;

    template <class Enum>
    std::optional<Enum> enumerator(const std::string& name) const {
        const auto given = one_of(name, proto::enumerator_names<Enum>());
        return given ? enum_named<Enum>(*given) : std::nullopt;
    }

private:
    std::map<std::string, std::string> values_;
};

struct Option {
    const char* name;
    const char* value; ///< Empty for a flag.
    const char* help;
};

/// It throws to fail, with the cause as the message.
using Run = void(Console& console, const Arguments& arguments);

/// Parsing, help and completion all come from these.
struct Command {
    std::string name;                   ///< One word or two.
    std::vector<std::string> arguments; ///< "[ROLE]" may be left out, and "TEXT..." takes the rest.
    const char* summary;
    Run* run;
    std::vector<Option> options;
};

const std::vector<Command>& commands();

/// The command that the words start with, and how many of them name it. Null if there is none.
std::pair<const Command*, std::size_t> find_command(std::span<const std::string> words);

/// Whether other commands start with this word.
bool is_group(const std::string& name);

/// "ROLE" for "[ROLE]".
std::string bare_name(const std::string& argument);

/// The words that an argument can be; none if it can be anything.
std::vector<std::string> choices_for(const std::string& argument);

Run show_help;
Run show_status, say, set_signups, show_audit, shut_down;
Run show_who, list_users, add_user, reset_password, delete_user, hand_over_classes, set_role, kick, ban, unban;
Run list_classes, list_pupils, import_school, list_lessons, list_assignments;
Run list_years, archive_year, restore_year, delete_year;
Run list_games, watch_game, stop_game;
Run list_sets, import_set, export_set, delete_set, preview_set;
Run show_scores, void_score, show_stats;
Run back_up, restore, check_database;

/// FILE, read as the options of `sets preview` say.
wordlist::Reading read_word_list(const Arguments& arguments, bool takes_media = false);
void print_doubts(const wordlist::Reading& reading);

} // namespace pairlez::admin
