#pragma once

#include "common/base/millis.hpp"
#include "common/words/study.hpp"
#include "server/rules/word_id.hpp"

#include <optional>
#include <span>
#include <vector>

namespace pairlez::rules {

class Deck;

/// What is remembered of a word that a player has met.
struct WordMemory {
    WordId word{};
    std::optional<Millis> missed_at;  ///< If they have missed it, and not recalled it since.
    std::optional<Millis> due_at;     ///< If it has been in a recall check, and is still asked.
    std::optional<Millis> studied_at; ///< If they have answered it in a sitting, and not had it in a game since.
    Millis reviewed_at{};
    WordStage stage = WordStage::unstudied;
    bool is_queued = false;    ///< Missed in a game, and not answered since.
    bool is_set_aside = false; ///< Suspended, or removed from the player's sets.

    bool is_due(Millis now) const { return is_queued || (due_at && *due_at <= now); }
};

using History = std::vector<WordMemory>;

/// What the players' histories say about a deck. Both hold indexes of its pairs.
struct Focus {
    std::vector<int> first;  ///< Those just studied, missed and due, in that order, from each player in turn.
    std::vector<bool> known; ///< Whether every player has met the pair. Empty without focus.
};

Focus focus_on(const Deck& deck, std::span<const History> players, Millis now);

} // namespace pairlez::rules
