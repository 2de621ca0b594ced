#include "common/wordlist/steps/steps.hpp"
#include "common/wordlist/support/strings.hpp"

namespace pairlez::wordlist {
namespace {

/// The first file of that kind that an Anki field names: <img src="cat.jpg">, or [sound:chat.mp3].
std::string file_named_in(std::string_view field, Medium medium) {
    take_until(field, medium == Medium::sound ? "[sound:" : "<img");
    std::string_view name = take_until(field, medium == Medium::sound ? "]" : ">");
    if (medium == Medium::picture) {
        take_until(name, "src=");
        const bool is_quoted = name.starts_with('"') || name.starts_with('\'');
        const std::string end(1, is_quoted ? name.front() : ' ');
        name.remove_prefix(is_quoted ? 1 : 0);
        name = take_until(name, end);
    }
    return text::nfc(replaced(clipped(name, limits::kib), "&amp;", "&"));
}

/// Whose the media in a field of their own are, by the field's name. Nobody's if they are a sentence's.
std::optional<Side> owner_of(std::size_t column, Medium medium, const Cells& names, const PairFields& fields) {
    const auto name_at = [&](std::size_t at) { return at < names.size() ? folded(names[at]) : std::string(); };
    const std::string name = name_at(column);
    for (const std::string_view other : {"sentence", "example", "phrase", "exemple", "frase", "esempio"}) {
        if (medium == Medium::sound && contains(name, other)) {
            return std::nullopt;
        }
    }
    for (const auto& [side, field] : {std::pair{Side::term, &fields.term}, {Side::translation, &fields.translation}}) {
        if (const std::string own = name_at(field->column); !own.empty() && contains(name, own)) {
            return side;
        }
    }
    // A note's first field is usually the foreign word. The sound says it, and the picture is its meaning.
    const Side first = fields.term.column < fields.translation.column ? Side::term : Side::translation;
    return medium == Medium::sound ? first : opposite(first);
}

} // namespace

void take_note_media(WordPair& pair, const Row& row, const PairFields& fields, const CellTable& table, ImportJob& job) {
    const auto take = [&](std::size_t column, Medium medium, Side side, std::array<bool, 2>& is_taken) {
        std::string name = file_named_in(row.cell(column), medium);
        name = job.packed.entries.contains(name) ? name : replaced(name, "%20", " ");
        if (!name.empty() && !std::exchange(is_taken.at(static_cast<std::size_t>(side)), true)) {
            pair.*slot_of(side, medium) = job.packed.take(name, medium, job);
        }
    };
    const Cells no_names;
    const Cells& names = row.note_type < table.note_types.size() ? table.note_types[row.note_type] : no_names;
    for (const Medium medium : {Medium::picture, Medium::sound}) {
        std::array<bool, 2> is_taken{};
        take(fields.term.column, medium, Side::term, is_taken);
        take(fields.translation.column, medium, Side::translation, is_taken);
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const bool is_a_side = column == fields.term.column || column == fields.translation.column;
            if (!is_a_side && !file_named_in(row.cell(column), medium).empty()) {
                if (const std::optional<Side> side = owner_of(column, medium, names, fields)) {
                    take(column, medium, *side, is_taken);
                }
            }
        }
    }
}

} // namespace pairlez::wordlist
