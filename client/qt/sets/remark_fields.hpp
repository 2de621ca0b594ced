#pragma once

#include "client/qt/sets/word_model.hpp"

#include <QCoreApplication>
#include <QLineEdit>

namespace pairlez::qt {

/// The example and the note of one row of the grid.
class RemarkFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RemarkFields)

public:
    explicit RemarkFields(WordModel& words);

    void show_row(int row);

    /// Puts what is being typed into the draft.
    void finish_typing();
    bool is_typing() const;

private:
    struct Field {
        std::optional<std::string> WordPair::* remark;
        QLineEdit* line = new QLineEdit;
    };

    void hideEvent(QHideEvent* /*event*/) override { finish_typing(); }

    WordModel& words_;
    int row_ = -1;
    std::array<Field, 2> fields_{{{&WordPair::example}, {&WordPair::note}}};
};

} // namespace pairlez::qt
