#pragma once

#include "common/base/result.hpp"
#include "proto/fields.hpp"

#include <cstdint>
#include <limits>
#include <vector>

namespace pairlez::app {

/// Up to `limit` rows of a list whose rows have rising positions, starting past `after`.
struct Page {
    std::int64_t after = 0;
    int limit = 0;

    /// For a list that runs the other way, newest first.
    std::int64_t before() const { return after == 0 ? std::numeric_limits<std::int64_t>::max() : after; }
};

Result<Page> page_of(const proto::Paged& request);

/// The request's `limit`, or the default.
Result<int> row_limit(std::optional<int> asked, int by_default);

/// Collects one page.
template <class Row>
class Rows {
public:
    explicit Rows(Page page) : limit_(page.limit) {}

    /// False, without taking the row, once the page is full.
    bool add(std::int64_t position, Row row) {
        if (std::ssize(rows) == limit_) {
            next = std::to_string(last_);
            return false;
        }
        rows.push_back(std::move(row));
        last_ = position;
        return true;
    }

    /// For rows that are large: the page then takes at most that many more.
    void leave_room_for(int more) { limit_ = std::min(limit_, static_cast<int>(rows.size()) + more); }

    std::vector<Row> rows;
    std::optional<std::string> next;

private:
    int limit_;
    std::int64_t last_ = 0;
};

} // namespace pairlez::app
