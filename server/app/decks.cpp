#include "server/app/decks.hpp"

#include "server/app/tables.hpp"

namespace pairlez::app {
namespace {

SharedDeck deck_of(std::optional<WordSet> set) {
    return set ? std::make_shared<const rules::Deck>(std::move(*set)) : nullptr;
}

} // namespace

Task<SharedDeck> Decks::load(const SetId& id) {
    while (!cached(id)) {
        const std::uint64_t changes_before = changes_;
        auto set = co_await context_.storage.report([&](Tables& tables) { return tables.sets.find(id); });
        const SharedDeck deck = co_await context_.workers.run([&] { return deck_of(std::move(set)); });
        // A set that changed while it was loading would be cached out of date.
        if (changes_ == changes_before) {
            co_return cache(id, deck);
        }
    }
    co_return cached(id);
}

SharedDeck Decks::load_now(Tables& tables, const SetId& id) {
    const SharedDeck deck = cached(id);
    return deck ? deck : cache(id, deck_of(tables.sets.find(id)));
}

void Decks::forget(const SetId& id) {
    decks_.erase(id);
    ++changes_;
}

SharedDeck Decks::cached(const SetId& id) const {
    const auto found = decks_.find(id);
    return found == decks_.end() ? nullptr : found->second.lock();
}

SharedDeck Decks::cache(const SetId& id, const SharedDeck& deck) {
    std::erase_if(decks_, [](const auto& entry) { return entry.second.expired(); });
    return deck ? decks_.try_emplace(id, deck).first->second.lock() : nullptr;
}

} // namespace pairlez::app
