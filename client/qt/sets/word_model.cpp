#include "client/qt/sets/word_model.hpp"

#include "common/words/media.hpp"

#include "client/qt/base/accents.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/statistics.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/limits.hpp"
#include "common/base/text.hpp"

#include <QRegularExpression>

namespace pairlez::qt {
namespace {

std::string cell_text(QString typed) {
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    return text::clean(typed.replace(controls, " ").toStdString());
}

} // namespace

std::string WordPair::* WordModel::side_of(int column) {
    return column == term_column ? &WordPair::term : &WordPair::translation;
}

bool WordModel::has_note(RowFault fault) {
    using enum RowFault;
    return fault != none && fault != blank && fault != no_term && fault != no_translation;
}

void WordModel::show_draft(SharedDraft draft) {
    if (draft_) {
        draft_->disconnect(this);
    }
    draft_ = std::move(draft);
    if (draft_) {
        connect(draft_.get(), &Draft::standing_changed, this, &WordModel::repaint);
        connect(draft_.get(), &Draft::changed, this, [this](int row) {
            follow_draft();
            Q_EMIT draft_changed(row);
        });
    }
    follow_draft();
}

void WordModel::show_record(client::WordRecord record) {
    record_ = std::move(record);
    repaint();
}

const QModelIndexList& WordModel::search(const QString& text) {
    sought_ = without_accents(text.trimmed());
    found_.clear();
    for (int row = 0; row < row_count_ && !sought_.isEmpty(); ++row) {
        for (const int column : {term_column, translation_column}) {
            if (const QModelIndex cell = index(row, column); data(cell, is_found_role).toBool()) {
                found_ << cell;
            }
        }
    }
    repaint();
    return found_;
}

void WordModel::fill_column(int row, int column, const QStringList& cells) {
    Rows rows = draft_->rows();
    for (std::size_t next = row; const QString& cell : cells) {
        if (std::string text = cell_text(cell); next < rows.size() || !text.empty()) {
            rows.resize(std::max(rows.size(), next + 1));
            rows[next].*side_of(column) = std::move(text);
        }
        ++next;
    }
    draft_->set_rows(std::move(rows));
}

void WordModel::insert_rows(int row, const Rows& rows) {
    Rows all = draft_->rows();
    all.insert(all.begin() + std::clamp<std::ptrdiff_t>(row, 0, std::ssize(all)), rows.begin(), rows.end());
    draft_->set_rows(std::move(all));
}

void WordModel::set_remark(int row, std::optional<std::string> WordPair::* remark, const QString& typed) {
    Rows rows = draft_->rows();
    if (const std::string text = cell_text(typed); row >= 0 && row < std::ssize(rows)) {
        rows[row].*remark = text.empty() ? std::nullopt : std::optional(text);
        draft_->set_rows(std::move(rows));
    }
}

void WordModel::clear_cells(const QItemSelection& cells) {
    Rows kept;
    for (int row = 0; WordPair pair : draft_->rows()) {
        bool is_touched = false;
        for (const int column : {term_column, translation_column}) {
            if (cells.contains(index(row, column))) {
                (pair.*side_of(column)).clear();
                is_touched = true;
            }
        }
        if (!is_touched || !pair.term.empty() || !pair.translation.empty()) {
            kept.push_back(std::move(pair));
        }
        ++row;
    }
    draft_->set_rows(std::move(kept));
}

Qt::ItemFlags WordModel::flags(const QModelIndex& index) const {
    return index.column() >= note_column ? Qt::NoItemFlags
                                         : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
}

QVariant WordModel::data(const QModelIndex& index, int role) const {
    if (index.column() == rate_column) {
        return rate_at(index.row(), role);
    }
    const RowFault fault = mark_at(index.row()).fault;
    const bool is_note = index.column() == note_column;
    const std::string& word = row_at(index.row()).*side_of(index.column());
    const Side side = index.column() == term_column ? Side::term : Side::translation;
    const WordPair& with_media = row_at(is_note ? -1 : index.row());
    const std::optional<std::string>& picture = with_media.*slot_of(side, Medium::picture);
    const std::optional<std::string>& recording = with_media.*slot_of(side, Medium::sound);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return is_note ? note_at(index.row(), false) : qs(word);
    case Qt::ToolTipRole:
        return ui::tool_tip(is_note ? note_at(index.row(), true) : qs(word));
    case Qt::AccessibleDescriptionRole:
        return Wording::facts({picture ? tr("with a picture") : "", recording ? tr("with a recording") : "",
                               hint_at(index), note_at(index.row(), true)});
    case picture_role:
        return qs(picture.value_or(""));
    case has_recording_role:
        return recording.has_value();
    case hint_role:
        return hint_at(index);
    case is_faulty_role:
        return is_note ? fault != RowFault::same_term && fault != RowFault::same_translation
                       : word.empty() && row_at(index.row()) != WordPair();
    case is_found_role:
        return !is_note && !sought_.isEmpty() && without_accents(qs(word)).contains(sought_, Qt::CaseInsensitive);
    default:
        return {};
    }
}

