#include "client/qt/sets/remark_fields.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/limits.hpp"

namespace pairlez::qt {

RemarkFields::RemarkFields(WordModel& words) : words_(words) {
    const auto make = [this](QLineEdit* line, const char* name, const QString& caption) {
        line->setObjectName(name);
        line->setProperty("role", "small");
        line->setPlaceholderText(caption);
        line->setAccessibleName(caption);
        line->setToolTip(tr("Shown when studying, and never on a card."));
        line->setMaxLength(limits::note_length);
        connect(line, &QLineEdit::editingFinished, this, &RemarkFields::finish_typing);
        return line;
    };
    setLayout(ui::row({{make(fields_[0].line, "example", tr("Example sentence")), 3},
                       {make(fields_[1].line, "remark", tr("Note")), 2}},
                      6));
}

void RemarkFields::show_row(int row) {
    if (row != row_) {
        finish_typing();
    }
    row_ = row;
    const WordPair& pair = words_.row_at(row);
    setEnabled(pair != WordPair());
    for (const auto& [remark, line] : fields_) {
        if (const QString text = qs((pair.*remark).value_or("")); !line->isModified() && line->text() != text) {
            line->setText(text);
            line->setCursorPosition(0);
        }
    }
}

bool RemarkFields::is_typing() const {
    return std::ranges::any_of(fields_, [](const Field& field) { return field.line->isModified(); });
}

void RemarkFields::finish_typing() {
    for (const auto& [remark, line] : fields_) {
        if (line->isModified() && words_.draft()) {
            line->setModified(false);
            words_.set_remark(row_, remark, line->text());
        }
    }
}

} // namespace pairlez::qt
