#include "server/app/lessons/lessons.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "common/game/room_code.hpp"
#include "server/app/access/set_access.hpp"
#include "server/app/lessons/summaries.hpp"
#include "server/app/lessons/teams.hpp"
#include "server/rules/word_choice.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {

constexpr Millis idle_look_interval = std::chrono::minutes(15);

Handled<proto::LessonCreate> Lessons::handle(Caller caller, proto::LessonCreate request) {
    const Millis now = context_.calendar.now();
    const auto lesson = std::make_shared<Lesson>(
        LessonRecord{"", caller.user, request.class_, {default_plan(Mode::words).settings}}, context_.scheduler);
    lesson->record.settings.focus = true;
    const Result<std::optional<LessonDeck>> deck = co_await deck_after(*lesson, request);
    if (!deck) {
        co_return deck.error();
    }
    Result<LessonRecord> record = changed_record(*lesson, request, *deck);
    if (!record) {
        co_return record.error();
    }
    if (lessons_.taught_by(caller.user.id).size() >= limits::open_lessons) {
        co_return Error(ErrorCode::bad_request, msg::too_many_lessons);
    }
    if (auto refusal = allowances_.spend(Allowances::Kind::games, caller.session)) {
        co_return *refusal;
    }
    record->created_at = record->active_at = now;
    // A code names its report for good, so it must be new among the closed lessons too.
    for (bool is_stored = false; !is_stored;) {
        record->code = new_code(context_.random, lesson_code_length);
        const Result<bool> stored = co_await context_.storage.write([&](Tables& tables) -> Result<bool> {
            lesson->school_class = class_among(tables.classes.of(caller.user.id), request.class_);
            if (request.class_ && !lesson->school_class) {
                return no_such_class();
            }
            if (is_code_taken(tables, record->code)) {
                return false;
            }
            tables.lessons.save(*record);
            tables.lessons.save_words(record->code, deck->value().chosen);
            tables.classes.plan(request.class_.value_or(ClassId()), {});
            return true;
        });
        if (!stored) {
            co_return stored.error();
        }
        is_stored = *stored;
    }
    if (presence_.is_being_removed(caller.user.id)) { // Their lessons have been closed already, and this one goes too.
        co_return not_signed_in();
    }
    lesson->record = *record;
    lesson->take(deck->value());
    lessons_.add(lesson);
    close_when_idle(*lesson);
    lessons_.announce(*lesson);
    co_return proto::OneLesson{lessons_.view(*lesson, caller.user.id)};
}

Handled<proto::LessonConfigure> Lessons::handle(Caller caller, proto::LessonConfigure request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    const Result<std::optional<LessonDeck>> deck = co_await deck_after(lesson, request);
    if (!deck) {
        co_return deck.error();
    }
    Result<LessonRecord> record = changed_record(lesson, request, *deck);
    if (!record) {
        co_return record.error();
    }
    const int teams = record->settings.teams;
    const std::vector<Attendee> regrouped = teams != lesson.record.settings.teams
                                                ? split_into_teams(lesson, teams, context_.random)
                                                : std::vector<Attendee>();
    const std::function<void(Tables&)> save_rest = [&](Tables& tables) {
        if (*deck) {
            tables.lessons.save_words(record->code, (*deck)->chosen);
        }
        for (const Attendee& each : regrouped) {
            tables.lessons.save_attendee(record->code, each);
        }
    };
    co_await lessons_.commit(lesson, *record, save_rest);
    if (*deck) {
        lesson.take(**deck);
    }
    for (const Attendee& each : regrouped) {
        lesson.note(each);
    }
    rounds_.set_clocks(lesson);
    lessons_.announce(lesson);
    co_return proto::OneLesson{lessons_.view(lesson, caller.user.id)};
}

Handled<proto::LessonGet> Lessons::handle(Caller caller, proto::LessonGet request) {
    const Result<SharedLesson> lesson = lesson_meant(caller.user, request);
    if (!lesson) {
        co_return lesson.error();
    }
    co_return proto::OneLesson{lessons_.view(**lesson, caller.user.id)};
}

Handled<proto::LessonWords> Lessons::handle(Caller caller, proto::LessonWords request) {
    const Result<SharedLesson> lesson = lesson_meant(caller.user, request);
    if (!lesson) {
        co_return lesson.error();
    }
    const SetId set = (*lesson)->record.settings.set.value();
    const std::vector<WordPair> chosen = (*lesson)->words;
    const SharedDeck whole = co_await decks_.load(set);
    const LessonDeck today = co_await lesson_deck_of(context_, whole, chosen);
    proto::TodaysWords reply;
    for (int pair = 0; today.deck && pair < std::min(today.deck->set().size, limits::words_of_a_lesson); ++pair) {
        proto::LessonWord& word = reply.words.emplace_back(lesson_word(word_in(*today.deck, pair)));
        if (today.deck->suits_a_class()) {
            word.known = today.deck->face(pair, word.known.side);
            word.learnt = today.deck->face(pair, word.learnt.side);
        }
    }
    co_return reply;
}

Handled<proto::LessonClose> Lessons::handle(Caller caller, proto::LessonClose request) {
    const Result<SharedLesson> lesson = lessons_.find_own(caller.user, request);
    if (!lesson) {
        co_return lesson.error();
    }
    co_return co_await close(*lesson);
}

