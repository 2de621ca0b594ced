#include "client/admin/commands.hpp"

#include <algorithm>

namespace pairlez::admin {
namespace {

constexpr Option language_option{"--language", "TAG", "Only for the language being learnt, such as fr"};

std::vector<Option> reading_options(std::vector<Option> options) {
    options.insert(options.end(), {
                                      {"--columns", "A,B", "The columns of the term and the translation, from 1"},
                                      {"--separator", "S", R"(Between the two sides: \t is a tab, \n alternate lines)"},
                                      {"--row-separator", "S", "Between pairs"},
                                      {"--encoding", "E", "Such as UTF-8 or Windows-1251"},
                                      {"--sheet", "N", "The sheet, deck or pair of languages, from 1"},
                                      {"--header", "", "The first row names the columns"},
                                      {"--no-header", "", "It does not"},
                                  });
    return options;
}

} // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> table{
        {"status", {}, "Show how the server is doing", &show_status},
        {"who", {}, "List who is online", &show_who},
        {"say", {"TEXT..."}, "Send everyone a notice", &say},
        {"users", {}, "List the accounts and guests", &list_users},
        {"users add", {"NEW_NAME", "[ROLE]"}, "Make an account; asks for its password", &add_user},
        {"users password", {"NAME"}, "Reset a password, and sign the user out", &reset_password},
        {"users delete", {"NAME"}, "Delete a user with all that is theirs, pupils too", &delete_user},
        {"users hand-over",
         {"NAME", "TEACHER"},
         "Give a teacher's classes to another",
         &hand_over_classes,
         {{"--class", "TEXT", "Only the class of that name"}}},
        {"role", {"NAME", "ROLE"}, "Make an account a player, teacher or admin", &set_role},
        {"kick", {"NAME"}, "Disconnect a user, who may come back", &kick},
        {"ban", {"NAME"}, "Disconnect a user, and keep them out", &ban},
        {"unban", {"NAME"}, "Let a banned user back in", &unban},
        {"stats", {"NAME"}, "Show a user's statistics", &show_stats, {language_option}},
        {"signups", {"[open|closed]"}, "Take new accounts, or not", &set_signups},
        {"classes",
         {},
         "List the classes in use",
         &list_classes,
         {{"--year", "YEAR", "Those of an archived year instead"}}},
        {"classes import", {"FILE"}, "Add teachers, classes and pupils from a table", &import_school},
        {"pupils",
         {},
         "List the pupils, with their classes and teachers",
         &list_pupils,
         {{"--class", "TEXT", "Only the classes of that name"}}},
        {"lessons", {}, "List the lessons, newest first", &list_lessons},
        {"assignments", {}, "List the assignments, newest first", &list_assignments},
        {"years", {}, "List the archived years", &list_years},
        {"years archive", {"YEAR"}, "Put every class away, under a name such as 2026-27", &archive_year},
        {"years restore",
         {"YEAR"},
         "Bring a year's classes back into use",
         &restore_year,
         {{"--class", "TEXT", "Only the classes of that name"}}},
        {"years delete", {"YEAR"}, "Delete an archived year, with its pupils and marks", &delete_year},
        {"games", {}, "List the games in progress", &list_games},
        {"games watch", {"GAME"}, "Follow a game, by its id or room code", &watch_game},
        {"games stop", {"GAME"}, "End a game with no winner", &stop_game},
        {"sets", {}, "List the word sets", &list_sets, {language_option}},
        {"sets preview", {"FILE"}, "Show a word list's pairs; needs no server", &preview_set, reading_options({})},
        {"sets import",
         {"FILE"},
         "Add a word list as a set for everyone",
         &import_set,
         reading_options({{"--name", "TEXT", "By default the list's title, or the file's name"},
                          {"--from", "TAG", "The terms' language, such as en, unless the list says"},
                          {"--to", "TAG", "The translations' language, likewise"}})},
        {"sets export", {"SET", "[FILE]"}, "Show a set, or write it as .csv, Anki .txt or .pairlez", &export_set},
        {"sets delete", {"SET"}, "Delete a set", &delete_set},
        {"scores",
         {"[MODE]"},
         "Show high scores: words, pictures or numbers",
         &show_scores,
         {language_option,
          {"--pairs", "N", "The board's size, if not the mode's usual one"},
          {"--kind", "KIND", "duel, computer or solo, likewise"},
          {"--showing", "WAY", "words, picture_word, sound_word, picture_sound or two_pictures"},
          {"--two-backs", "", "Of the boards with a back for each language"},
          {"--limit", "N", "How many rows"}}},
        {"scores void", {"GAME_ID", "[NAME]"}, "Strike a result from the high scores", &void_score},
        {"backup", {"FILE"}, "Copy the database while the server runs", &back_up},
        {"restore", {"FILE"}, "Put a backup in place while it is stopped", &restore},
        {"check", {}, "Check the database for damage", &check_database},
        {"audit", {}, "Show what admins have done", &show_audit, {{"--limit", "N", "How many entries; 30 by default"}}},
        {"shutdown", {}, "Stop the server", &shut_down},
        {"help", {"[COMMAND...]"}, "List the commands, or explain one", &show_help},
    };
    return table;
}

std::pair<const Command*, std::size_t> find_command(std::span<const std::string> words) {
    for (std::size_t count = std::min<std::size_t>(words.size(), 2); count > 0; --count) {
        const std::string name = count == 1 ? words[0] : words[0] + ' ' + words[1];
        for (const Command& command : commands()) {
            const bool is_listing = count == 2 && is_group(command.name) &&
                                    (name == command.name + " list" || name == command.name + " show");
            if (command.name == name || is_listing) {
                return {&command, count};
            }
        }
    }
    return {nullptr, 0};
}

bool is_group(const std::string& name) {
    return std::ranges::any_of(commands(),
                               [&](const Command& command) { return command.name.starts_with(name + ' '); });
}

std::string bare_name(const std::string& argument) {
    std::string name = argument;
    std::erase_if(name, [](char letter) { return letter == '[' || letter == ']' || letter == '.'; });
    return name;
}

std::vector<std::string> choices_for(const std::string& argument) {
    static const std::map<std::string, std::vector<std::string>> choices{
        {"ROLE", {"player", "teacher", "admin"}},
        {"open|closed", {"open", "closed"}},
        {"MODE", proto::enumerator_names<Mode>()},
        {"--kind", proto::enumerator_names<proto::GameKind>()},
    };
    const auto found = choices.find(argument);
    return found == choices.end() ? std::vector<std::string>() : found->second;
}

} // namespace pairlez::admin
