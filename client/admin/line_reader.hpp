#pragma once

#include "client/admin/console.hpp"

namespace pairlez::admin {

/// Reads commands at the prompt.
class LineReader {
public:
    virtual ~LineReader() = default;

    /// Empty after Ctrl-C, and nothing at the end of input.
    virtual std::optional<std::string> read() = 0;

    virtual bool completes_on_tab() const = 0;
};

std::unique_ptr<LineReader> make_line_reader(Console& console);

} // namespace pairlez::admin