void Lessons::resume(Tables& tables, RoomDirectory& rooms) {
    for (const LessonRecord& record : tables.lessons.open()) {
        const auto lesson = std::make_shared<Lesson>(record, context_.scheduler);
        lesson->take({decks_.load_now(tables, record.settings.set.value()), tables.lessons.words(record.code)});
        lesson->school_class = class_among(tables.classes.of(record.teacher.id), record.class_id);
        lesson->attendees = tables.lessons.attendees(record.code);
        lesson->games = tables.lessons.games(record.code);
        if (const auto checks = tables.exercises.checks_of(record.code); record.is_checking && !checks.empty()) {
            lesson->check = checks.back();
            lesson->marks = tables.marks.work(checks.back().key);
        }
        std::erase_if(lesson->games, [&](const LessonGame& game) { return !game.is_over && !rooms.find(game.room); });
        // The games' own clocks leave out pauses and outages, as the round's must.
        Millis played{};
        for (const LessonGame& game : lesson->games) {
            const Millis own = game.is_over ? game.played : rooms.find(game.room)->match.value().game.played();
            played = game.round == record.round ? std::max(played, own) : played;
        }
        lesson->round_clock = PlayClock(played);
        for (const Attendee& attendee : lesson->attendees) {
            if (attendee.membership == Membership::attending) {
                rooms.rename_in_lesson(attendee.user);
            }
        }
        lessons_.add(lesson);
        rounds_.set_clocks(*lesson);
        close_when_idle(*lesson);
    }
}

Task<proto::Done> Lessons::close(SharedLesson lesson) {
    const Result<HeldLesson> held = co_await LessonDirectory::hold(lesson);
    if (!held) {
        co_return proto::Done{};
    }
    co_await rounds_.end_round(*lesson);
    std::vector<UserId> here;
    for (const Attendee& attendee : lesson->attendees) {
        if (attendee.membership == Membership::attending || attendee.membership == Membership::team) {
            co_await rounds_.vacate(*lesson, attendee.user.id);
            here.push_back(attendee.user.id);
        }
    }
    std::erase_if(here, [this](const UserId& user) { return !presence_.is_online(user); });
    LessonRecord record = lesson->record;
    const Millis now = context_.calendar.now();
    auto summaries =
        co_await context_.storage.report([&](Tables& tables) { return summaries_of(tables, record.code, here, now); });
    record.is_open = false;
    co_await lessons_.commit(*lesson, record);
    lesson->summaries = std::move(summaries);
    lesson->check.reset();
    lessons_.announce(*lesson);
    lessons_.remove(*lesson);
    lesson->closing.reset();
    for (const auto& [user, membership, team] : lesson->attendees) {
        if (membership == Membership::attending && user.role == Role::pupil) {
            presence_.sign_out_if(user.id, [](const ClientSession&) { return true; });
        }
    }
    co_return proto::Done{};
}

Result<SharedLesson> Lessons::lesson_meant(const User& user, const proto::AboutLesson& about) const {
    const SharedLesson attended = lessons_.attended_by(user.id);
    if (attended && (!about.code || lessons_.find(*about.code) == attended)) {
        return attended;
    }
    return is_teacher(user) ? lessons_.find_own(user, about) : Error(ErrorCode::not_found, msg::not_in_that_lesson);
}

Task<Result<std::optional<LessonDeck>>> Lessons::deck_after(const Lesson& lesson, const proto::LessonChange& change) {
    const std::optional<SetId> set = change.set ? change.set : lesson.record.settings.set;
    if (!set || !(change.set || change.words)) {
        co_return std::optional<LessonDeck>();
    }
    const SharedDeck whole = co_await decks_.load(*set);
    if (!whole || !may_read(lesson.record.teacher, whole->set())) {
        co_return no_such_set();
    }
    std::vector<WordPair> words =
        set == lesson.record.settings.set && !change.words ? lesson.words : std::vector<WordPair>();
    if (change.words && !change.words->empty()) {
        const auto pairs = checked_choice(*whole, *change.words, limits::fewest_pairs, limits::words_of_a_lesson);
        if (!pairs) {
            co_return pairs.error();
        }
        words = rules::part_of(*whole, *pairs).pairs;
    }
    LessonDeck deck = co_await lesson_deck_of(context_, whole, words);
    co_return std::optional(std::move(deck));
}

void Lessons::close_when_idle(Lesson& lesson) {
    lesson.closing = context_.scheduler.after(idle_look_interval,
                                              [this, &lesson] { close_if_idle(lessons_.find(lesson.record.code)); });
}

bool Lessons::is_forgotten(const Lesson& lesson) const {
    const Millis idle = context_.scheduler.now() - lesson.idle_since;
    // The date counts the time that the computer was off. It may be wrong, so it ends no lesson that is in use.
    const bool is_old = context_.calendar.now() >= lesson.record.active_at + limits::idle_lesson_open;
    const bool is_in_use = idle < idle_look_interval || presence_.is_online(lesson.record.teacher.id);
    return idle >= limits::idle_lesson_open || (is_old && !is_in_use);
}

Detached Lessons::close_if_idle(SharedLesson lesson) {
    try {
        if (is_forgotten(*lesson)) {
            co_await close(lesson);
        }
    } catch (const std::exception& failure) {
        spdlog::error("Lesson {} cannot be closed yet: {}", lesson->record.code, text::harmless(failure.what()));
    }
    if (lesson->record.is_open) {
        close_when_idle(*lesson);
    }
}

std::optional<proto::SchoolClass> class_among(const proto::Classes& classes, const std::optional<ClassId>& id) {
    const auto found = std::ranges::find(classes.classes, id.value_or(ClassId()), &proto::SchoolClass::id);
    return found == classes.classes.end() ? std::nullopt : std::optional(*found);
}

bool is_code_taken(Tables& tables, const std::string& code) {
    return tables.lessons.find(code) || tables.exercises.with_code(code, {});
}

Error no_such_class() {
    return {ErrorCode::not_found, msg::no_such_class, "class"};
}

} // namespace pairlez::app
