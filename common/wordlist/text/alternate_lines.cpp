#include "common/base/message_ids.hpp"
#include "common/wordlist/support/header_labels.hpp"
#include "common/wordlist/support/strings.hpp"
#include "common/wordlist/text/lines.hpp"

namespace pairlez::wordlist {
namespace {

struct SideLine {
    int line = 0;
    std::string_view text;
};

/// Lines with no empty line or heading between them. Pairing starts afresh in each, which keeps a slip from spreading.
using Block = std::vector<SideLine>;

bool interrupts(std::string_view line) {
    return is_heading(line) || (line.size() >= 3 && line.find_first_not_of("-=_*") == std::string_view::npos);
}

std::vector<Block> blocks_of(Lines lines, std::string_view row_separator, ImportJob& job) {
    std::vector<Block> blocks(1);
    std::size_t sides = 0;
    while (!lines.rest.empty() && sides <= 2 * (most_rows + 1)) {
        const SideLine side{lines.number++, trimmed(take_until(lines.rest, row_separator))};
        job.tick(0, 1);
        const bool blank = is_blank(side.text);
        if ((blank || interrupts(side.text)) && !blocks.back().empty()) {
            blocks.emplace_back();
        }
        if (!blank) {
            blocks.back().push_back(side);
            ++sides;
        }
        if (interrupts(side.text)) {
            blocks.emplace_back();
        }
    }
    std::erase_if(blocks, [](const Block& block) { return block.empty(); });
    if (blocks.size() < sides) {
        return blocks;
    }
    Block double_spaced;
    std::vector<Block> headings;
    for (const Block& block : blocks) {
        if (interrupts(block[0].text)) {
            headings.push_back(block);
        } else {
            double_spaced.push_back(block[0]);
        }
    }
    headings.push_back(std::move(double_spaced));
    return headings;
}

bool looks_like_title(std::string_view line) {
    return line.ends_with(':') || has_title_word(line) || has_digit(line);
}

} // namespace

CellTable read_alternating(Lines lines, std::string_view row_separator, ImportJob& job) {
    CellTable table{.markup = Markup::markdown};
    const auto leave_out = [&](const SideLine& side) {
        job.add(table, {.line = side.line, .cells = {std::string(side.text)}, .fault = msg::skipped_odd_line});
    };
    for (const Block& block : blocks_of(lines, row_separator, job)) {
        const bool odd = block.size() % 2 == 1;
        if (odd && block.size() > 1 && table.doubts.empty()) {
            table.doubts.push_back(msg::doubt_odd_lines(block.front().line, block.back().line));
        }
        std::size_t at = 0;
        if (odd && looks_like_title(block[0].text)) {
            leave_out(block[at++]);
        }
        for (; at + 1 < block.size(); at += 2) {
            std::string_view translation = block[at + 1].text;
            const bool led_in =
                translation.starts_with(": ") || translation.starts_with("= ") || translation.starts_with("- ");
            translation.remove_prefix(led_in ? 2 : 0);
            job.add(table, {.line = block[at].line, .cells = {std::string(block[at].text), std::string(translation)}});
        }
        if (at < block.size()) {
            leave_out(block[at]);
        }
    }
    return table;
}

} // namespace pairlez::wordlist
