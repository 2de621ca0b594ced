#include "server/app/study/sitting_planner.hpp"

#include "common/base/limits.hpp"

namespace pairlez::app {
namespace {

/// `place` is the word's among `count`.
StepKind kind_of_step(StudyMode mode, std::optional<proto::AnswerStyle> style, std::size_t place, std::size_t count) {
    if (mode == StudyMode::cards) {
        return StepKind::card;
    }
    if (style) {
        return style == proto::AnswerStyle::choice ? StepKind::choose : StepKind::type;
    }
    // A test's choices come last, since they would give away words that are yet to be typed.
    const bool is_chosen = mode == StudyMode::listen || (mode == StudyMode::test && 2 * place >= count);
    return is_chosen ? StepKind::choose : StepKind::type;
}

} // namespace

Task<SharedDeck> SittingPlanner::usual_deck() {
    constexpr int most_tried = 5;
    if (SharedDeck chosen = co_await sources_.readable(user_, learner_.set)) {
        co_return chosen;
    }
    const std::vector<SetId> used =
        co_await context_.storage.report([&](Tables& tables) { return tables.used_sets.used(user_.id, most_tried); });
    for (const SetId& set : used) {
        const std::optional id(set);
        if (SharedDeck deck = co_await sources_.readable(user_, id)) {
            co_return deck;
        }
    }
    co_return nullptr;
}

int SittingPlanner::new_words_left() const {
    return std::max(learner_.new_per_day - learner_.last_day.seen_from(time_.day()).new_words, 0);
}

Task<rules::Sitting> SittingPlanner::plan(const proto::StudyStart& request, const SharedDeck& deck) {
    constexpr int usual_size = 20;
    const StudyMode mode = request.mode.value_or(StudyMode::today);
    std::vector<Pick> picks;
    if (mode == StudyMode::today || mode == StudyMode::learn) {
        picks = co_await due_and_new(request, deck);
    } else {
        picks = co_await context_.storage.report([&](Tables& tables) {
            return mode == StudyMode::practice
                       ? named(tables, deck.get(), request.words.value_or(std::vector<std::string>()))
                       : round_the_set(tables, *deck, mode, request.size.value_or(usual_size));
        });
    }
    rules::Sitting sitting{new_id(context_.random), mode, deck ? std::optional(deck->set().id) : std::nullopt};
    const StudyDirection direction = request.direction.value_or(learner_.direction);
    std::vector<rules::SittingWord> unstudied;
    for (const Pick& pick : picks) {
        const bool is_reversed =
            direction == StudyDirection::from_learnt || (direction == StudyDirection::mixed && random_() % 2 == 0);
        rules::SittingWord word{pick.word.id(), pick.word.language, pick.word.set, is_reversed};
        if (pick.is_new) {
            unstudied.push_back(std::move(word));
        } else {
            sitting.add(std::move(word), kind_of_step(mode, request.style, sitting.words.size(), picks.size()));
        }
    }
    sitting.add_new(unstudied, random_);
    co_return sitting;
}

Task<std::vector<SittingPlanner::Pick>> SittingPlanner::due_and_new(const proto::StudyStart& request,
                                                                    const SharedDeck& deck) {
    std::vector<Pick> picks = co_await context_.storage.report([&](Tables& tables) {
        std::vector<Pick> due;
        for (KnownWord& word : request.mode == StudyMode::learn
                                   ? words_due_in(*deck, tables, user_.id, time_.now, due_words_in_a_sitting)
                                   : words_due(tables, user_.id, std::nullopt, time_.now, due_words_in_a_sitting)) {
            // One that was only missed in a game has never been taught.
            const bool is_new = tables.words.memory_of(user_.id, word.id(), time_.now).stage == WordStage::unstudied;
            due.push_back({std::move(word), is_new});
        }
        std::ranges::shuffle(due, random_);
        return due;
    });
    // New words wait until a backlog has been cleared.
    const int wanted = request.size.value_or(std::ssize(picks) < due_words_in_a_sitting ? new_words_left() : 0);
    const int room = limits::words_in_a_sitting - static_cast<int>(picks.size());
    if (deck) {
        std::vector<KnownWord> unstudied = co_await sources_.unstudied(user_.id, *deck, std::min(wanted, room));
        for (KnownWord& word : unstudied) {
            picks.push_back({std::move(word), true});
        }
    }
    co_return picks;
}

std::vector<SittingPlanner::Pick> SittingPlanner::round_the_set(Tables& tables, const rules::Deck& deck, StudyMode mode,
                                                                int size) {
    const rules::History history = tables.words.history(user_.id, time_.now);
    // What is due comes first, and then what was asked longest ago, so that sittings in a row reach every word.
    std::vector<std::tuple<bool, Millis, int>> order;
    for (int pair = 0; pair < deck.set().size; ++pair) {
        const rules::WordId id = deck.ids()[pair];
        const rules::WordMemory& memory = memory_in(history, id);
        if (!memory.is_set_aside && deck.find(id) == pair) {
            order.emplace_back(!memory.is_due(time_.now),
                               std::max(memory.reviewed_at, memory.studied_at.value_or(Millis{0})), pair);
        }
    }
    if (mode == StudyMode::test) {
        std::ranges::shuffle(order, random_);
    } else {
        std::ranges::sort(order);
    }
    order.resize(std::min<std::size_t>(order.size(), size));
    std::ranges::shuffle(order, random_);
    std::vector<Pick> picks;
    picks.reserve(order.size());
    for (const auto& [is_resting, asked_at, pair] : order) {
        picks.push_back({word_in(deck, pair)});
    }
    return picks;
}

std::vector<SittingPlanner::Pick> SittingPlanner::named(Tables& tables, const rules::Deck* deck,
                                                        const std::vector<std::string>& ids) const {
    std::vector<Pick> picks;
    std::set<rules::WordId> taken;
    for (const std::string& text : ids) {
        const auto [id, language] = id_from(text);
        const std::optional<int> pair = deck != nullptr ? deck->find(id) : std::nullopt;
        std::optional<KnownWord> word = pair ? word_in(*deck, *pair) : tables.words.find(user_.id, id, language);
        if (word && taken.insert(id).second) {
            const bool is_new = pair && tables.words.memory_of(user_.id, id, time_.now).stage == WordStage::unstudied;
            picks.push_back({std::move(*word), is_new});
        }
    }
    return picks;
}

const rules::WordMemory& memory_in(const rules::History& history, rules::WordId word) {
    static const rules::WordMemory blank;
    const auto found = std::ranges::lower_bound(history, word, {}, &rules::WordMemory::word);
    return found != history.end() && found->word == word ? *found : blank;
}

std::optional<proto::GameOffer> game_offer(const rules::Deck& deck, int words) {
    constexpr int fewest_worth_playing = 6;
    constexpr int most_for_a_short_game = 12;
    const int pairs = std::min(std::clamp(words, fewest_worth_playing, most_for_a_short_game), deck.graph().capacity());
    return pairs >= limits::fewest_pairs ? std::optional(proto::GameOffer{deck.set().id, pairs}) : std::nullopt;
}

} // namespace pairlez::app
