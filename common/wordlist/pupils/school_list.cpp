#include "common/wordlist/pupils/school_list.hpp"

#include "common/base/text.hpp"
#include "common/wordlist/pupils/class_list.hpp"
#include "common/wordlist/pupils/name_columns.hpp"
#include "common/wordlist/pupils/name_text.hpp"
#include "common/wordlist/support/strings.hpp"

#include <map>

namespace pairlez::wordlist {
namespace {

struct SchoolColumns {
    NameColumns teacher;
    std::size_t school_class = 0;
    NameColumns pupil;
};

std::optional<SchoolColumns> school_columns_of(Row header, ImportJob& job) {
    std::map<SchoolLabel, NameColumns> headed;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        if (const SchoolLabel label = school_label_of(header.cells[column]); label != SchoolLabel::none) {
            headed[label].push_back(column);
            header.cells[column].clear();
        }
    }
    NameColumns teacher = headed[SchoolLabel::teacher];
    std::ranges::copy(headed[SchoolLabel::teachers_surname], std::back_inserter(teacher));
    if (teacher.empty() || headed[SchoolLabel::school_class].empty()) {
        return std::nullopt;
    }
    return SchoolColumns{teacher, headed[SchoolLabel::school_class].front(), columns_headed_as_names(header, job)};
}

std::string whole_name(const Row& row, const NameColumns& columns) {
    std::string name;
    for (const std::size_t column : columns) {
        name += ' ' + name_in(row.cell(column));
    }
    return text::clean(single_spaced(name));
}

class SchoolReader {
public:
    explicit SchoolReader(ImportJob& job) : job_(job) {}

    /// False if the sheet has no headings.
    bool read(const std::vector<Row>& rows) {
        std::optional<SchoolColumns> columns;
        const Row* header = nullptr;
        teacher_.clear();
        class_.clear();
        for (const Row& row : rows) {
            if (header == nullptr) {
                columns = school_columns_of(row, job_);
            }
            if (header == nullptr && columns) {
                header = &row;
                if (columns->pupil.empty() && row.filled() > columns->teacher.size() + 1) {
                    job_.doubt(msg::doubt_school_without_pupils);
                }
            } else if (!columns || row.cells == header->cells) {
                job_.skip(row, columns ? msg::skipped_header : msg::skipped_above_header);
            } else {
                take(row, *columns);
            }
        }
        return header != nullptr;
    }

    SchoolList list;

private:
    void take(const Row& row, const SchoolColumns& columns) {
        const std::string teacher = whole_name(row, columns.teacher);
        const std::string named_class = text::clean(single_spaced(row.cell(columns.school_class)));
        const std::string pupil = whole_name(row, columns.pupil);
        if (is_count_of_pupils(pupil) || is_count_of_pupils(teacher) || (teacher + named_class + pupil).empty()) {
            job_.skip(row, msg::skipped_no_name);
            return;
        }
        if (!teacher.empty() && text::key(teacher) != text::key(teacher_)) {
            teacher_ = teacher;
            class_.clear();
            if (teachers_.emplace(text::key(teacher), teacher).second) {
                list.teachers.push_back(teacher);
            }
        }
        class_ = named_class.empty() ? class_ : named_class;
        if (teacher_.empty() || (class_.empty() && !pupil.empty())) {
            throw Refusal(msg::school_row_unplaced(row.line));
        }
        if (!class_.empty()) {
            const auto [place, is_new] =
                classes_.try_emplace({text::key(teacher_), text::key(class_)}, list.classes.size());
            if (is_new) {
                list.classes.push_back({teachers_.at(text::key(teacher_)), class_});
            }
            if (!pupil.empty()) {
                list.classes[place->second].pupils.push_back(pupil);
            }
        }
    }

    ImportJob& job_;
    std::string teacher_; ///< These two are the latest that the sheet has named.
    std::string class_;
    std::map<std::string, std::string> teachers_; ///< As each was first spelt.
    std::map<std::pair<std::string, std::string>, std::size_t> classes_;
};

} // namespace

SchoolList school_in(CellTables tables, ImportJob& job) {
    SchoolReader reader(job);
    bool has_headings = false;
    for (CellTable& table : tables) {
        if (!table.rows.empty() && std::ranges::all_of(table.rows, [](const Row& row) { return row.filled() == 1; })) {
            split_class_lines(table, job);
        }
        has_headings = reader.read(table.rows) || has_headings;
    }
    if (!has_headings) {
        throw Refusal(msg::school_needs_header);
    }
    if (reader.list.teachers.empty()) {
        throw Refusal(msg::file_has_no_names);
    }
    reader.list.skipped = std::move(job.reading.skipped);
    reader.list.doubts = std::move(job.reading.doubts);
    return std::move(reader.list);
}

} // namespace pairlez::wordlist
