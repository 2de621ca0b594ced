#include "server/app/recall/examiner.hpp"

#include "server/app/recall/answering.hpp"
#include "server/app/recall/assigned_words.hpp"

namespace pairlez::app {

const ExerciseWord* Examiner::Paper::find(rules::WordId word) const {
    const auto found = std::ranges::find(words, word, [](const ExerciseWord& each) { return each.word.id(); });
    return found == words.end() ? nullptr : &*found;
}

Task<Result<std::optional<Examiner::Paper>>> Examiner::paper_of(const UserId& user,
                                                                const std::optional<ExerciseId>& named) {
    Paper paper;
    const SharedLesson lesson = lessons_.attended_by(user);
    if (lesson && lesson->check && named.value_or(lesson->check->id) == lesson->check->id) {
        paper.exercise = *lesson->check;
        paper.lesson = lesson;
    } else if (!named) {
        co_return std::optional<Paper>();
    } else {
        const Result<ExerciseRecord> test = co_await assignment_of(context_, decks_, user, *named, proto::Goal::test);
        if (!test) {
            co_return test.error();
        }
        paper.exercise = *test;
    }
    co_await context_.storage.report([&](Tables& tables) {
        paper.words = tables.exercises.words(paper.exercise);
        paper.answers = tables.marks.answers(paper.exercise.key, user);
    });
    co_return std::optional(std::move(paper));
}

Task<proto::Questions> Examiner::questions(const User& user, const Paper& paper) {
    std::vector<KnownWord> all;
    std::vector<WordToAsk> to_ask;
    for (const auto& [number, word] : paper.words) {
        all.push_back(word);
        if (!paper.answers.contains(number)) {
            WordToAsk asked = co_await ready_to_ask(user, word);
            to_ask.push_back(std::move(asked));
        }
    }
    co_return co_await context_.workers.run([&] {
        const auto chance = [&](const std::string& of) { return rules::stable_hash(paper.exercise.id.text() + of); };
        proto::Questions reply{.style = paper.exercise.style, .answered = static_cast<int>(paper.answers.size())};
        for (const WordToAsk& each : to_ask) {
            std::mt19937_64 for_everyone(chance(each.word.term.text));
            proto::Question& question = reply.questions.emplace_back(each.question(all, for_everyone));
            if (reply.style == proto::AnswerStyle::typing) {
                question.choices.clear();
            }
            std::mt19937_64 own(chance(user.id.text() + question.word));
            std::ranges::shuffle(question.choices, own);
        }
        // So that a neighbour's screen is no help.
        std::ranges::sort(reply.questions, {}, [&](const proto::Question& each) {
            return std::mt19937_64(chance(each.word + user.id.text()))();
        });
        return reply;
    });
}

Task<Result<proto::Marked>> Examiner::take_answer(const User& user, const Paper& paper,
                                                  const proto::ReviewAnswer& request) {
    const Result<std::string> given = checked_answer(request.answer);
    const Result<LocalTime> time = local_time({request.utc_offset_min, request.time_zone}, context_.calendar.now());
    if (!given || !time) {
        co_return given ? time.error() : given.error();
    }
    const ExerciseWord* word = paper.find(id_from(request.word).first);
    if (word == nullptr) {
        co_return no_such_word();
    }
    if (paper.lesson && paper.lesson->record.settings.paused) {
        co_return Error(ErrorCode::paused, msg::paused);
    }
    const ExerciseKey key = paper.exercise.key;
    const bool is_first = !paper.answers.contains(word->number);
    const std::string answer = is_first ? *given : paper.answers.at(word->number).answer;
    const WordToAsk asked = co_await ready_to_ask(user, word->word);
    Answering answering = co_await context_.storage.report([&](Tables& tables) {
        Answering found(tables, user.id, asked, *time, AnswerSource::teachers_check);
        if (tables.marks.is_accepted(key, word->number, answer)) {
            found.accept();
        }
        return found;
    });
    const std::string review = new_id(context_.random);
    const bool must_type = paper.exercise.style == proto::AnswerStyle::typing;
    const proto::Marked reply = co_await context_.workers.run([&] {
        answering.mark(must_type ? proto::AnswerStyle::typing : request.style, answer);
        if (is_first) {
            answering.log(review);
        }
        return answering.reply();
    });
    if (!is_first) {
        co_return reply;
    }
    const std::optional<WorkDone> done =
        co_await context_.storage.write([&](Tables& tables) -> std::optional<WorkDone> {
            // Its key may be another's by now, if it was deleted.
            if (!tables.exercises.find(paper.exercise.id, time->now)) {
                return std::nullopt;
            }
            answering.store(tables);
            tables.marks.add(key, word->number, user.id, {answer, answering.plain_mark(), review}, time->now);
            return tables.marks.work(key, user.id);
        });
    if (!done) {
        co_return exercise_closed();
    }
    if (paper.lesson && paper.lesson->check && paper.lesson->check->id == paper.exercise.id) {
        paper.lesson->marks[user.id] = *done;
        lessons_.tell_teacher_soon(*paper.lesson);
    }
    co_return reply;
}

Task<WordToAsk> Examiner::ready_to_ask(const User& user, const KnownWord& word) {
    return sources_.with_deck(user, WordToAsk(word, learnt_side(word)));
}

} // namespace pairlez::app
