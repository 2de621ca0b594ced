#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Fits text into a terminal's columns. Whatever comes out is harmless.
namespace pairlez::terminal {

using Rows = std::vector<std::vector<std::string>>;

int width_of(std::string_view words);

/// Ends in an ellipsis if anything was cut.
std::string shortened(std::string_view words, int columns);

/// Exactly that wide.
std::string centred(std::string_view words, int columns);

/// One line or more, broken at spaces where there are any.
std::vector<std::string> wrapped(std::string_view words, int columns);

/// An aligned table, whose widest cells are shortened until it fits.
std::string table_of(Rows rows, int columns);

/// The items in as many columns as fit, to be read downwards.
std::string in_columns(const std::vector<std::string>& items, int columns);

} // namespace pairlez::terminal
