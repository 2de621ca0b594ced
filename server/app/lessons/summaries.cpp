#include "server/app/lessons/summaries.hpp"

#include "server/app/ports/tables.hpp"

namespace pairlez::app {
namespace {

/// One pupil's words. The last thing that they did with a word decides which list it is in.
class Takings {
public:
    void note(const KnownWord& word, bool is_learnt) {
        const auto [entry, is_new] = places_.emplace(word.id(), words_.size());
        if (is_new) {
            words_.emplace_back(lesson_word(word), is_learnt);
        }
        words_[entry->second].second = is_learnt;
    }

    proto::LessonSummary finished() {
        constexpr std::size_t most_listed = 100;
        for (auto& [word, is_learnt] : words_) {
            if (auto& list = is_learnt ? summary.learnt : summary.to_practise; list.size() < most_listed) {
                list.push_back(std::move(word));
            }
        }
        return std::move(summary);
    }

    proto::LessonSummary summary;

private:
    std::vector<std::pair<proto::LessonWord, bool>> words_;
    std::map<rules::WordId, std::size_t> places_;
};

void note_game(Takings& takings, const SavedGame& saved, Seat seat) {
    const auto words =
        rules::words_looked_back_on(rules::Game(saved.start.setup, saved.start.board), saved.moves, seat);
    for (const rules::WordTally& word : *words) {
        if (word.tally.chances > 0) {
            takings.note({word.term, word.translation, saved.start.set.value().language}, word.tally.misses() == 0);
        }
    }
}

void note_check(std::map<UserId, Takings>& all, Tables& tables, const ExerciseRecord& check, Millis now) {
    const std::vector<ExerciseWord> words = tables.exercises.words(check);
    for (auto& [pupil, takings] : all) {
        const std::map<int, FirstAnswer> answers = tables.marks.answers(check.key, pupil);
        for (const auto& [number, word] : words) {
            if (answers.contains(number)) {
                takings.note(word, answers.at(number).mark == Mark::right);
            }
        }
        if (const auto done = tables.marks.work(check.key, pupil)) {
            takings.summary.checks.push_back({check, work_on(check, done, now)});
        }
    }
}

} // namespace

std::map<UserId, proto::LessonSummary> summaries_of(Tables& tables, const std::string& lesson,
                                                    const std::vector<UserId>& pupils, Millis now) {
    std::map<UserId, Takings> all;
    for (const UserId& pupil : pupils) {
        all.try_emplace(pupil);
    }
    const std::vector<ExerciseRecord> checks = tables.exercises.checks_of(lesson);
    auto next_check = checks.begin();
    const auto note_checks_before = [&](Millis time) {
        for (; next_check != checks.end() && next_check->created_at < time; ++next_check) {
            note_check(all, tables, *next_check, now);
        }
    };
    for (const LessonGame& game : tables.lessons.games(lesson)) {
        const std::optional<SavedGame> saved = game.is_over ? tables.games.find(game.id) : std::nullopt;
        note_checks_before(saved ? saved->start.at : Millis::min());
        for (Seat seat = 0; seat < 2 && saved; ++seat) {
            if (const auto own = all.find(game.users.at(seat)); own != all.end()) {
                ++own->second.summary.games;
                own->second.summary.points += game.scores.at(seat);
                note_game(own->second, *saved, seat);
            }
        }
    }
    note_checks_before(Millis::max());
    std::map<UserId, proto::LessonSummary> summaries;
    for (auto& [pupil, takings] : all) {
        summaries.emplace(pupil, takings.finished());
    }
    return summaries;
}

std::vector<int> most_dealt(Tables& tables, const std::string& lesson, const rules::Deck& deck) {
    constexpr std::size_t most_games_read = 100;
    const std::vector<LessonGame> games = tables.lessons.games(lesson);
    std::map<int, int> deals;
    for (const LessonGame& game : std::span(games).last(std::min(games.size(), most_games_read))) {
        const std::optional<SavedGame> saved = tables.games.find(game.id);
        for (const rules::WordTally& word : rules::words_on(saved ? saved->start.board : rules::Board())) {
            if (const std::optional<int> pair = deck.find(rules::word_id(word.term, word.translation))) {
                ++deals[*pair];
            }
        }
    }
    std::vector<int> pairs;
    std::ranges::transform(deals, std::back_inserter(pairs), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(pairs, std::greater(), [&](int pair) { return deals.at(pair); });
    return pairs;
}

} // namespace pairlez::app