QVariant WordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignVCenter | (orientation == Qt::Vertical ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    if (role != Qt::DisplayRole || !draft_) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return section == row_count_ - 1 ? "+" : QString::number(section + 1);
    }
    if (section == rate_column) {
        return tr("Your recall");
    }
    const SetDetails& details = draft_->details();
    return section == note_column ? QString() : Wording::language(section == term_column ? details.from : details.to);
}

bool WordModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    fill_column(index.row(), index.column(), {value.toString()});
    return true;
}

/// As in a spreadsheet, the cursor keeps its place while the words move, so rows only ever come and go at the end.
void WordModel::follow_draft() {
    const int count = draft_ ? static_cast<int>(draft_->rows().size()) + 1 : 0;
    if (count > row_count_) {
        beginInsertRows({}, row_count_, count - 1);
        row_count_ = count;
        endInsertRows();
    } else if (count < row_count_) {
        beginRemoveRows({}, count, row_count_ - 1);
        row_count_ = count;
        endRemoveRows();
    }
    Q_EMIT headerDataChanged(Qt::Horizontal, term_column, translation_column);
    search(sought_);
}

void WordModel::repaint() {
    if (row_count_ > 0) {
        Q_EMIT dataChanged(index(0, term_column), index(row_count_ - 1, rate_column));
        Q_EMIT headerDataChanged(Qt::Vertical, 0, row_count_ - 1);
    }
}

const WordPair& WordModel::row_at(int row) const {
    static const WordPair blank;
    return draft_ && row >= 0 && row < std::ssize(draft_->rows()) ? draft_->rows()[row] : blank;
}

RowMark WordModel::mark_at(int row) const {
    const bool is_known = row_at(row) != WordPair() && row < std::ssize(draft_->review().marks);
    return is_known ? draft_->review().marks[row] : RowMark();
}

QVariant WordModel::rate_at(int row, int role) const {
    const client::Tally tally = draft_ && has_record()
                                    ? record_.find(row_at(row), draft_->details().from, draft_->details().to)
                                    : client::Tally();
    if (tally.chances == 0) {
        return {};
    }
    const std::optional<double> rate = tally.rate();
    switch (role) {
    case Qt::DisplayRole:
        return rate ? RateWording::rate(tally) : RateWording::count(tally);
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return Wording::facts({tr("%1 recalled").arg(RateWording::count(tally)), RateWording::rate(tally)});
    case rate_role:
        return rate ? QVariant(*rate) : QVariant();
    default:
        return {};
    }
}

QString WordModel::hint_at(const QModelIndex& index) const {
    const WordPair& pair = row_at(index.row());
    if (index.column() == note_column || !(pair.*side_of(index.column())).empty()) {
        return {};
    }
    if (pair != WordPair()) {
        return index.column() == term_column ? tr("Needs a word") : tr("Needs a translation");
    }
    return index.row() == row_count_ - 1 && index.column() == term_column ? tr("Add a word, or paste a list…") : "";
}

QString WordModel::note_at(int row, bool in_full) const {
    const auto [fault, other] = mark_at(row);
    switch (fault) {
    case RowFault::too_long:
        return in_full ? tr("A side can have %1 characters. This row is left out of games.").arg(limits::word_length)
                       : tr("Too long");
    case RowFault::repeat:
        return (in_full ? tr("Row %1 has this pair already, so it counts once.") : tr("Repeats row %1")).arg(other + 1);
    case RowFault::past_limit:
        return in_full ? tr("A set holds %L1 pairs and %2 MiB. Move this row to another set.")
                             .arg(limits::set_pairs)
                             .arg(limits::set_bytes / limits::mib)
                       : tr("The set is full");
    case RowFault::same_term:
    case RowFault::same_translation:
        return (in_full ? tr("This row shares a word, a picture or a sound with row %1. Both are played, but never on "
                             "the same board.")
                        : tr("Clashes with row %1"))
            .arg(other + 1);
    default:
        return {};
    }
}

} // namespace pairlez::qt
