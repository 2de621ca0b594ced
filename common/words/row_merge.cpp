#include "common/words/row_merge.hpp"

#include <unordered_map>
#include <utility>

namespace pairlez {
namespace {

using RowsByKey = std::unordered_map<std::string, const WordPair*>;

RowsByKey rows_by_key(const std::vector<WordPair>& rows) {
    RowsByKey found;
    for (const WordPair& row : rows) {
        found.emplace(pair_key(row), &row);
    }
    return found;
}

bool has_just_so(const RowsByKey& rows, const std::string& key, const WordPair& row) {
    const auto found = rows.find(key);
    return found != rows.end() && *found->second == row;
}

} // namespace

std::vector<WordPair> merged_rows(const std::vector<WordPair>& base, const std::vector<WordPair>& mine,
                                  const std::vector<WordPair>& theirs) {
    const RowsByKey in_base = rows_by_key(base);
    const RowsByKey in_mine = rows_by_key(mine);
    const RowsByKey in_theirs = rows_by_key(theirs);

    // Each row that only I have stays before the shared row that follows it in my list.
    std::unordered_map<std::string, std::vector<WordPair>> mine_before;
    std::vector<WordPair> only_mine;
    for (const WordPair& row : mine) {
        const std::string key = pair_key(row);
        if (in_theirs.contains(key) && in_mine.at(key) == &row) {
            mine_before[key] = std::exchange(only_mine, {});
        } else if (!has_just_so(in_base, key, row)) {
            only_mine.push_back(row);
        }
    }

    std::vector<WordPair> merged;
    for (const WordPair& row : theirs) {
        const std::string key = pair_key(row);
        if (const auto own = in_mine.find(key); own != in_mine.end()) {
            merged.insert(merged.end(), mine_before[key].begin(), mine_before[key].end());
            merged.push_back(in_base.contains(key) && !has_just_so(in_base, key, *own->second) ? *own->second : row);
        } else if (!has_just_so(in_base, key, row)) {
            merged.push_back(row);
        }
    }
    merged.insert(merged.end(), only_mine.begin(), only_mine.end());
    return merged;
}

} // namespace pairlez
