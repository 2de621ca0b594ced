#pragma once

#include "common/words/media.hpp"
#include "common/words/set_check.hpp"
#include "proto/fields.hpp"

namespace pairlez::proto {

struct MarkedRow {
    int row = 0; ///< This and `other_row` count from 0.
    RowFault fault = RowFault::none;
    int other_row = 0;
};
BOOST_DESCRIBE_STRUCT(MarkedRow, (), (row, fault, other_row))

struct CheckedRows {
    std::vector<MarkedRow> marks; ///< Only for the rows that have a fault.
    int capacity = 0;
};
BOOST_DESCRIBE_STRUCT(CheckedRows, (), (marks, capacity))

/// What an editor shows about rows that are still being typed.
struct SetsCheck {
    static constexpr RequestType type{"sets.check", Access::players, Lane::slow};
    using Reply = CheckedRows;
    std::vector<WordPair> pairs;
    std::string from;
    std::string to;
};
BOOST_DESCRIBE_STRUCT(SetsCheck, (), (pairs, from, to))

struct AcceptedForms {
    std::vector<std::string> term;
    std::vector<std::string> translation;
};
BOOST_DESCRIBE_STRUCT(AcceptedForms, (), (term, translation))

struct SetsAccepted {
    static constexpr RequestType type{"sets.accepted", Access::players, Lane::slow};
    using Reply = AcceptedForms;
    std::string term;
    std::string translation;
    std::string from;
    std::string to;
};
BOOST_DESCRIBE_STRUCT(SetsAccepted, (), (term, translation, from, to))

struct NamedCells {
    std::vector<NamedCell> cells;
};
BOOST_DESCRIBE_STRUCT(NamedCells, (), (cells))

/// Which rows a folder's pictures and recordings are for.
struct SetsMatchFiles {
    static constexpr RequestType type{"sets.match_files", Access::players, Lane::slow};
    using Reply = NamedCells;
    std::vector<WordPair> pairs;
    std::string from;
    std::string to;
    std::vector<std::string> files; ///< Their names.
};
BOOST_DESCRIBE_STRUCT(SetsMatchFiles, (), (pairs, from, to, files))

struct MediaIds {
    std::vector<std::string> media;
};
BOOST_DESCRIBE_STRUCT(MediaIds, (), (media))

/// Which of them must be uploaded before a set can name them.
struct MediaMissing : MediaIds {
    static constexpr RequestType type{"media.missing", Access::players, Lane::slow};
    using Reply = MediaIds;
};
BOOST_DESCRIBE_STRUCT(MediaMissing, (MediaIds), ())

} // namespace pairlez::proto
