#pragma once

#include "common/words/word_set.hpp"

#include <vector>

namespace pairlez {

/// Joins two people's edits of `base`. The rows keep the order of `theirs`, so that both end with the same list. A row
/// that either has deleted goes, unless the other has changed its note or media. Two corrections of one row both stay.
std::vector<WordPair> merged_rows(const std::vector<WordPair>& base, const std::vector<WordPair>& mine,
                                  const std::vector<WordPair>& theirs);

} // namespace pairlez
