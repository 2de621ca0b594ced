#include "server/runtime/built_in_sets.hpp"

#include "common/words/media.hpp"

#include <sstream>

namespace pairlez::runtime {
namespace {

WordSet read_built_in_set(const EmbeddedFile& file) {
    const std::string name(file.name);
    std::istringstream lines{std::string(file.content)};
    std::string line;
    std::getline(lines, line);
    WordSet set{{.id = SetId("builtin-" + name),
                 .name = line.starts_with('#') ? line.substr(1) : "",
                 .from = "en",
                 .to = name.substr(0, name.find('-')),
                 .builtin = true}};
    while (std::getline(lines, line)) {
        const std::size_t tab = std::min(line.find('\t'), line.size());
        const std::size_t second_tab = std::min(line.find('\t', tab + 1), line.size());
        WordPair& pair = set.pairs.emplace_back(WordPair{line.substr(0, tab), line.substr(tab, second_tab - tab)});
        if (second_tab < line.size()) {
            pair.term_image = "builtin-" + line.substr(second_tab + 1);
        }
    }
    auto checked = checked_set(std::move(set));
    if (!checked) {
        throw std::runtime_error("The built-in set " + name + " is faulty. " + checked.error().message);
    }
    return std::move(*checked);
}

/// For French and Italian speakers who learn English.
WordSet turned_round(WordSet set) {
    set.id = SetId(set.id.text() + "-to-en");
    std::swap(set.from, set.to);
    set.language = set.to;
    for (WordPair& pair : set.pairs) {
        std::swap(pair.term, pair.translation); // A picture stays with the side that is known.
    }
    return set;
}

} // namespace

std::vector<WordSet> built_in_sets() {
    std::vector<WordSet> sets;
    for (const EmbeddedFile& file : built_in_set_files()) {
        sets.push_back(read_built_in_set(file));
    }
    for (const WordSet& set : std::vector(sets)) {
        sets.push_back(turned_round(set));
    }
    return sets;
}

} // namespace pairlez::runtime
