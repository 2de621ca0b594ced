#include "common/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace pairlez::text {
namespace {

using CodePoint = utf8proc_int32_t;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

std::string normalised(std::string_view text, int extra_options) {
    if (std::ranges::all_of(text, is_ascii)) { // Much text is, and utf8proc is slow.
        std::string same(text);
        if (extra_options == UTF8PROC_CASEFOLD) {
            std::ranges::transform(same, same.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
        }
        return same;
    }
    utf8proc_uint8_t* mapped = nullptr;
    const int form = extra_options == UTF8PROC_DECOMPOSE ? 0 : UTF8PROC_COMPOSE;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | form | extra_options);
    const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    return size < 0 ? std::string() : std::string(reinterpret_cast<const char*>(mapped), size);
}

/// Calls `visit(code_point, its_bytes)` for each code point. An invalid byte comes as code point -1.
template <class Visit>
void for_each_code_point(std::string_view text, Visit visit) {
    while (!text.empty()) {
        CodePoint point = *bytes_of(text);
        const auto size =
            is_ascii(text.front())
                ? 1
                : std::max<utf8proc_ssize_t>(1, utf8proc_iterate(bytes_of(text), std::ssize(text), &point));
        visit(point, text.substr(0, size));
        text.remove_prefix(size);
    }
}

bool is_line_separator(CodePoint point) {
    const auto category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

std::size_t columns_of(CodePoint point) {
    // Terminals give a column to the spacing vowels of Indic scripts, where utf8proc gives none.
    return point < 0 || utf8proc_category(point) == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(point);
}

/// Drops the white space at both ends, and passes each inner run of it through `between`.
template <class Between>
std::string respaced(std::string_view text, Between between) {
    std::string result;
    std::string spaces;
    for_each_code_point(text, [&](CodePoint point, std::string_view bytes) {
        if (is_space(point)) {
            spaces += bytes;
            return;
        }
        if (!spaces.empty() && !result.empty()) {
            result += between(spaces);
        }
        spaces.clear();
        result += bytes;
    });
    return result;
}

} // namespace

bool is_space(std::int32_t point) {
    if (point < 0x80) {
        return point == ' ' || (point >= '\t' && point <= '\r');
    }
    return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS || is_line_separator(point);
}

std::string nfc(std::string_view text) {
    return normalised(text, 0);
}

std::string clean(std::string_view text) {
    return respaced(nfc(text), [](std::string_view spaces) { return spaces; });
}

std::string key(std::string_view text) {
    return respaced(normalised(text, UTF8PROC_CASEFOLD), [](std::string_view) { return ' '; });
}

std::string without_accents(std::string_view text) {
    std::string bare;
    for_each_code_point(normalised(text, UTF8PROC_DECOMPOSE), [&](CodePoint point, std::string_view bytes) {
        // In later scripts such a mark makes another letter.
        const bool is_accent = point > 0 && point < 0x0700 && utf8proc_category(point) == UTF8PROC_CATEGORY_MN;
        bare += is_accent ? "" : bytes;
    });
    return nfc(bare);
}

std::size_t length(std::string_view text) {
    std::size_t count = 0;
    for_each_code_point(text, [&](CodePoint, std::string_view) { ++count; });
    return count;
}

bool has_control(std::string_view text) {
    bool found = false;
    for_each_code_point(text, [&](CodePoint point, std::string_view) {
        found = found || point < 0 || utf8proc_category(point) == UTF8PROC_CATEGORY_CC || is_line_separator(point);
    });
    return found;
}

std::string harmless(std::string_view text) {
    std::string result;
    for_each_code_point(text, [&](CodePoint point, std::string_view bytes) {
        const bool steers = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
        result += point < 0 || steers || utf8proc_category(point) == UTF8PROC_CATEGORY_CC ? "\uFFFD" : bytes;
    });
    return result;
}

std::size_t width(std::string_view text) {
    std::size_t columns = 0;
    for_each_code_point(text, [&](CodePoint point, std::string_view) { columns += columns_of(point); });
    return columns;
}

std::string_view start_within(std::string_view text, std::size_t columns) {
    std::size_t taken = 0;
    std::size_t size = 0;
    for_each_code_point(text, [&](CodePoint point, std::string_view bytes) {
        taken += columns_of(point);
        size += taken <= columns ? bytes.size() : 0;
    });
    return text.substr(0, size);
}

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
    constexpr std::size_t widest = 60; // One long cell should not push every other row off the screen.
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], std::min(widest, width(harmless(row[column]))));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = harmless(row[column]);
            text += cell;
            if (column + 1 < row.size()) {
                text.append(widths[column] - std::min(widths[column], width(cell)) + 2, ' ');
            }
        }
        text += '\n';
    }
    return text;
}

} // namespace pairlez::text
