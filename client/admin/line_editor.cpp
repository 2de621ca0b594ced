#include "client/admin/line_editor.hpp"

#include "client/admin/completion.hpp"
#include "client/admin/keyboard.hpp"
#include "common/base/text.hpp"
#include "common/platform/terminal.hpp"

#include <algorithm>
#include <iostream>

namespace pairlez::admin {
namespace {

/// The words are sorted, so whatever the first and last share is shared by all.
std::string shared_start(const std::vector<std::string>& words) {
    const std::string& first = words.front();
    std::string shared(first.begin(), std::ranges::mismatch(first, words.back()).in1);
    while (text::has_control(shared)) {
        shared.pop_back(); // The cut fell inside a UTF-8 character.
    }
    return shared;
}

std::string in_columns(const std::vector<std::string>& words, std::size_t columns) {
    constexpr std::size_t most = 100;
    const std::size_t widest = text::width(std::ranges::max(words, {}, &text::width));
    const std::size_t across = std::max<std::size_t>(1, columns / (widest + 2));
    std::vector<std::vector<std::string>> rows;
    for (std::size_t index = 0; index < std::min(words.size(), most); ++index) {
        rows.resize((index / across) + 1);
        rows.back().push_back(words[index]);
    }
    return text::aligned(rows) + (words.size() > most ? "and " + std::to_string(words.size() - most) + " more\n" : "");
}

} // namespace

LineEditor::LineEditor(Console& console) : console_(console), history_file_(console.folder().path / "admin-history") {
    HistEvent event{};
    history(history_.get(), &event, H_SETSIZE, 500);
    history(history_.get(), &event, H_SETUNIQUE, 1);
    history(history_.get(), &event, H_LOAD, history_file_.c_str());

    EditLine* editor = editor_.get();
    el_set(editor, EL_CLIENTDATA, this);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_PROMPT, +[](EditLine*) { return "pairlez> "; });
    el_set(editor, EL_HIST, history, history_.get());
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", &on_tab); // The narrow form leaks both names.
    // The last four are what people expect from their shell.
    for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                      {"^R", "em-inc-search-prev"},
                                      {"^W", "ed-delete-prev-word"},
                                      {"^U", "vi-kill-line-prev"},
                                      {"\\e[3~", "ed-delete-next-char"}}) {
        el_set(editor, EL_BIND, key, action, nullptr);
    }
    el_source(editor, nullptr);
}

std::optional<std::string> LineEditor::read() {
    std::cout.flush();
    platform::Interrupts::take();
    el_set(editor_.get(), EL_PREP_TERM, 1); // Before the prompt shows, or a quick key would be echoed twice.
    int size = 0;
    const char* typed = el_gets(editor_.get(), &size);
    if (platform::Interrupts::take()) {
        std::cout << "^C\n";
        return "";
    }
    if (typed == nullptr) {
        return std::nullopt;
    }
    std::string line(typed, std::string_view(typed).find_last_not_of('\n') + 1);
    if (!text::clean(line).empty()) {
        HistEvent event{};
        history(history_.get(), &event, H_ENTER, line.c_str());
        history(history_.get(), &event, H_SAVE, history_file_.c_str());
    }
    return line;
}

unsigned char LineEditor::on_tab(EditLine* editor, int /*key*/) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return static_cast<LineEditor*>(self)->complete();
}

unsigned char LineEditor::complete() {
    const LineInfo* info = el_line(editor_.get());
    const std::string line(info->buffer, info->cursor);
    SplitLine split = split_line(line);
    std::string start;
    if (split.last_start < line.size()) {
        start = split.words.back();
        split.words.pop_back();
    }
    const std::vector<std::string> found = completions(console_, split.words, start);
    if (found.empty()) {
        return CC_ERROR;
    }
    const std::string shared = shared_start(found);
    if (found.size() > 1 && shared.size() <= start.size()) {
        int columns = 80;
        el_get(editor_.get(), EL_GETTC, "co", &columns, nullptr);
        std::cout << '\n' << in_columns(found, columns) << std::flush;
        return CC_REDISPLAY;
    }
    el_deletestr(editor_.get(), static_cast<int>(text::length(line.substr(split.last_start))));
    el_insertstr(editor_.get(), (escaped(shared) + (found.size() == 1 && !shared.ends_with('/') ? " " : "")).c_str());
    return CC_REFRESH;
}

std::unique_ptr<LineReader> make_line_reader(Console& console) {
    return std::make_unique<LineEditor>(console);
}

} // namespace pairlez::admin
