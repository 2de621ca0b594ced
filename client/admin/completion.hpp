#pragma once

#include "client/admin/console.hpp"

namespace pairlez::admin {

/// A line as a shell would split it, but that the text after "say" is taken as it stands.
struct SplitLine {
    std::vector<std::string> words;
    std::size_t last_start = 0; ///< Where the word at the line's end starts; the line's length after a space.
    bool is_in_quotes = false;
};
SplitLine split_line(std::string_view line);

/// The word as it must be typed.
std::string escaped(std::string_view word);

/// What `start` could go on to be, after those words: commands, options, users, games, sets or files.
std::vector<std::string> completions(Console& console, const std::vector<std::string>& before,
                                     const std::string& start);

} // namespace pairlez::admin
