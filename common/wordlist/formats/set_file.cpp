#include "common/wordlist/formats/formats.hpp"
#include "common/wordlist/support/pair_fields.hpp"

#include <nlohmann/json.hpp>

namespace pairlez::wordlist {
namespace {

WordSet set_in(const std::string& text) try {
    const auto is_shallow = [](int depth, auto /*event*/, const nlohmann::json& /*parsed*/) {
        return depth <= limits::json_depth ? true : throw Refusal(msg::set_file_damaged);
    };
    if (text.size() > 4 * limits::set_bytes) {
        throw Refusal(msg::set_file_damaged);
    }
    const nlohmann::json json = nlohmann::json::parse(text, is_shallow);
    if (json.at("version") != 1) {
        throw Refusal(msg::set_file_damaged);
    }
    WordSet set{
        {.name = json.at("name"), .from = json.at("from"), .to = json.at("to"), .language = json.at("language")}};
    for (const nlohmann::json& each : json.at("pairs")) {
        WordPair& pair = set.pairs.emplace_back(WordPair{each.at("term"), each.at("translation")});
        for (const auto& [name, field] : optional_fields) {
            if (each.contains(name)) {
                pair.*field = each.at(name).get<std::string>();
            }
        }
    }
    return set;
} catch (const nlohmann::json::exception&) {
    throw Refusal(msg::set_file_damaged);
}

void take_media_of(WordPair& pair, const ZipArchive& archive, ImportJob& job) {
    for (const Side side : {Side::term, Side::translation}) {
        for (const Medium medium : {Medium::picture, Medium::sound}) {
            std::optional<std::string>& id = pair.*slot_of(side, medium);
            if (!id || built_in_picture(*id)) {
                continue;
            }
            for (const char* extension : {".png", ".jpg", ".webp", ".mp3", ".wav"}) {
                if (const std::string entry = "media/" + *id + extension; archive.has(entry)) {
                    job.packed.entries[*id] = entry;
                }
            }
            id = job.packed.take(*id, medium, job);
        }
    }
}

} // namespace

bool is_set_file(const ZipArchive& archive) {
    return archive.has(set_file_words);
}

CellTables read_set_file(ZipArchive& archive, ImportJob& job) {
    Result<WordSet> set = checked_set(set_in(archive.unpack(set_file_words, job)));
    if (!set) {
        throw Refusal(set.error().reason());
    }
    Reading& reading = job.reading;
    const bool is_turned = job.options.swap_sides != (job.options.columns.value_or(Columns()).term == 2);
    for (WordPair& pair : set->pairs) {
        take_media_of(pair, archive, job);
        if (is_turned) {
            swap_sides(pair);
        }
    }
    reading.title = set->name;
    reading.from = is_turned ? set->to : set->from;
    reading.to = is_turned ? set->from : set->to;
    reading.language = set->language;
    reading.column_names = {set->from, set->to};
    reading.columns = is_turned ? Columns{2, 1} : Columns{1, 2};
    reading.pairs = std::move(set->pairs);
    job.has_its_pairs = true;
    return {};
}

} // namespace pairlez::wordlist
