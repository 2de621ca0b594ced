#include "server/app/classes/mark_sheet.hpp"

namespace pairlez::app {
namespace {

std::vector<proto::PupilWork> pupils_of_sheet(Tables& tables, const ExerciseRecord& exercise, Millis now) {
    std::map<UserId, WorkDone> work = tables.marks.work(exercise.key);
    std::vector<proto::PupilWork> pupils;
    const auto add = [&](const UserId& id, const std::string& name) {
        const auto done = work.extract(id);
        pupils.push_back({work_on(exercise, done ? std::optional(done.mapped()) : std::nullopt, now), id, name});
    };
    if (const auto school_class = exercise.class_ ? tables.classes.find(*exercise.class_) : std::nullopt) {
        for (const proto::Pupil& pupil : school_class->pupils) {
            add(pupil.id, pupil.name);
        }
    }
    for (const Attendee& attendee : tables.lessons.attendees(exercise.lesson.value_or(""))) {
        if (work.contains(attendee.user.id)) {
            add(attendee.user.id, attendee.user.name);
        }
    }
    return pupils;
}

std::vector<proto::MarkedWord> words_of_sheet(Tables& tables, const ExerciseRecord& exercise) {
    constexpr std::size_t most_answers_listed = 30;
    std::map<int, proto::MarkedWord> by_number;
    for (const auto& [number, answer] : tables.marks.all_answers(exercise.key)) {
        proto::MarkedWord& word = by_number[number];
        const Mark mark = answer.accepted ? Mark::right : answer.mark;
        word.right += mark == Mark::right ? answer.times : 0;
        word.nearly += mark == Mark::nearly ? answer.times : 0;
        word.wrong += mark == Mark::wrong ? answer.times : 0;
        if (answer.mark != Mark::right && !answer.text.empty() && word.given.size() < most_answers_listed) {
            word.given.push_back(answer);
        }
    }
    std::vector<proto::MarkedWord> words;
    for (const auto& [number, known] : tables.exercises.words(exercise)) {
        if (const auto marked = by_number.find(number); marked != by_number.end()) {
            proto::MarkedWord& word = words.emplace_back(std::move(marked->second));
            word.number = number;
            word.prompt = known.face(opposite(learnt_side(known)));
            word.answer = known.face(learnt_side(known));
        }
    }
    // Adding two keeps a word that one pupil missed once from topping the list.
    std::ranges::stable_sort(words, std::greater(), [](const proto::MarkedWord& word) {
        return (word.wrong + (word.nearly / 2.0)) / (word.right + word.nearly + word.wrong + 2);
    });
    return words;
}

} // namespace

proto::MarkSheet mark_sheet_of(Tables& tables, const ExerciseRecord& exercise, Millis now) {
    return {exercise, pupils_of_sheet(tables, exercise, now), words_of_sheet(tables, exercise)};
}

} // namespace pairlez::app
