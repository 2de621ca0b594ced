#pragma once

#include "client/admin/console.hpp"
#include "proto/json_writer.hpp"

#include <algorithm>

namespace pairlez::admin {

template <class Value>
proto::Json json_of(const Value& value) {
    return proto::Json::parse(proto::JsonWriter::text_of(value));
}

using Cells = std::vector<std::string>;
using Table = std::vector<Cells>;

/// One line of plain ASCII, so that no name in it can steer a terminal.
void print_json(const proto::Json& json);
void print_table(const Table& table);

/// Rows as JSON, or as a table of their `cells`, or as a sentence if there are none.
template <class Row, class CellsOf>
void print_rows(const Console& console, const std::vector<Row>& rows, const Cells& heading, CellsOf cells,
                const std::string& if_empty) {
    if (console.settings.json) {
        print_json(json_of(rows));
    } else if (rows.empty()) {
        console.report(if_empty);
    } else {
        Table table{heading};
        std::ranges::transform(rows, std::back_inserter(table), cells);
        print_table(table);
    }
}

/// "2026-03-14 09:26", by this machine's clock.
std::string date_and_time(Millis unix_time);

/// "4:07", "1:04:07" or "3 days 1:04:07".
std::string clock_time(Millis time);

/// "1 game", "2 games".
std::string counted(std::size_t count, const std::string& noun);

/// "2 classes, 51 pupils and 1 set". Empty if there is nothing.
std::string listed(const proto::Belongings& all);

} // namespace pairlez::admin
