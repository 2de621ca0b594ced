#include "server/app/classes/lesson_planning.hpp"

#include "common/base/limits.hpp"
#include "server/app/access/set_access.hpp"
#include "server/app/lessons/lessons.hpp"
#include "server/rules/word_choice.hpp"

namespace pairlez::app {
namespace {

proto::WeakWords weakest_in(const rules::Deck& deck, const std::map<rules::WordId, ClassTally>& tallies) {
    proto::WeakWords weak;
    const WordSet& set = deck.set();
    for (const auto& [id, sum] : tallies) {
        const std::optional<int> pair = deck.find(id);
        if (const auto hardness = rules::hardness_of(sum.chances, sum.recalls, sum.answers, sum.wrong_answers);
            pair && hardness) {
            weak.words.push_back({.term = set.pairs[*pair].term,
                                  .translation = set.pairs[*pair].translation,
                                  .language = set.language,
                                  .matches = sum.matches,
                                  .chances = sum.chances,
                                  .recalls = sum.recalls,
                                  .from = set.from,
                                  .to = set.to,
                                  .answers = sum.answers,
                                  .wrong_answers = sum.wrong_answers,
                                  .hardness = hardness});
        }
    }
    std::ranges::stable_sort(weak.words, std::greater(), &proto::WordRow::hardness);
    weak.words.resize(std::min<std::size_t>(weak.words.size(), limits::words_of_a_lesson));
    return weak;
}

} // namespace

Handled<proto::ClassWeakest> LessonPlanning::handle(Caller caller, proto::ClassWeakest request) {
    const SharedDeck deck = co_await decks_.load(request.set);
    if (!deck || !may_read(caller.user, deck->set())) {
        co_return no_such_set();
    }
    co_return co_await context_.storage.report([&](Tables& tables) -> Result<proto::WeakWords> {
        if (const auto own = tables.classes.find(request.class_); !own || own->teacher != caller.user.id) {
            return no_such_class();
        }
        return weakest_in(*deck, tables.classes.tallies(request.class_, deck->set().language));
    });
}

Handled<proto::ClassPlan> LessonPlanning::handle(Caller caller, proto::ClassPlan request) {
    const SharedDeck deck = co_await decks_.load(request.set);
    if (!deck || !may_read(caller.user, deck->set())) {
        co_return no_such_set();
    }
    const Result<std::vector<int>> pairs = checked_choice(*deck, request.words, 0, limits::words_of_a_lesson);
    if (!pairs) {
        co_return pairs.error();
    }
    const proto::NextLesson next{request.set, rules::part_of(*deck, *pairs).pairs};
    co_return co_await context_.storage.write([&](Tables& tables) -> Result<proto::Done> {
        if (const auto own = tables.classes.find(request.class_); !own || own->teacher != caller.user.id) {
            return no_such_class();
        }
        tables.classes.plan(request.class_, next);
        return proto::Done{};
    });
}

} // namespace pairlez::app
