#include "client/qt/library/draft.hpp"

#include "common/words/row_merge.hpp"

#include "common/words/media.hpp"

#include "client/qt/base/background.hpp"
#include "client/qt/base/wording.hpp"

#include <QCollator>

namespace pairlez::qt {

SetDetails details_of(const SetSummary& set) {
    return {set.name, set.from, set.to, set.language, set.private_};
}

/// Holds only the run of rows that differs, so a long history of a large set stays small.
class Draft::Step final : public QUndoCommand {
public:
    Step(Draft& draft, const SetDetails& details, Rows rows) : draft_(draft) {
        const Rows& old = draft.rows_;
        first_ = std::ranges::mismatch(old, rows).in1 - old.begin();
        const auto [old_end, new_end] =
            std::mismatch(old.rbegin(), old.rend() - first_, rows.rbegin(), rows.rend() - first_);
        count_ = old_end.base() - old.begin() - first_;
        other_rows_.assign(rows.begin() + first_, new_end.base());
        if (details != draft.details_) {
            other_details_ = details;
        }
    }

    void undo() override { redo(); }

    /// Swaps its contents with the draft's, so undo and redo are the same operation.
    void redo() override {
        Rows& rows = draft_.rows_;
        Rows taken(rows.begin() + first_, rows.begin() + first_ + count_);
        rows.insert(rows.erase(rows.begin() + first_, rows.begin() + first_ + count_), other_rows_.begin(),
                    other_rows_.end());
        count_ = std::ssize(other_rows_);
        other_rows_ = std::move(taken);
        if (other_details_) {
            std::swap(draft_.details_, *other_details_);
        }
        draft_.note_change(other_details_ ? -1 : static_cast<int>(first_));
    }

private:
    Draft& draft_;
    std::ptrdiff_t first_;
    std::ptrdiff_t count_;
    Rows other_rows_;
    std::optional<SetDetails> other_details_;
};

Draft::Draft(SetDetails details, Rows rows, std::optional<WordSet> stored, bool is_mine)
    : details_(std::move(details)), rows_(std::move(rows)), stored_(std::move(stored)), is_mine_(is_mine) {
    start_review();
}

bool Draft::is_saved() const {
    return (!is_mine_ && !is_lent_) ||
           (is_reviewed_ && stored_ && details_of(*stored_) == details_ && stored_->pairs == review_.pairs);
}

void Draft::set_lent(bool is_lent) {
    is_lent_ = is_lent;
    is_agreed_ = false;
    problem_.clear();
}

void Draft::set_rows(Rows rows) {
    if (rows == rows_) {
        return;
    }
    if (is_lendable_ && !is_mine_ && !is_lent_) {
        Q_EMIT loan_needed();
    }
    if (!is_lent_) {
        make_mine();
    }
    record(details_, std::move(rows));
}

void Draft::set_details(const SetDetails& details) {
    make_mine();
    record(details, rows_);
}

void Draft::swap_sides() {
    make_mine();
    SetDetails details = details_;
    std::swap(details.from, details.to);
    Rows rows = rows_;
    for (WordPair& row : rows) {
        pairlez::swap_sides(row);
    }
    record(details, std::move(rows));
}

void Draft::sort_by(std::string WordPair::* side, Qt::SortOrder order) {
    const QLocale locale(qs(side == &WordPair::term ? details_.from : details_.to));
    QCollator collator(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    collator.setNumericMode(true);
    std::vector<std::pair<QCollatorSortKey, const WordPair*>> keyed;
    keyed.reserve(rows_.size());
    for (const WordPair& row : rows_) {
        keyed.emplace_back(collator.sortKey(qs(row.*side)), &row);
    }
    std::ranges::stable_sort(keyed, [order](const auto& one, const auto& other) {
        return order == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    Rows sorted;
    std::ranges::transform(keyed, std::back_inserter(sorted), [](const auto& entry) { return *entry.second; });
    record(details_, std::move(sorted));
}

void Draft::set_stored(WordSet stored) {
    stored_ = std::move(stored);
    set_problem({});
}

void Draft::set_problem(const QString& problem) {
    problem_ = problem;
    Q_EMIT standing_changed();
}

void Draft::replace_with(WordSet stored) {
    history_.clear();
    details_ = details_of(stored);
    rows_ = stored.pairs;
    stored_ = std::move(stored);
    note_change(-1);
}

void Draft::merge_with(WordSet stored) {
    Q_EMIT merging();
    history_.clear();
    rows_ = merged_rows(stored_.value().pairs, rows_, stored.pairs);
    details_ = details_ == details_of(*stored_) ? details_of(stored) : details_;
    stored_ = std::move(stored);
    note_change(-1);
    Q_EMIT merged();
}

void Draft::branch_off(const std::string& name) {
    details_.name = name;
    details_.is_private = true;
    stored_.reset();
    is_mine_ = true;
    note_change(-1);
}

void Draft::make_mine() {
    if (!is_mine_) {
        Q_EMIT copy_needed();
    }
}

void Draft::record(const SetDetails& details, Rows rows) {
    if (details != details_ || rows != rows_) {
        history_.push(new Step(*this, details, std::move(rows)));
    }
}

void Draft::note_change(int row) {
    ++changes_;
    is_reviewed_ = false;
    start_review();
    Q_EMIT changed(row);
}

void Draft::start_review() {
    if (std::exchange(is_reviewing_, true)) {
        return;
    }
    in_background(
        this, [rows = rows_, details = details_] { return check_rows(rows, details.from, details.to); },
        [this, changes = changes_](SetCheck review) {
            is_reviewing_ = false;
            if (changes != changes_) {
                start_review();
                return;
            }
            review_ = std::move(review);
            is_reviewed_ = true;
            Q_EMIT standing_changed();
        });
}

} // namespace pairlez::qt
