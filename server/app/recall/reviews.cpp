#include "server/app/recall/reviews.hpp"

#include "server/app/recall/answering.hpp"

namespace pairlez::app {
namespace {

constexpr int days_ahead = 14;

Result<WordToAsk> word_of_game(Tables& tables, const UserId& user, const GameId& game, rules::WordId id) {
    const Result<std::vector<KnownWord>> words = words_of_game(tables, user, game);
    if (!words) {
        return words.error();
    }
    const auto found = std::ranges::find(*words, id, &KnownWord::id);
    return found == words->end() ? Result<WordToAsk>(no_such_word())
                                 : WordToAsk(tables, user, *found, learnt_side(*found));
}

} // namespace

Handled<proto::ReviewDue> Reviews::handle(Caller caller, proto::ReviewDue /*request*/) {
    co_await follower_.follow(caller.user);
    const Millis now = context_.calendar.now();
    co_return co_await context_.storage.report([&](Tables& tables) {
        const rules::History history = tables.words.history(caller.user.id, now);
        std::map<std::string, proto::LanguageDue> languages;
        for (const auto& [word, language] : tables.words.languages(caller.user.id)) {
            proto::LanguageDue& count = languages[language];
            count.language = language;
            count.coming.resize(days_ahead);
            ++count.words;
            const auto memory = std::ranges::lower_bound(history, word, {}, &rules::WordMemory::word);
            if (memory == history.end() || memory->word != word || !(memory->due_at || memory->is_queued)) {
                continue;
            }
            if (const int days = memory->is_queued ? 0 : rules::days_until(memory->due_at.value_or(now), now);
                days <= days_ahead) {
                ++(days == 0 ? count.due : count.coming[days - 1]);
            }
        }
        proto::DueWords due;
        for (auto& [language, count] : languages) {
            due.languages.push_back(std::move(count));
        }
        return due;
    });
}

Handled<proto::ReviewStart> Reviews::handle(Caller caller, proto::ReviewStart request) {
    const auto paper = co_await examiner_.paper_of(caller.user.id, request.exercise);
    if (!paper) {
        co_return paper.error();
    }
    // A client from before exercises asks for its last game's words when a check is called.
    if (*paper && (request.exercise || !(request.set || (*paper)->is_finished()))) {
        co_return co_await examiner_.questions(caller.user, **paper);
    }
    const Words words = co_await words_to_check(caller.user, request);
    if (!words) {
        co_return words.error();
    }
    const auto skipped = std::clamp<std::ptrdiff_t>(request.game ? request.skip.value_or(0) : 0, 0, std::ssize(*words));
    const std::span rest = std::span(*words).subspan(skipped);
    std::vector<WordToAsk> to_ask = co_await context_.storage.report([&](Tables& tables) {
        std::vector<WordToAsk> found;
        for (const KnownWord& word : rest.first(std::min<std::size_t>(rest.size(), questions_in_a_check))) {
            found.emplace_back(tables, caller.user.id, word,
                               request.set && !request.game ? Side::translation : learnt_side(word));
        }
        return found;
    });
    for (WordToAsk& each : to_ask) {
        each = co_await sources_.with_deck(caller.user, std::move(each));
    }
    const std::uint64_t seed = context_.random();
    co_return co_await context_.workers.run([&] {
        std::mt19937_64 random(seed);
        proto::Questions check;
        for (const WordToAsk& each : to_ask) {
            check.questions.push_back(
                each.question(request.game ? std::span(*words) : std::span<const KnownWord>(), random));
        }
        if (rest.size() > to_ask.size()) {
            check.more = static_cast<int>(rest.size() - to_ask.size());
        }
        return check;
    });
}

Handled<proto::ReviewAnswer> Reviews::handle(Caller caller, proto::ReviewAnswer request) {
    const UserId& user = caller.user.id;
    const rules::WordId id = id_from(request.word).first;
    const auto paper = co_await examiner_.paper_of(user, request.exercise);
    if (!paper) {
        co_return paper.error();
    }
    // However it is sent, the first answer to a word of the check is the one that counts. It is never refused as too
    // many.
    const ExerciseWord* examined = *paper ? (*paper)->find(id) : nullptr;
    const bool counts = examined != nullptr && !(*paper)->answers.contains(examined->number);
    if (auto refusal = counts ? std::nullopt : allowances_.spend(Allowances::Kind::answers, caller.session)) {
        co_return *refusal;
    }
    const bool is_sent_again = examined != nullptr && request.game && !(*paper)->is_finished();
    if (*paper && (counts || is_sent_again || request.exercise)) {
        co_return co_await examiner_.take_answer(caller.user, **paper, request);
    }
    const Result<std::string> given = checked_answer(request.answer);
    const Result<LocalTime> time = local_time({request.utc_offset_min, request.time_zone}, context_.calendar.now());
    if (!given || !time) {
        co_return given ? time.error() : given.error();
    }
    const SharedDeck deck = co_await sources_.readable(caller.user, request.set);
    if (request.set && !deck) {
        co_return no_such_set();
    }
    Result<WordToAsk> found = co_await context_.storage.report([&](Tables& tables) {
        return request.game ? word_of_game(tables, user, *request.game, id)
                            : word_named(request.word, deck.get(), tables, user);
    });
    if (!found) {
        co_return found.error();
    }
    const WordToAsk asked = co_await sources_.with_deck(caller.user, std::move(*found));
    Answering answering = co_await context_.storage.report(
        [&](Tables& tables) { return Answering(tables, user, asked, *time, AnswerSource::review); });
    const std::string review = new_id(context_.random);
    const proto::Marked reply = co_await context_.workers.run([&] {
        answering.mark(request.style, *given);
        answering.log(review);
        return answering.reply();
    });
    co_await context_.storage.write([&](Tables& tables) { answering.store(tables); });
    co_return reply;
}

Task<Reviews::Words> Reviews::game_words_to_check(const User& user, const GameId& game) {
    Words words =
        co_await context_.storage.report([&](Tables& tables) { return words_of_game(tables, user.id, game); });
    if (!words || words->empty()) {
        co_return words;
    }
    if (const SharedDeck deck = co_await sources_.readable(user, words->front().set)) {
        std::erase_if(*words, [&](const KnownWord& word) { return !deck->find(word.id()); });
    }
    co_return words;
}

Task<Reviews::Words> Reviews::set_words_to_check(const User& user, const SetId& set) {
    const SharedDeck deck = co_await sources_.use(user, set);
    if (!deck) {
        co_return no_such_set();
    }
    co_await follower_.follow(user);
    const Millis now = context_.calendar.now();
    std::vector<KnownWord> words = co_await context_.storage.report(
        [&](Tables& tables) { return words_due_in(*deck, tables, user.id, now, questions_in_a_check); });
    std::vector<KnownWord> unstudied =
        co_await sources_.unstudied(user.id, *deck, questions_in_a_check - static_cast<int>(words.size()));
    std::ranges::move(unstudied, std::back_inserter(words));
    co_return words;
}

Task<Reviews::Words> Reviews::words_to_check(const User& user, const proto::ReviewStart& request) {
    if (request.set && !request.game) {
        co_return co_await set_words_to_check(user, *request.set);
    }
    co_await follower_.follow(user);
    if (request.game) {
        co_return co_await game_words_to_check(user, *request.game);
    }
    const Millis now = context_.calendar.now();
    co_return co_await context_.storage.report(
        [&](Tables& tables) { return words_due(tables, user.id, request.language, now, questions_in_a_check); });
}

} // namespace pairlez::app
