#include "server/app/reviews.hpp"

#include "common/limits.hpp"
#include "common/text.hpp"
#include "server/app/questions.hpp"
#include "server/rules/marking.hpp"

#include <fmt/core.h>

namespace pairlez::app {
namespace {

constexpr std::size_t most_questions = 10;
constexpr int days_ahead = 14;

struct MarkedWord {
    KnownWord word;
    rules::Marking marking;
};

Result<KnownWord> word_asked(Tables& tables, const UserId& user, const proto::ReviewAnswer& request) {
    const auto [id, language] = id_from(request.word);
    std::optional<KnownWord> found;
    if (request.game) {
        const Result<std::vector<KnownWord>> words = words_of_game(tables, user, *request.game);
        if (!words) {
            return words.error();
        }
        for (const KnownWord& word : *words) {
            found = rules::word_id(word.term, word.translation) == id ? word : found;
        }
    } else {
        found = tables.words.find(user, id, language);
    }
    return found ? Result<KnownWord>(*found) : Error(ErrorCode::not_found, "You have met no such word.", "word");
}

Result<MarkedWord> mark_answer(Tables& tables, const UserId& user, const proto::ReviewAnswer& request) {
    const Result<KnownWord> word = word_asked(tables, user, request);
    if (!word) {
        return word.error();
    }
    const std::vector<std::string> accepted = Examiner(tables, user, {}).accepted(*word);
    return MarkedWord{*word, request.style == proto::AnswerStyle::choice
                                 ? rules::mark_chosen(request.answer, accepted)
                                 : rules::mark_typed(request.answer, accepted, answer_side(*word).lang)};
}

} // namespace

Handled<proto::ReviewDue> Reviews::handle(Caller caller, proto::ReviewDue /*request*/) {
    const Millis now = context_.scheduler.unix_time();
    co_return co_await context_.storage.report([&](Tables& tables) {
        const rules::History history = tables.words.history(caller.user.id, now);
        std::map<std::string, proto::LanguageDue> languages;
        for (const auto& [word, language] : tables.words.languages(caller.user.id)) {
            proto::LanguageDue& count = languages[language];
            count.language = language;
            count.coming.resize(days_ahead);
            ++count.words;
            const auto memory = std::ranges::lower_bound(history, word, {}, &rules::WordMemory::word);
            if (memory == history.end() || memory->word != word || !memory->due_at) {
                continue;
            }
            if (const int days = rules::days_until(*memory->due_at, now); days <= days_ahead) {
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
    const Millis now = context_.scheduler.unix_time();
    const std::uint64_t seed = context_.random();
    const UserId& user = caller.user.id;
    co_return co_await context_.storage.report([&](Tables& tables) -> Result<proto::Questions> {
        const Result<std::vector<KnownWord>> words =
            request.game ? words_of_game(tables, user, *request.game)
                         : words_due(tables, user, request.language, now, most_questions);
        if (!words) {
            return words.error();
        }
        // The answers to other due words would give those away.
        Examiner examiner(tables, user, request.game ? *words : std::vector<KnownWord>());
        std::mt19937_64 random(seed);
        proto::Questions check;
        for (const KnownWord& word : std::span(*words).first(std::min(words->size(), most_questions))) {
            check.questions.push_back(examiner.question(word, random));
        }
        return check;
    });
}

Handled<proto::ReviewAnswer> Reviews::handle(Caller caller, proto::ReviewAnswer request) {
    request.answer = text::clean(request.answer);
    if (text::length(request.answer) > limits::word_length || text::has_control(request.answer)) {
        co_return Error(ErrorCode::bad_request,
                        fmt::format("An answer is one line of at most {} characters.", limits::word_length), "answer");
    }
    const int offset = request.utc_offset_min.value_or(0);
    if (!is_utc_offset(offset)) {
        co_return Error(ErrorCode::bad_request, "No time zone is that far from UTC.", "utc_offset_min");
    }
    const UserId& user = caller.user.id;
    const Result<MarkedWord> marked =
        co_await context_.storage.report([&](Tables& tables) { return mark_answer(tables, user, request); });
    if (!marked) {
        co_return marked.error();
    }
    if (auto refusal =
            allowances_.spend(Allowances::Kind::set_bytes, caller.session.origin.address, bytes_of_a_review)) {
        co_return *refusal;
    }
    const KnownWord& word = marked->word;
    const Millis now = context_.scheduler.unix_time();
    const proto::ReviewRecord review{new_id(context_.random), word.term,     word.translation,
                                     word.language,           request.style, request.answer,
                                     marked->marking.mark,    now,           offset};
    co_return co_await context_.storage.write([&](Tables& tables) {
        const auto before = reschedule(tables, user, review, now);
        tables.words.add_review(user, review, word.set, false);
        const rules::Schedule after = reschedule(tables, user, review, now).value();
        return proto::Marked{review.mark, marked->marking.expected, !before || after.counted > before->counted,
                             std::max(rules::days_until(after.due_at, now), 1)};
    });
}

bool is_utc_offset(int minutes) {
    constexpr int farthest = 16 * 60;
    return minutes >= -farthest && minutes <= farthest;
}

std::optional<rules::Schedule> reschedule(Tables& tables, const UserId& user, const proto::ReviewRecord& review,
                                          Millis now) {
    const rules::WordId word = rules::word_id(review.term, review.translation);
    const auto schedule = rules::schedule_from(tables.words.reviews(user, word), now);
    if (schedule) {
        tables.words.set_schedule(user, word, *schedule);
    }
    return schedule;
}

} // namespace pairlez::app
