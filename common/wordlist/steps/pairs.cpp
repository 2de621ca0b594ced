#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "common/wordlist/steps/steps.hpp"
#include "common/wordlist/steps/survey.hpp"
#include "common/wordlist/support/cell_text.hpp"
#include "common/wordlist/support/strings.hpp"
#include "common/words/pair_collector.hpp"

namespace pairlez::wordlist {
namespace {

std::optional<Message> fault_in_side(FixedMessage name, std::string_view side, Markup markup) {
    if (side.empty()) {
        return msg::text_missing(name);
    }
    if (markup != Markup::verbatim && is_cloze(side)) {
        return msg::skipped_cloze;
    }
    if (text::length(side) > limits::word_length) {
        return msg::text_too_long(name, limits::word_length);
    }
    if (text::has_control(side)) {
        return msg::side_has_control(name);
    }
    if (markup != Markup::verbatim && contains(side, replacement_character)) {
        return msg::side_damaged(name);
    }
    return std::nullopt;
}

/// UTF-8 that was once read as Windows-1252, and saved like that.
bool is_garbled(std::string_view side) {
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"Ã©", "Ã¨", "Ã§", "Ã¼", "Ã¶", "Ã¤", "Ã±", "Ã²", "Ã¹", "Ã³", "â€"},
        [&](std::string_view sign) { return contains(side, sign); });
}

std::optional<Message> why_not_kept(const PairCollector::Verdict& verdict) {
    switch (verdict.fate) {
    case PairCollector::Fate::repeat:
        return msg::skipped_repeat(verdict.first_row);
    case PairCollector::Fate::too_many:
        return msg::skipped_too_many(limits::set_pairs);
    case PairCollector::Fate::too_large:
        return msg::skipped_too_large(limits::set_bytes / limits::mib);
    case PairCollector::Fate::kept:
        break;
    }
    return std::nullopt;
}

bool has_date(const Row& row, const Field& field) {
    return !row.date_columns.empty() && std::ranges::any_of(field.columns_in(row), [&](std::size_t column) {
        return is_among(column, row.date_columns);
    });
}

/// A list may start again below another, beside one that goes on.
bool repeats_header(const Row& row, const PairFields& fields, const CellTable& table) {
    const auto repeats = [&](std::size_t column) {
        return column < table.column_names.size() && !is_blank(row.cell(column)) &&
               row.cell(column) == table.column_names[column];
    };
    return repeats(fields.term.column) && repeats(fields.translation.column);
}

std::optional<Message> fault_in_pair(const WordPair& pair, const Row& row, const PairFields& fields, Markup markup) {
    if (has_date(row, fields.term) || has_date(row, fields.translation)) {
        return msg::skipped_date;
    }
    if (pair.term.empty() != pair.translation.empty() && (pair.term.empty() ? fields.term : fields.translation).quiz) {
        return msg::skipped_no_answer;
    }
    const auto fault = fault_in_side(msg::the_term, pair.term, markup);
    return fault ? fault : fault_in_side(msg::the_translation, pair.translation, markup);
}

/// "Un {{c1::uovo::food}} sodo" becomes "Un uovo sodo".
std::string with_gaps_filled(std::string_view rest) {
    std::string sentence;
    while (is_cloze(rest)) {
        sentence += take_until(rest, "{{c");
        std::string_view gap = take_until(rest, "}}");
        take_until(gap, "::");
        sentence += take_until(gap, "::");
    }
    return text::clean(sentence.append(rest));
}

/// A note or an example. One that a set could not hold is left out, and its pair is kept.
std::optional<std::string> remark_in(const Row& row, std::optional<std::size_t> column, Markup markup) {
    if (!column || is_among(*column, row.date_columns)) {
        return std::nullopt;
    }
    std::string words = cell_text(row.cell(*column), markup);
    if (markup != Markup::verbatim && is_cloze(words)) {
        words = with_gaps_filled(words);
    }
    const bool is_sound = text::length(words) <= limits::note_length && !text::has_control(words) &&
                          (markup == Markup::verbatim || !contains(words, replacement_character));
    return is_sound && !words.empty() ? std::optional(std::move(words)) : std::nullopt;
}

/// A skipped line shows only the cells of its own list.
Row part_of(const Row& row, ColumnRange range) {
    const auto at = [&](std::size_t column) {
        return row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(column, row.cells.size()));
    };
    return {.line = row.line, .cells = {at(range.first), at(range.end)}};
}

/// Takes the pairs of a table's lists, one row at a time.
class PairTaker {
public:
    PairTaker(const CellTable& table, ImportJob& job) : table_(table), job_(job), collector_(job.reading.pairs) {}

    void take(const Row& row, const ListPlan& list) {
        const PairFields& fields = list.fields_of(row);
        const Markup markup = table_.markup;
        WordPair pair{fields.term.text_in(row, markup), fields.translation.text_in(row, markup),
                      remark_in(row, fields.note, markup), remark_in(row, fields.example, markup)};
        if (!garbled_ && markup != Markup::verbatim && (is_garbled(pair.term) || is_garbled(pair.translation))) {
            garbled_ = true;
            job_.doubt(msg::doubt_garbled(row.line));
        }
        auto fault = fault_in_pair(pair, row, fields, markup);
        if (!fault && !job_.packed.entries.empty()) {
            take_note_media(pair, row, fields, table_, job_);
        }
        if (!fault) {
            fault = why_not_kept(collector_.offer(std::move(pair), row.line));
        }
        if (fault) {
            job_.skip(part_of(row, list.range), std::move(*fault));
        }
    }

private:
    const CellTable& table_;
    ImportJob& job_;
    PairCollector collector_;
    bool garbled_ = false;
};

} // namespace

void collect_pairs(const CellTable& table, const ListPlans& lists, ImportJob& job) {
    for (const Row& row : table.rows) {
        job.tick(0, 1);
        if (!row.fault.empty()) {
            job.skip(row, row.fault);
        }
    }
    PairTaker taker(table, job);
    const bool several = lists.size() > 1;
    std::size_t done = 0;
    std::size_t looked_at = 0;
    for (const ListPlan& list : lists) {
        for (const Row& row : table.rows) {
            job.tick(done++, lists.size() * table.rows.size());
            if (!row.fault.empty() || (several && list.range.filled_in(row) == 0)) {
                continue;
            }
            if (++looked_at > most_rows) {
                job.skip(part_of(row, list.range), msg::skipped_rest);
                return;
            }
            if (several && repeats_header(row, list.fields_of(row), table)) {
                job.skip(part_of(row, list.range), msg::skipped_header);
            } else {
                taker.take(row, list);
            }
        }
    }
}

} // namespace pairlez::wordlist
