#pragma once

#include "common/words/set_check.hpp"
#include <functional>

#include <QUndoStack>

#include <memory>

namespace pairlez::qt {

using Rows = std::vector<WordPair>;

/// Everything about a set that its owner can change, except the words.
struct SetDetails {
    std::string name;
    std::string from = "en";
    std::string to = "fr";
    std::string language = "fr";
    bool is_private = true;
    bool operator==(const SetDetails&) const = default;
};

SetDetails details_of(const SetSummary& set);

/// A set as the player is typing it, unfinished rows and all, with its history.
class Draft : public QObject {
    Q_OBJECT

public:
    /// `stored` is the set as a server last had it. The first edit of someone else's set makes a copy.
    Draft(SetDetails details, Rows rows, std::optional<WordSet> stored, bool is_mine);

    /// Destroying the undo stack emits a signal, which must not reach editors that are being destroyed too.
    ~Draft() override { history_.blockSignals(true); }

    const SetDetails& details() const { return details_; }
    const Rows& rows() const { return rows_; }
    QUndoStack& history() { return history_; }
    bool is_mine() const { return is_mine_; }

    /// A lent draft is someone else's set, whose rows are saved into that set.
    bool is_lent() const { return is_lent_; }
    void set_lent(bool is_lent);

    /// Editing the rows of a lendable draft asks for a loan, and not for a copy.
    bool is_lendable() const { return is_lendable_; }
    void set_lendable(bool is_lendable) { is_lendable_ = is_lendable; }

    /// Once two people edit it, changes made elsewhere are merged in, and no second version is made.
    bool is_joint() const { return is_agreed_ || is_lent_; }

    /// A lent draft is not sent until its owner has agreed.
    bool awaits_consent() const { return is_lent_ && !is_agreed_; }
    void note_agreement() { is_agreed_ = true; }

    /// Set by its editor. Rows must not move under a cell, a menu or a dialog that is open.
    std::function<bool()> is_being_typed_in;

    /// The review lags behind each change, so it may have marks for more or fewer rows than there are.
    const SetCheck& review() const { return review_; }
    bool is_reviewed() const { return is_reviewed_; }

    /// Empty until a new set has first been saved.
    const std::optional<WordSet>& stored() const { return stored_; }
    SetId id() const { return stored_ ? stored_->id : SetId(); }

    /// Whether the server has every row that can be stored.
    bool is_saved() const;

    /// The reason why the last save failed, if it did.
    const QString& problem() const { return problem_; }

    // These are the player's edits. Each is one step of the undo history.
    void set_rows(Rows rows);
    void set_details(const SetDetails& details);
    void swap_sides();

    /// Sorting makes no copy, because it is also a way to browse someone else's set.
    void sort_by(std::string WordPair::* side, Qt::SortOrder order);

    // These are called while saving.
    void set_stored(WordSet stored);
    void set_problem(const QString& problem);

    /// Replaces the rows with those of a newer revision, and clears the undo history.
    void replace_with(WordSet stored);

    /// The same, but it keeps what has been changed here.
    void merge_with(WordSet stored);

    /// Makes it a new, private set of the player's.
    void branch_off(const std::string& name);

Q_SIGNALS:
    /// The rows or the details have changed. `row` is the first changed row, or -1.
    void changed(int row);

    /// The review, the stored set or the problem has changed.
    void standing_changed();

    /// The receiver must call branch_off().
    void copy_needed();

    /// The receiver must call set_lent().
    void loan_needed();

    /// Before and after merge_with() moves the rows.
    void merging();
    void merged();

private:
    class Step;

    void make_mine();
    void record(const SetDetails& details, Rows rows);
    void note_change(int row);
    void start_review();

    SetDetails details_;
    Rows rows_;
    std::optional<WordSet> stored_;
    bool is_mine_;
    bool is_lent_ = false;
    bool is_lendable_ = false;
    bool is_agreed_ = false;
    QUndoStack history_;
    SetCheck review_;
    bool is_reviewed_ = false;
    bool is_reviewing_ = false;
    int changes_ = 0;
    QString problem_;
};

using SharedDraft = std::shared_ptr<Draft>;

} // namespace pairlez::qt
