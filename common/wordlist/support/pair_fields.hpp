#pragma once

#include "common/words/word_set.hpp"

#include <array>

namespace pairlez::wordlist {

/// What a pair may have beside its two sides, by the names that the protocol gives them.
inline constexpr auto optional_fields = std::to_array<std::pair<const char*, std::optional<std::string> WordPair::*>>({
    {"note", &WordPair::note},
    {"example", &WordPair::example},
    {"term_image", &WordPair::term_image},
    {"term_audio", &WordPair::term_audio},
    {"translation_image", &WordPair::translation_image},
    {"translation_audio", &WordPair::translation_audio},
});

/// The zip entry that has the words of a set file.
inline constexpr const char* set_file_words = "pairlez-set.json";

template <class Json>
Json json_of_pairs(const std::vector<WordPair>& pairs) {
    Json all = Json::array();
    for (const WordPair& pair : pairs) {
        Json each{{"term", pair.term}, {"translation", pair.translation}};
        for (const auto& [name, field] : optional_fields) {
            if (pair.*field) {
                each[name] = *(pair.*field);
            }
        }
        all.push_back(std::move(each));
    }
    return all;
}

} // namespace pairlez::wordlist
