#include "client/admin/commands.hpp"
#include "common/base/text.hpp"
#include "common/wordlist/preview.hpp"
#include "common/wordlist/reader.hpp"

#include <fmt/core.h>

#include <iostream>

namespace pairlez::admin {
namespace {

void print_for_programs(const wordlist::Reading& reading) {
    std::cout << wordlist::to_json(reading) << '\n';
}

void print_for_people(const wordlist::Reading& reading) {
    const auto heading = [](const char* side, const std::string& language) {
        return language.empty() ? side : fmt::format("{} ({})", side, language);
    };
    std::vector<std::vector<std::string>> pairs{{heading("TERM", reading.from), heading("TRANSLATION", reading.to)}};
    for (const WordPair& pair : reading.pairs) {
        pairs.push_back({pair.term, pair.translation});
    }
    std::cout << text::aligned(pairs)
              << fmt::format("\n{} {} from columns {} and {} ({}{}{})\n", reading.pairs.size(),
                             reading.pairs.size() == 1 ? "pair" : "pairs", reading.columns.term,
                             reading.columns.translation, reading.format.text, reading.encoding.empty() ? "" : ", ",
                             text::harmless(reading.encoding));
    for (int column = 1; reading.column_names.size() > 2 && column <= std::ssize(reading.column_names); ++column) {
        if (const std::string& name = reading.column_names[column - 1].text; !name.empty()) {
            std::cout << fmt::format("Column {}: {}\n", column, text::harmless(name));
        }
    }
    for (int sheet = 0; reading.sheets.size() > 1 && sheet < std::ssize(reading.sheets); ++sheet) {
        std::cout << fmt::format("Sheet {}: {}{}\n", sheet + 1, text::harmless(reading.sheets[sheet].text),
                                 sheet == reading.sheet ? " (shown)" : "");
    }
    print_doubts(reading);
}

} // namespace

void print_doubts(const wordlist::Reading& reading) {
    std::vector<std::vector<std::string>> skipped;
    skipped.reserve(reading.skipped.size());
    for (const auto& [line, reason, text] : reading.skipped) {
        skipped.push_back({fmt::format("Skipped line {}:", line), reason.text, text});
    }
    std::cout << (skipped.empty() ? "" : "\n") << text::aligned(skipped) << (reading.doubts.empty() ? "" : "\n");
    for (const Message& doubt : reading.doubts) {
        std::cout << "Check: " << text::harmless(doubt.text) << '\n';
    }
}

wordlist::Reading read_word_list(const Arguments& arguments, bool takes_media) {
    wordlist::NamedOptions named{{"media", takes_media ? "true" : "false"}};
    for (const std::string name : {"columns", "separator", "row-separator", "encoding"}) {
        if (const auto value = arguments.find("--" + name)) {
            named[name] = *value;
        }
    }
    if (const auto sheet = arguments.number("--sheet")) {
        named["sheet"] = std::to_string(*sheet);
    }
    if (arguments.find("--header") || arguments.find("--no-header")) {
        named["header"] = arguments.find("--no-header") ? "false" : "true";
    }
    const Result<wordlist::Options> options = wordlist::options_from(named);
    if (!options) { // The others have been checked.
        throw UsageError("--columns takes two different column numbers, counted from 1, such as 1,3.");
    }
    auto reading = wordlist::read_file(arguments["FILE"], *options);
    if (!reading) {
        throw std::runtime_error(reading.error().message);
    }
    return std::move(*reading);
}

void preview_set(Console& console, const Arguments& arguments) {
    const wordlist::Reading reading = read_word_list(arguments);
    (console.settings.json ? print_for_programs : print_for_people)(reading);
    if (reading.pairs.empty()) {
        throw std::runtime_error(arguments["FILE"] + " has no pairs.");
    }
}

} // namespace pairlez::admin
