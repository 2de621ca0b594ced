#include "server/app/rooms/deck_cache.hpp"

#include "common/base/limits.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {
namespace {

struct SetToLoad {
    SetToLoad(Tables& tables, const SetId& id) : set(tables.sets.find(id)), is_vetted(tables.sets.is_vetted(id)) {}

    std::optional<WordSet> set;
    bool is_vetted;
};

SharedDeck deck_of(SetToLoad loaded) {
    return loaded.set ? std::make_shared<const rules::Deck>(std::move(*loaded.set), loaded.is_vetted) : nullptr;
}

} // namespace

Task<SharedDeck> DeckCache::load(const SetId& id) {
    if (SharedDeck deck = cached(id)) {
        co_return deck;
    }
    const Gates::Pass pass = co_await loading_.enter(id.text());
    SharedDeck deck = cached(id);
    // It gives up on the very latest, so that an owner who keeps changing a set keeps nobody waiting.
    constexpr int most_tries = 2;
    for (int tries = deck ? most_tries : 0; tries < most_tries; ++tries) {
        unchanged_since_read_.insert(id);
        auto set = co_await context_.storage.report([&](Tables& tables) { return SetToLoad(tables, id); });
        deck = co_await context_.workers.run([&] { return deck_of(std::move(set)); });
        if (unchanged_since_read_.erase(id) > 0) {
            cache(deck);
            break;
        }
    }
    co_return deck;
}

SharedDeck DeckCache::load_now(Tables& tables, const SetId& id) {
    SharedDeck deck = cached(id);
    if (!deck) {
        deck = deck_of(SetToLoad(tables, id));
        cache(deck);
    }
    return deck;
}

void DeckCache::forget(const SetId& id) {
    unchanged_since_read_.erase(id);
    if (const auto place = places_.extract(id)) {
        bytes_ -= (*place.mapped())->bytes();
        by_last_use_.erase(place.mapped());
    }
}

SharedDeck DeckCache::cached(const SetId& id) {
    const auto found = places_.find(id);
    if (found == places_.end()) {
        return nullptr;
    }
    by_last_use_.splice(by_last_use_.begin(), by_last_use_, found->second);
    return by_last_use_.front();
}

void DeckCache::cache(const SharedDeck& deck) {
    if (!deck) {
        return;
    }
    places_[deck->set().id] = by_last_use_.insert(by_last_use_.begin(), deck);
    bytes_ += deck->bytes();
    while (bytes_ > limits::bytes_of_decks) {
        const SetId oldest = by_last_use_.back()->set().id;
        forget(oldest);
    }
}

rules::SharedFacts facts_of(const SharedDeck& deck) {
    return deck ? deck->facts() : nullptr;
}

} // namespace pairlez::app
