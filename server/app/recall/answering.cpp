#include "server/app/recall/answering.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "common/base/time_zone.hpp"
#include "server/rules/letters.hpp"

namespace pairlez::app {

Result<LocalTime> local_time(const proto::PlayerClock& clock, Millis now) {
    constexpr std::size_t longest_zone = 64;
    if (!is_utc_offset(clock.utc_offset_min.value_or(0))) {
        return Error(ErrorCode::bad_request, msg::bad_time_zone, "utc_offset_min");
    }
    // A browser may know a newer zone than the server does. Its offset then has to do.
    const std::string zone = clock.time_zone.value_or("");
    const std::optional<Millis> in_zone = zone.size() <= longest_zone ? utc_offset_in(zone, now) : std::nullopt;
    const Millis offset =
        clock.utc_offset_min ? std::chrono::minutes(*clock.utc_offset_min) : in_zone.value_or(Millis{0});
    return LocalTime{now, offset, in_zone ? zone : ""};
}

bool is_utc_offset(int minutes) {
    constexpr int farthest = 16 * 60;
    return minutes >= -farthest && minutes <= farthest;
}

Result<std::string> checked_answer(const std::string& answer) {
    std::string clean = text::clean(answer);
    if (text::length(clean) > limits::word_length || text::has_control(clean)) {
        return Error(ErrorCode::bad_request, msg::answer_too_long(limits::word_length), "answer");
    }
    return clean;
}

rules::Review review_of(const proto::ReviewRecord& record) {
    return {record.mark, record.at, std::chrono::minutes(record.utc_offset_min)};
}

Answering::Answering(Tables& tables, UserId user, WordToAsk asked, LocalTime time, AnswerSource source)
    : user_(std::move(user)), asked_(std::move(asked)), time_(std::move(time)), source_(source),
      learner_(tables.study.learner(user_)), log_(tables.words.reviews(user_, asked_.word.id())),
      latest_(tables.words.latest_answer(user_, asked_.word.id())) {
    if (source != AnswerSource::teachers_check) {
        own_answers_ = tables.words.own_answers(user_, asked_.word.id(), primary_subtag(asked_.answer().lang));
    }
    if (!time_.zone.empty()) {
        learner_.time_zone = time_.zone;
    }
    record_.term = asked_.word.term;
    record_.translation = asked_.word.translation;
    record_.language = asked_.word.language;
    record_.at = time_.now;
    record_.utc_offset_min = static_cast<int>(std::chrono::floor<std::chrono::minutes>(time_.utc_offset).count());
}

void Answering::mark(proto::AnswerStyle style, const std::string& given) {
    record_.style = style;
    record_.answer = given;
    rules::Marking marking = asked_.mark(style, given);
    const bool is_typed = style == proto::AnswerStyle::typing && !given.empty();
    const std::string language = primary_subtag(asked_.answer().lang);
    const auto spelt = [&](const std::string& answer) { return rules::Spelt(answer, language).whole; };
    plain_mark_ = marking.mark;
    if (is_accepted_ || (is_typed && std::ranges::find(own_answers_, spelt(given), spelt) != own_answers_.end())) {
        marking.mark = Mark::right;
    }
    describe(marking);
    if (is_typed && marking.mark != Mark::right) {
        if (auto letters = rules::compare_letters(given, marking.expected, language)) {
            reply_.letters = {std::move(letters->first), std::move(letters->second)};
        }
        reply_.can_overrule = source_ != AnswerSource::teachers_check;
    }
}

void Answering::grade(Mark mark) {
    record_.style = proto::AnswerStyle::choice; // Clients of 0.1.0 know no other style without typing.
    describe({mark, asked_.answer().text});
}

void Answering::log(std::string id) {
    const std::optional<rules::Schedule> before = schedule_;
    record_.id = std::move(id);
    record_.mark = reply_.mark;
    log_.push_back(review_of(record_));
    reschedule();
    reply_.counted = !before || schedule_.value().counted > before->counted;
    if (reply_.counted) {
        learner_.last_day = learner_.last_day.with_a_word(time_.day(), !before);
    }
}

void Answering::overrule(const std::string& given, bool is_logged) {
    is_overruled_ = true;
    record_.answer = given;
    amends_log_ = is_logged && latest_ && latest_->answer == given && !latest_->is_for_teacher;
    if (amends_log_) {
        log_.back().mark = Mark::right;
    }
    describe({Mark::right, asked_.answer().text});
    reply_.counted = amends_log_ && schedule_ && schedule_->reviewed_at == log_.back().at;
}

void Answering::store(Tables& tables) const {
    const rules::WordId id = asked_.word.id();
    if (!record_.id.empty()) {
        tables.words.add_review(user_, record_, asked_.word.set, source_);
        tables.study.save_learner(user_, learner_);
        if (asked_.has_left_its_set && asked_.word.set) {
            tables.used_sets.note_change(user_, *asked_.word.set);
        }
    }
    if (plain_mark_ && asked_.asked_for == learnt_side(asked_.word)) {
        tables.marks.note_practice(user_, id, {record_.answer, *plain_mark_, record_.id},
                                   record_.style == proto::AnswerStyle::typing, time_.now);
    }
    if (is_overruled_) {
        tables.words.add_own_answer(user_, id, primary_subtag(asked_.word.face(asked_.asked_for).lang), record_.answer);
    }
    if (amends_log_) {
        tables.words.make_latest_answer_right(user_, id);
    }
    if (schedule_ && (amends_log_ || !record_.id.empty())) {
        tables.words.set_schedule(user_, id, *schedule_);
    }
}

void Answering::describe(const rules::Marking& marking) {
    const WordFace expected = word_face(marking.expected, asked_.answer().lang, asked_.asked_for);
    reply_ = {.mark = marking.mark, .expected = expected.text, .spoken = expected.spoken};
    if (const WordPair* pair = asked_.pair_in_deck()) {
        reply_.note = pair->note;
        reply_.example = pair->example;
    }
    if (const WordFace own = asked_.answer(); own.text == expected.text) {
        reply_.image = own.image;
        reply_.audio = own.audio;
    }
    reschedule();
}

void Answering::reschedule() {
    schedule_ = rules::schedule_from(log_, time_.now, learner_.time_zone);
    reply_.due_in_days = schedule_ ? std::max(rules::days_until(schedule_->due_at, time_.now), 1) : 0;
}

} // namespace pairlez::app
