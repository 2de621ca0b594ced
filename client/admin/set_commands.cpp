#include "client/admin/commands.hpp"

#include "client/admin/lookup.hpp"
#include "client/admin/output.hpp"
#include "common/base/message_ids.hpp"
#include "common/wordlist/writer.hpp"

#include <fmt/format.h>

#include <fstream>
#include <iostream>

namespace pairlez::admin {

namespace {

/// The bytes, and the name of their format.
std::pair<std::string, const char*> as_file(const WordSet& set, const std::string& name, ServerLink& server) {
    if (name.ends_with(".txt")) {
        return {wordlist::to_anki_text(set), "Anki text"};
    }
    if (!name.ends_with(".pairlez")) {
        return {wordlist::to_csv(set, wordlist::csv_separator()), "CSV"};
    }
    media::Files files;
    std::size_t total = 0;
    for (const std::string& id : uploaded_media(set.pairs)) {
        total += (files[id] = server.fetch_media(id)).size();
        if (total > limits::media_in_a_file) {
            throw std::runtime_error(msg::set_file_too_large(limits::media_in_a_file / limits::mib).text);
        }
    }
    return {wordlist::to_set_file(set, files), "a Pairlez set"};
}

} // namespace

void list_sets(Console& console, const Arguments& arguments) {
    const auto list =
        console.server().whole(proto::SetsList{.language = arguments.find("--language")}, &proto::SetList::sets);
    const auto cells = [](const SetSummary& set) {
        const char* access = set.private_ ? "private" : "public";
        return Cells{set.name, set.from + " → " + set.to, std::to_string(set.size), set.builtin ? "built in" : access,
                     set.id.text()};
    };
    print_rows(console, list.sets, {"NAME", "LANGUAGES", "PAIRS", "KIND", "ID"}, cells, "There are no such sets.");
}

void import_set(Console& console, const Arguments& arguments) {
    const wordlist::Reading reading = read_word_list(arguments, true);
    const std::filesystem::path file = arguments["FILE"];
    if (reading.pairs.empty()) {
        throw std::runtime_error(file.string() + " has no pairs.");
    }
    proto::AdminImportSet request;
    request.name = arguments.find("--name").value_or(reading.title.empty() ? file.stem().string() : reading.title);
    request.from = arguments.find("--from").value_or(reading.from);
    request.to = arguments.find("--to").value_or(reading.to);
    request.pairs = reading.pairs;
    if (request.from.empty() || request.to.empty()) {
        throw UsageError(file.string() + " does not name its languages. Add them, such as --from en --to fr.");
    }
    if (!reading.language.empty()) {
        request.language = reading.language;
    }
    if (!reading.media.empty()) {
        for (const std::string& id :
             console.server().need(proto::MediaMissing{{uploaded_media(request.pairs)}}).media) {
            console.server().upload_media(reading.media.at(id));
        }
    }
    const SetSummary set = console.server().need(request).set;
    if (console.settings.json) {
        print_json(json_of(set));
        return;
    }
    console.report(fmt::format("Imported “{}”: {}, {} → {}.", set.name, counted(set.size, "pair"), set.from, set.to));
    print_doubts(reading);
}

void export_set(Console& console, const Arguments& arguments) {
    const WordSet set = console.server().need(proto::SetsGet{set_called(console.server(), arguments["SET"]).id}).set;
    const auto file = arguments.find("FILE");
    if (!file) {
        const auto cells = [](const WordPair& pair) { return Cells{pair.term, pair.translation}; };
        print_rows(console, set.pairs, {"TERM", "TRANSLATION"}, cells, "The set has no pairs.");
        return;
    }
    if (std::filesystem::is_regular_file(*file)) {
        console.confirm("Replace " + *file + "?");
    }
    const auto [bytes, format] = as_file(set, *file, console.server());
    std::ofstream stream(*file, std::ios::binary);
    if (!(stream << bytes << std::flush)) {
        throw std::runtime_error(fmt::format("Cannot write {}: {}.", *file, std::generic_category().message(errno)));
    }
    console.report(fmt::format("Wrote {} to {}, as {}.", counted(set.pairs.size(), "pair"), *file, format));
}

void delete_set(Console& console, const Arguments& arguments) {
    const SetSummary set = set_called(console.server(), arguments["SET"]);
    if (!set.builtin) { // The server refuses to delete a built-in set, so nothing is asked.
        console.confirm(fmt::format("Delete the set “{}” and its {} for good?", set.name, counted(set.size, "pair")));
    }
    console.server().need(proto::AdminDeleteSet{set.id});
    console.report("Deleted “" + set.name + "”.");
}

} // namespace pairlez::admin
