#include "common/words/word_set.hpp"

#include "common/words/media.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "common/words/pair_collector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace pairlez {
namespace {

/// `name` is called only for a fault, since a set has thousands of texts.
std::optional<Message> fault_in(const auto& name, std::string_view stored, std::size_t longest) {
    if (stored.empty()) {
        return msg::text_empty(name());
    }
    if (text::length(stored) > longest) {
        return msg::text_too_long(name(), longest);
    }
    if (text::has_control(stored)) {
        return msg::text_has_control(name());
    }
    return std::nullopt;
}

Result<std::vector<WordPair>> checked_pairs(const std::vector<WordPair>& given) {
    const auto refuse = [](Message why) { return Error(ErrorCode::bad_request, std::move(why), "pairs"); };
    if (given.size() > limits::set_pairs) {
        return refuse(msg::too_many_pairs(limits::set_pairs, given.size()));
    }
    std::vector<WordPair> pairs;
    PairCollector collector(pairs);
    for (std::size_t row = 0; row < given.size(); ++row) {
        WordPair pair = cleaned(given[row]);
        const auto term = [row] { return msg::term_in_row(row + 1); };
        const auto translation = [row] { return msg::translation_in_row(row + 1); };
        if (const auto fault = fault_in(term, pair.term, limits::word_length)) {
            return refuse(*fault);
        }
        if (const auto fault = fault_in(translation, pair.translation, limits::word_length)) {
            return refuse(*fault);
        }
        const auto note = [row] { return msg::note_in_row(row + 1); };
        const auto example = [row] { return msg::example_in_row(row + 1); };
        if (const auto fault = pair.note ? fault_in(note, *pair.note, limits::note_length) : std::nullopt) {
            return refuse(*fault);
        }
        if (const auto fault = pair.example ? fault_in(example, *pair.example, limits::note_length) : std::nullopt) {
            return refuse(*fault);
        }
        if (!has_sound_media_ids(pair)) {
            return refuse(msg::media_missing_in_row(row + 1));
        }
        if (collector.offer(std::move(pair), static_cast<int>(row)).fate == PairCollector::Fate::too_large) {
            return refuse(msg::set_too_large(limits::set_bytes / limits::mib, row + 1));
        }
    }
    return pairs;
}

} // namespace

Result<WordSet> checked_set(WordSet set) {
    set.name = text::clean(set.name);
    if (const auto fault = fault_in([] { return msg::name_of_set; }, set.name, limits::set_name_length)) {
        return Error(ErrorCode::bad_request, *fault, "name");
    }
    if (set.language.empty()) {
        set.language = primary_subtag(set.to);
    }
    for (const auto& [field, tag] : {std::pair{"from", &set.from}, {"to", &set.to}, {"language", &set.language}}) {
        if (!is_language_tag(*tag)) {
            return Error(ErrorCode::bad_request,
                         fmt::format(R"("{}" must be a language tag, such as "fr" or "pt-BR".)", field), field);
        }
    }
    auto pairs = checked_pairs(set.pairs);
    if (!pairs) {
        return pairs.error();
    }
    set.pairs = std::move(*pairs);
    set.size = static_cast<int>(set.pairs.size());
    if (uploaded_media(set.pairs).size() > limits::media_files_in_a_set) {
        return Error(ErrorCode::bad_request, msg::too_many_media(limits::media_files_in_a_set), "pairs");
    }
    const auto pairs_with = [&](Medium medium) {
        const auto count = std::ranges::count_if(set.pairs, [&](const WordPair& pair) { return has(pair, medium); });
        return count > 0 ? std::optional(static_cast<int>(count)) : std::nullopt;
    };
    set.pictures = pairs_with(Medium::picture);
    set.recordings = pairs_with(Medium::sound);
    return set;
}

WordPair cleaned(const WordPair& pair) {
    const auto unless_blank = [](const std::optional<std::string>& given) {
        std::string clean = text::clean(given.value_or(""));
        return clean.empty() ? std::nullopt : std::optional(std::move(clean));
    };
    WordPair clean{text::clean(pair.term), text::clean(pair.translation), unless_blank(pair.note),
                   unless_blank(pair.example)};
    for (const MediaSlot slot : media_slots) {
        clean.*slot = pair.*slot == "" ? std::nullopt : pair.*slot;
    }
    return clean;
}

std::string pair_key(const WordPair& pair) {
    return text::key(pair.term) + '\t' + text::key(pair.translation);
}

std::size_t size_as_json(const WordPair& pair) {
    const auto size_of = [](std::string_view around, std::string_view value) -> std::size_t {
        return around.size() + value.size() +
               std::ranges::count_if(value, [](char c) { return c == '"' || c == '\\'; });
    };
    std::size_t of_media = 0;
    for (const MediaSlot slot : media_slots) {
        of_media += pair.*slot ? size_of(R"("translation_image":"",)", *(pair.*slot)) : 0;
    }
    return of_media + size_of(R"({"term":"",)", pair.term) + size_of(R"("translation":""},)", pair.translation) +
           (pair.note ? size_of(R"("note":"",)", *pair.note) : 0) +
           (pair.example ? size_of(R"("example":"",)", *pair.example) : 0);
}

bool is_language_tag(std::string_view tag) {
    constexpr std::size_t longest_tag = 35;
    constexpr std::size_t longest_subtag = 8;
    bool primary = true;
    for (std::size_t start = 0; start <= tag.size(); primary = false) {
        const std::string_view subtag = tag.substr(start, tag.find('-', start) - start);
        const auto allowed = [&](unsigned char c) { return c < 128 && (primary ? std::isalpha(c) : std::isalnum(c)); };
        if (subtag.size() < (primary ? 2U : 1U) || subtag.size() > longest_subtag ||
            !std::ranges::all_of(subtag, allowed)) {
            return false;
        }
        start += subtag.size() + 1;
    }
    return tag.size() <= longest_tag;
}

std::string primary_subtag(std::string_view language_tag) {
    return text::key(language_tag.substr(0, language_tag.find('-')));
}

} // namespace pairlez
