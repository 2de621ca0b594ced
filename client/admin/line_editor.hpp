#pragma once

#include "client/admin/line_reader.hpp"

#include <histedit.h>

namespace pairlez::admin {

/// Reads lines with editing, completion, and a history that is kept in the data folder.
class LineEditor final : public LineReader {
public:
    explicit LineEditor(Console& console);

    std::optional<std::string> read() override;
    bool completes_on_tab() const override { return true; }

private:
    static unsigned char on_tab(EditLine* editor, int key);
    unsigned char complete();

    Console& console_;
    std::filesystem::path history_file_;
    std::unique_ptr<History, decltype(&history_end)> history_{history_init(), &history_end};
    std::unique_ptr<EditLine, decltype(&el_end)> editor_{el_init("pairlez-admin", stdin, stdout, stderr), &el_end};
};

} // namespace pairlez::admin
