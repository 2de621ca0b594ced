#include "client/admin/line_reader.hpp"
#include "common/platform/terminal.hpp"

#include <iostream>

namespace pairlez::admin {
namespace {

/// For Windows, which has no libedit, and whose console edits and recalls lines by itself.
class PlainLineReader final : public LineReader {
    std::optional<std::string> read() override {
        std::cout << "pairlez> " << std::flush;
        platform::Interrupts::take();
        if (std::string line; std::getline(std::cin, line)) {
            return line;
        }
        std::cin.clear();
        if (!platform::Interrupts::take()) {
            return std::nullopt;
        }
        std::cout << "^C\n";
        return "";
    }

    bool completes_on_tab() const override { return false; }
};

} // namespace

std::unique_ptr<LineReader> make_line_reader(Console& /*console*/) {
    return std::make_unique<PlainLineReader>();
}

} // namespace pairlez::admin
