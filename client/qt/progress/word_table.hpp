#pragma once

#include "client/qt/widgets/combo_box.hpp"
#include "client/qt/widgets/table.hpp"
#include "proto/scores.hpp"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>

namespace pairlez::qt {

/// Every word of a language with its success rate, to sort and to search.
class WordTable : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(WordTable)

public:
    /// `tool` goes at the end of the row above the table.
    explicit WordTable(QWidget* tool);

    void show_words(std::vector<proto::WordRow> words);

    /// All of them, whatever is being searched for, in the chosen order.
    std::vector<proto::WordRow> words() const;

private:
    enum class Column : std::uint8_t { term, translation, success, chances, matches, review };

    struct Entry {
        proto::WordRow word;
        QString term; ///< These two are without case or accents.
        QString translation;
    };

    void sort();
    void filter();
    static std::optional<double> number_in(Column column, const proto::WordRow& word);
    QStringList cells_of(const proto::WordRow& word) const;

    // The orders come in pairs, a pair for each column.
    Column sorted_column() const { return static_cast<Column>(order_->currentIndex() / 2); }
    bool descends() const { return order_->currentIndex() % 2 == 1; }

    QLineEdit* search_ = new QLineEdit;
    ComboBox* order_ = new ComboBox("order");
    QLabel* count_;
    Table* table_ = new Table("word_rates");
    std::vector<Entry> entries_;
    std::vector<const Entry*> sorted_;
    std::vector<const Entry*> found_;
};

} // namespace pairlez::qt
