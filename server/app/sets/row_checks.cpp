#include "server/app/sets/row_checks.hpp"

#include "common/base/limits.hpp"
#include "common/base/text.hpp"
#include "common/words/entry.hpp"

namespace pairlez::app {
namespace {

bool has_control(const WordPair& pair) {
    return text::has_control(pair.term + pair.translation + pair.note.value_or("") + pair.example.value_or(""));
}

/// A tag that is still being typed counts as no language.
std::string_view if_known(const std::string& language) {
    return is_language_tag(language) ? language : std::string_view();
}

std::vector<std::string> forms_of(const std::string& cell, const std::string& language) {
    const bool can_be_stored = text::length(cell) <= limits::word_length && !text::has_control(cell);
    const std::string clean = can_be_stored ? text::clean(cell) : "";
    return clean.empty() ? std::vector<std::string>() : parse_entry(clean, if_known(language)).forms();
}

} // namespace

Handled<proto::SetsCheck> RowChecks::handle(Caller /*caller*/, proto::SetsCheck request) {
    co_return co_await context_.workers.run([&]() -> Result<proto::CheckedRows> {
        if (request.pairs.size() > limits::rows_checked || std::ranges::any_of(request.pairs, has_control)) {
            return Error(ErrorCode::bad_request, msg::too_many_rows(limits::rows_checked), "pairs");
        }
        const SetCheck check = check_rows(request.pairs, if_known(request.from), if_known(request.to));
        proto::CheckedRows rows{.capacity = check.capacity};
        for (int row = 0; const RowMark& mark : check.marks) {
            if (mark.fault != RowFault::none) {
                rows.marks.push_back({row, mark.fault, mark.other_row});
            }
            ++row;
        }
        return rows;
    });
}

Handled<proto::SetsMatchFiles> RowChecks::handle(Caller /*caller*/, proto::SetsMatchFiles request) {
    co_return co_await context_.workers.run([&]() -> Result<proto::NamedCells> {
        if (request.pairs.size() > limits::rows_checked || std::ranges::any_of(request.pairs, has_control)) {
            return Error(ErrorCode::bad_request, msg::too_many_rows(limits::rows_checked), "pairs");
        }
        if (request.files.size() > limits::media_files_in_a_set) {
            return Error(ErrorCode::bad_request, msg::too_many_media(limits::media_files_in_a_set), "files");
        }
        return proto::NamedCells{
            cells_named_by(request.files, request.pairs, if_known(request.from), if_known(request.to))};
    });
}

Handled<proto::SetsAccepted> RowChecks::handle(Caller /*caller*/, proto::SetsAccepted request) {
    co_return co_await context_.workers.run([&] {
        return proto::AcceptedForms{forms_of(request.term, request.from), forms_of(request.translation, request.to)};
    });
}

} // namespace pairlez::app
