#include "server/app/recall/word_sources.hpp"

namespace pairlez::app {

Task<SharedDeck> WordSources::readable(const User& user, const std::optional<SetId>& set) {
    if (!set) {
        co_return nullptr;
    }
    const SharedDeck deck = co_await decks_.load(*set);
    co_return deck&& readers_.may_read(user, deck->set()) ? deck : nullptr;
}

Task<SharedDeck> WordSources::use(const User& user, const SetId& set) {
    const std::optional id(set);
    const SharedDeck deck = co_await readable(user, id);
    if (deck) {
        co_await context_.storage.write_play([&](Tables& tables) { tables.used_sets.note_use(user.id, set); });
    }
    co_return deck;
}

Task<WordToAsk> WordSources::with_deck(const User& user, WordToAsk asked) {
    const SetId id = asked.word.set.value_or(SetId());
    if (id == SetId()) {
        co_return asked;
    }
    const SharedDeck deck = co_await decks_.load(id);
    asked.may_show_deck = deck && readers_.may_read(user, deck->set());
    asked.may_show_media = asked.may_show_deck && (deck->suits_a_class() || !readers_.is_in_a_class(user));
    asked.has_left_its_set = !deck || !deck->find(asked.word.id());
    // A private set that no longer has the pair has been rewritten since the user met it, and they may not learn how.
    asked.deck = asked.may_show_deck || !asked.has_left_its_set ? deck : nullptr;
    co_return asked;
}

Task<std::vector<KnownWord>> WordSources::unstudied(const UserId& user, const rules::Deck& deck, int most) {
    const Millis now = context_.calendar.now();
    const SetSummary& set = deck.set();
    std::vector<KnownWord> words;
    const auto [noted, first] = co_await context_.storage.report([&](Tables& tables) {
        words.clear();
        const int start = tables.used_sets.first_unstudied(user, set);
        int found = start;
        for (int pair = start; pair < set.size && std::ssize(words) < most; ++pair) {
            const rules::WordMemory memory = tables.words.memory_of(user, deck.ids()[pair], now);
            // Where both sides have one language, two pairs can be one word.
            if (memory.stage == WordStage::unstudied && !memory.is_queued && !memory.is_set_aside &&
                deck.find(memory.word) == pair) {
                words.push_back(word_in(deck, pair));
            }
            found = words.empty() ? pair + 1 : found;
        }
        return std::pair{start, found};
    });
    if (first != noted) {
        context_.storage.write_unawaited(
            [user, set, pair = first](Tables& tables) { tables.used_sets.set_first_unstudied(user, set, pair); });
    }
    co_return words;
}

std::vector<KnownWord> words_due(Tables& tables, const UserId& user, const std::optional<std::string>& language,
                                 Millis now, int most) {
    std::vector<KnownWord> words;
    tables.words.visit_due(user, language, now, [&](rules::WordId id) {
        words.push_back(tables.words.find(user, id, language).value());
        return std::ssize(words) < most;
    });
    return words;
}

std::vector<KnownWord> words_due_in(const rules::Deck& deck, Tables& tables, const UserId& user, Millis now, int most) {
    std::vector<KnownWord> words;
    tables.words.visit_due(user, std::nullopt, now, [&](rules::WordId id) {
        if (const std::optional<int> pair = deck.find(id)) {
            words.push_back(word_in(deck, *pair));
        }
        return std::ssize(words) < most;
    });
    return words;
}

} // namespace pairlez::app
