#include "server/app/study/sitting_presenter.hpp"

#include "server/app/study/sitting_planner.hpp"

namespace pairlez::app {
namespace {

Side side_asked_for(const KnownWord& known, const rules::SittingWord& word) {
    return word.is_reversed ? opposite(learnt_side(known)) : learnt_side(known);
}

proto::StudyStep step_of(const rules::Sitting& sitting, const WordToAsk& asked) {
    const rules::SittingStep& current = sitting.steps.front();
    proto::StudyStep step{sitting.steps_done, current.kind,        id_text(asked.word.id(), asked.word.language),
                          asked.prompt(),     asked.answer().lang, current.is_retry};
    if (sitting.mode == StudyMode::listen || current.kind == StepKind::meet) {
        step.heard = asked.face(learnt_side(asked.word));
    }
    if (current.kind == StepKind::meet) {
        step.prompt = asked.face(opposite(asked.asked_for));
    }
    if (current.kind == StepKind::choose) {
        // The same after a reload, or reloading would show which choice stays.
        std::mt19937_64 random(rules::stable_hash(sitting.id) ^ sitting.steps_done);
        step.choices = asked.question({}, random).choices;
    } else if (current.kind != StepKind::type) {
        step.answer = asked.answer();
        if (const WordPair* pair = asked.pair_in_deck()) {
            step.note = pair->note;
            step.example = pair->example;
        }
    }
    return step;
}

std::vector<proto::StudiedWord> results_of(const rules::Sitting& sitting, Tables& tables, const UserId& user) {
    std::vector<proto::StudiedWord> results;
    for (const rules::SittingWord& word : sitting.words) {
        if (const std::optional<KnownWord> known = tables.words.find(user, word.id, word.language);
            known && word.mark) {
            const Side side = side_asked_for(*known, word);
            results.push_back({id_text(word.id, word.language), known->spoken_face(opposite(side)),
                               known->spoken_face(side), *word.mark, word.given});
        }
    }
    return results;
}

} // namespace

Task<std::optional<WordToAsk>> SittingPresenter::as_it_is_now(const User& user, const rules::SittingWord& word) {
    const SharedDeck deck = co_await sources_.readable(user, word.set);
    const Millis now = context_.calendar.now();
    std::optional<WordToAsk> asked = co_await context_.storage.report([&](Tables& tables) -> std::optional<WordToAsk> {
        const std::optional<int> pair = deck ? deck->find(word.id) : std::nullopt;
        std::optional<KnownWord> known =
            pair ? word_in(*deck, *pair) : tables.words.find(user.id, word.id, word.language);
        if (!known || tables.words.memory_of(user.id, word.id, now).is_set_aside) {
            return std::nullopt;
        }
        known->language = word.language;
        return WordToAsk(tables, user.id, *known, side_asked_for(*known, word));
    });
    if (asked) {
        *asked = co_await sources_.with_deck(user, std::move(*asked));
    }
    co_return asked;
}

Task<std::optional<WordToAsk>> SittingPresenter::current_word(const User& user, rules::Sitting& sitting) {
    while (!sitting.steps.empty()) {
        std::optional<WordToAsk> asked = co_await as_it_is_now(user, sitting.current_word());
        if (asked) {
            co_return asked;
        }
        sitting.drop_current_word();
    }
    co_return std::nullopt;
}

Task<proto::StudyTurn> SittingPresenter::turn_of(const User& user, rules::Sitting& sitting) {
    const std::optional<WordToAsk> asked = co_await current_word(user, sitting);
    proto::SittingView view{sitting.id,         sitting.mode,
                            sitting.set,        static_cast<int>(sitting.words.size()),
                            sitting.steps_done, static_cast<int>(sitting.steps.size())};
    if (asked) {
        view.step = co_await context_.workers.run([&] { return step_of(sitting, *asked); });
    } else {
        view.results =
            co_await context_.storage.report([&](Tables& tables) { return results_of(sitting, tables, user.id); });
        view.percent = sitting.mode == StudyMode::test ? std::optional(sitting.percent()) : std::nullopt;
        view.game = co_await game_after(user, sitting);
    }
    co_return proto::StudyTurn{std::move(view), std::nullopt};
}

/// With the set that gave the sitting most of its words.
Task<std::optional<proto::GameOffer>> SittingPresenter::game_after(const User& user, const rules::Sitting& sitting) {
    std::optional<SetId> set = sitting.set;
    std::ptrdiff_t most = 0;
    for (const rules::SittingWord& word : sitting.words) {
        if (const auto count = std::ranges::count(sitting.words, word.set, &rules::SittingWord::set);
            word.set && count > most) {
            set = word.set;
            most = count;
        }
    }
    const SharedDeck deck = co_await sources_.readable(user, set);
    co_return deck ? game_offer(*deck, static_cast<int>(most)) : std::nullopt;
}

} // namespace pairlez::app
