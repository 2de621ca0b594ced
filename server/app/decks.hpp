#pragma once

#include "server/app/context.hpp"
#include "server/rules/board_generator.hpp"

#include <map>

namespace pairlez::app {

using SharedDeck = std::shared_ptr<const rules::Deck>;

/// Keeps one deck in memory for each set that some room uses.
class Decks {
public:
    explicit Decks(const Context& context) : context_(context) {}

    /// The set as it is now; null if there is none.
    Task<SharedDeck> load(const SetId& id);

    /// The same without waiting, for start-up.
    SharedDeck load_now(Tables& tables, const SetId& id);

    /// Call when a set has changed or gone.
    void forget(const SetId& id);

private:
    SharedDeck cached(const SetId& id) const;
    SharedDeck cache(const SetId& id, const SharedDeck& deck);

    const Context& context_;
    std::map<SetId, std::weak_ptr<const rules::Deck>> decks_;
    std::uint64_t changes_ = 0;
};

} // namespace pairlez::app
