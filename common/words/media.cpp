#include "common/words/media.hpp"

#include "common/base/limits.hpp"
#include "common/base/text.hpp"
#include "common/words/entry.hpp"

#include <algorithm>
#include <map>

namespace pairlez {
namespace {

constexpr std::string_view built_in_prefix = "builtin-";

/// The ways to compare a file's name with a word, the strictest first.
constexpr std::size_t strictnesses = 3;
using Spellings = std::array<std::string, strictnesses>;

/// Whatever cannot stand in a file's name, or usually stands there for a space, counts as a space.
Spellings spellings_of(std::string words, std::string_view language) {
    for (std::size_t at = words.find("’"); at != std::string::npos; at = words.find("’")) {
        words.replace(at, std::string_view("’").size(), " ");
    }
    const auto is_a_gap = [](char c) { return std::string_view("_-'?!.,:/").find(c) != std::string_view::npos; };
    std::ranges::replace_if(words, is_a_gap, ' ');
    const std::string whole = text::key(words);
    const std::array first_word{whole.substr(0, whole.find(' '))};
    const bool has_article = first_word[0] != whole && grammar::article_at(first_word, language) != nullptr;
    const std::string bare = has_article ? whole.substr(first_word[0].size() + 1) : whole;
    return {whole, bare, text::without_accents(bare)};
}

/// One side of a set, by each spelling. Two rows with one spelling give `several`.
class RowsBySpelling {
public:
    static constexpr int several = -1;

    RowsBySpelling(std::span<const WordPair> rows, Side side, std::string_view language_tag)
        : language_(primary_subtag(language_tag)) {
        for (int row = 0; row < std::ssize(rows); ++row) {
            const std::string& cell = side == Side::term ? rows[row].term : rows[row].translation;
            if (!cell.empty() && cell.size() <= 4 * limits::word_length) {
                for (const std::string& form : parse_entry(cell, language_tag).forms()) {
                    add(spellings_of(form, language_), row);
                }
            }
        }
    }

    std::optional<int> find(const std::string& stem, std::size_t strictness) const {
        const auto found = rows_.at(strictness).find(spellings_of(stem, language_).at(strictness));
        return found == rows_.at(strictness).end() ? std::nullopt : std::optional(found->second);
    }

private:
    void add(const Spellings& spellings, int row) {
        for (std::size_t strictness = 0; strictness < strictnesses; ++strictness) {
            int& known = rows_.at(strictness).try_emplace(spellings.at(strictness), row).first->second;
            known = known == row ? row : several;
        }
    }

    std::string language_;
    std::array<std::map<std::string, int>, strictnesses> rows_;
};

} // namespace

MediaSlot slot_of(Side side, Medium medium) {
    return media_slots.at((2 * static_cast<std::size_t>(side)) + static_cast<std::size_t>(medium));
}

bool has(const WordPair& pair, Medium medium) {
    return pair.*slot_of(Side::term, medium) || pair.*slot_of(Side::translation, medium);
}

bool is_media_id(std::string_view id) {
    constexpr std::size_t digits = 32;
    if (id.starts_with(built_in_prefix)) {
        const std::string_view name = id.substr(built_in_prefix.size());
        return !name.empty() && id.size() <= digits &&
               std::ranges::all_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    }
    return id.size() == digits && id.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::optional<std::string> built_in_picture(std::string_view id) {
    return id.starts_with(built_in_prefix) && is_media_id(id)
               ? std::optional<std::string>(id.substr(built_in_prefix.size()))
               : std::nullopt;
}

bool has_sound_media_ids(const WordPair& pair) {
    return std::ranges::all_of(media_slots,
                               [&](MediaSlot slot) { return !(pair.*slot) || is_media_id(*(pair.*slot)); }) &&
           !built_in_picture(pair.term_audio.value_or("")) && !built_in_picture(pair.translation_audio.value_or(""));
}

std::vector<std::string> uploaded_media(std::span<const WordPair> pairs) {
    std::vector<std::string> ids;
    for (const WordPair& pair : pairs) {
        for (const MediaSlot slot : media_slots) {
            if (const std::optional<std::string>& id = pair.*slot; id && !id->starts_with(built_in_prefix)) {
                ids.push_back(*id);
            }
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

void swap_sides(WordPair& pair) {
    std::swap(pair.term, pair.translation);
    std::swap(pair.term_image, pair.translation_image);
    std::swap(pair.term_audio, pair.translation_audio);
}

std::vector<NamedCell> cells_named_by(std::span<const std::string> file_names, std::span<const WordPair> rows,
                                      std::string_view from, std::string_view to) {
    // A name that both sides have is taken for the translation, which is the side that people record.
    const std::array sides{std::pair(Side::translation, RowsBySpelling(rows, Side::translation, to)),
                           std::pair(Side::term, RowsBySpelling(rows, Side::term, from))};
    const auto cell_of = [&](int file) -> std::optional<NamedCell> {
        const std::string& name = file_names[file];
        const std::string stem(text::first_of(name.substr(0, name.rfind('.')), limits::word_length));
        for (std::size_t strictness = 0; strictness < strictnesses; ++strictness) {
            const std::array found{sides[0].second.find(stem, strictness), sides[1].second.find(stem, strictness)};
            if (const int row = found[0].value_or(found[1].value_or(0)); found[0] || found[1]) {
                const bool is_clear = row != RowsBySpelling::several && found[1].value_or(row) == row;
                return is_clear ? std::optional(NamedCell{file, row, sides.at(found[0] ? 0 : 1).first}) : std::nullopt;
            }
        }
        return std::nullopt;
    };
    std::vector<NamedCell> cells;
    for (int file = 0; file < std::ssize(file_names); ++file) {
        if (const std::optional<NamedCell> cell = cell_of(file)) {
            cells.push_back(*cell);
        }
    }
    return cells;
}

} // namespace pairlez
