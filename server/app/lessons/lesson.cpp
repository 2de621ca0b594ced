#include "server/app/lessons/lesson.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "server/app/lessons/name_set.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pairlez::app {

const Attendee* Lesson::attendee(const UserId& user) const {
    const auto found = std::ranges::find_if(attendees, [&](const Attendee& each) { return each.user.id == user; });
    return found == attendees.end() ? nullptr : &*found;
}

bool Lesson::is_attended_by(const UserId& user) const {
    const Attendee* found = attendee(user);
    return found != nullptr && found->membership == Membership::attending;
}

void Lesson::note(const Attendee& attendee) {
    const Attendee* known = this->attendee(attendee.user.id);
    (known != nullptr ? attendees[known - attendees.data()] : attendees.emplace_back()) = attendee;
}

std::string Lesson::free_name_for(const User& user) const {
    NameSet taken;
    taken.add(computer_name);
    taken.add(record.teacher.name);
    const auto take = [&](const UserId& id, const std::string& name) {
        if (id != user.id) {
            taken.add(name);
        }
    };
    for (const Attendee& other : attendees) {
        if (other.membership != Membership::replaced && other.membership != Membership::deleted) {
            take(other.user.id, other.user.name);
        }
    }
    if (school_class) {
        for (const proto::Pupil& pupil : school_class->pupils) {
            take(pupil.id, pupil.name);
        }
    }
    // Earlier versions stored names that cannot be seen, and codes as names.
    const Result<std::string> name = checked_name(user.name);
    return taken.add_unlike(name && !looks_like_pupil_code(*name) ? *name : "Guest");
}

const LessonGame* Lesson::last_game_of(const UserId& user) const {
    const auto found = std::ranges::find_if(games.rbegin(), games.rend(), [&](const LessonGame& game) {
        return game.is_over && std::ranges::count(game.users, user) > 0;
    });
    return found == games.rend() ? nullptr : &*found;
}

const LessonGame* Lesson::board() const {
    const auto first = std::ranges::find(games, record.round, &LessonGame::round);
    const Attendee* player = first == games.end() ? nullptr : attendee(first->users.front());
    return player != nullptr && player->membership == Membership::team ? &*first : nullptr;
}

bool Lesson::is_playing() const {
    return !std::ranges::all_of(games, &LessonGame::is_over);
}

std::optional<Millis> Lesson::round_left(Millis now) const {
    std::optional<Millis> end = last_call;
    if (const Millis limit = std::chrono::seconds(record.settings.round_s); limit > Millis{0}) {
        end = std::min(end.value_or(limit), limit);
    }
    return end && is_playing() ? std::optional(std::max(*end - round_clock.played(now), Millis{0})) : std::nullopt;
}

std::optional<Error> Lesson::obstacle_to_playing(const UserId& user) const {
    if (!is_playing() || last_call || board() != nullptr) {
        return Error(ErrorCode::too_early, msg::no_round);
    }
    // One game each, or two quick pupils could keep a round going for ever and pile up points.
    const auto is_theirs = [&](const LessonGame& game) {
        return game.round == record.round && std::ranges::count(game.users, user) > 0;
    };
    if (std::ranges::any_of(games, is_theirs)) {
        return Error(ErrorCode::too_early, msg::played_this_round);
    }
    if (record.settings.paused) {
        return Error(ErrorCode::paused, msg::paused);
    }
    // Guests under ever new names must not use up the games that the teacher's rounds need.
    if (games.size() >= most_lesson_games / 5) {
        return Error(ErrorCode::bad_request, msg::too_many_lesson_games);
    }
    return std::nullopt;
}

Plan Lesson::plan() const {
    Plan plan{Mode::words, record.settings, set, record.board_is_fixed};
    if (set && !record.board_is_fixed) { // The set may have lost words since the board was chosen.
        plan.settings.pairs =
            std::min(plan.settings.pairs, std::max(set->capacity_for(plan.settings.showing), limits::fewest_pairs));
    }
    return plan;
}

void Lesson::take(const LessonDeck& deck) {
    set = deck.facts;
    words = deck.chosen;
    words_left = deck.is_part ? std::optional(deck.deck->set().size) : std::nullopt;
    std::string content = set ? fmt::format("{} {}", set->summary.id.text(), set->summary.revision) : "";
    for (const WordPair& pair : words) {
        content += '\n' + pair.term + '\t' + pair.translation;
    }
    words_version = fmt::format("{:x}", static_cast<std::uint64_t>(rules::stable_hash(content)));
}

Result<LessonRecord> changed_record(const Lesson& lesson, const proto::LessonChange& change,
                                    const std::optional<LessonDeck>& deck) {
    constexpr int usual_pairs = 12; // A full board can take a class over ten minutes.
    const rules::SharedFacts set = deck ? deck->facts : nullptr;
    constexpr int longest_round_s = 3600;
    const Result<Plan> plan = changed_plan(lesson.plan(), change, set, 2);
    if (!plan) {
        return plan.error();
    }
    LessonRecord record = lesson.record;
    proto::LessonSettings& settings = record.settings;
    settings = {plan->settings,
                change.guests.value_or(settings.guests),
                change.pairing.value_or(settings.pairing),
                change.level.value_or(settings.level),
                change.round_s.value_or(settings.round_s),
                change.show_standings.value_or(settings.show_standings),
                change.muted.value_or(settings.muted),
                change.paused.value_or(settings.paused),
                change.teams.value_or(settings.teams)};
    if (settings.teams != 0 && (settings.teams < 2 || settings.teams > limits::teams)) {
        return Error(ErrorCode::bad_request, msg::teams_out_of_range(limits::teams), "teams");
    }
    if (settings.round_s < 0 || settings.round_s > longest_round_s) {
        return Error(ErrorCode::bad_request, fmt::format(R"("round_s" must be from 0 to {}.)", longest_round_s),
                     "round_s");
    }
    record.board_is_fixed = plan->board_is_fixed;
    // Every table plays all of today's words, if one board can hold them.
    const auto chosen = std::ssize(deck ? deck->chosen : lesson.words);
    const bool is_whole_choice = chosen > 0 && chosen <= limits::most_pairs;
    settings.pairs = record.board_is_fixed || is_whole_choice ? settings.pairs : std::min(settings.pairs, usual_pairs);
    if (set) {
        record.set_name = set->summary.name;
        record.language = set->summary.language;
    }
    return record;
}

} // namespace pairlez::app
