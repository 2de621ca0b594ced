#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Unicode helpers over UTF-8. Text that is not valid UTF-8 normalises to nothing.
namespace pairlez::text {

std::string nfc(std::string_view text);

/// The form in which text is stored: NFC, without white space at either end.
std::string clean(std::string_view text);

/// The form in which text is compared: NFC, ignoring case and extra spaces, keeping accents.
std::string key(std::string_view text);

/// Without the accents of Latin, Greek and Cyrillic letters, or the vowel points of Hebrew and Arabic.
std::string without_accents(std::string_view text);

/// The number of code points.
std::size_t length(std::string_view text);

/// Whether the text has a control character or a line or paragraph separator.
bool has_control(std::string_view text);

/// Without anything that a terminal would obey: control characters, and overrides of the writing direction.
std::string harmless(std::string_view text);

/// The columns that harmless text takes on a terminal.
std::size_t width(std::string_view text);

/// The longest start of the text that fits in so many columns. Accents stay with their letters.
std::string_view start_within(std::string_view text, std::size_t columns);

/// Harmless lines, in columns that line up whatever the script.
std::string aligned(const std::vector<std::vector<std::string>>& rows);

/// For a Unicode code point.
bool is_space(std::int32_t point);

} // namespace pairlez::text
