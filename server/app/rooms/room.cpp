#include "server/app/rooms/room.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pairlez::app {
namespace {

Error bad_setting(const char* field, std::string_view problem) {
    return {ErrorCode::bad_request, fmt::format(R"("{}" {}.)", field, problem), field};
}

std::optional<Error> fault_in(const Plan& plan, int players) {
    const proto::Settings& settings = plan.settings;
    if (settings.seats < 1 || settings.seats > 2) {
        return bad_setting("seats", "must be 1 or 2");
    }
    if (settings.seats < players) {
        return bad_setting("seats", "cannot be fewer than the players in the room");
    }
    if (settings.reveal_ms < Millis{0} || settings.reveal_ms > limits::reveal) {
        return bad_setting("reveal_ms", fmt::format("must be from 0 to {}", limits::reveal.count()));
    }
    if (settings.turn_s < 0 || settings.turn_s > limits::turn_seconds) {
        return bad_setting("turn_s", fmt::format("must be from 0 to {}", limits::turn_seconds));
    }
    if (plan.mode == Mode::words && !settings.set) {
        return bad_setting("set", "is needed for a word game");
    }
    return std::nullopt;
}

} // namespace

Plan default_plan(Mode mode) {
    const ModeDefaults usual = defaults_of(mode);
    return {mode, {.seats = usual.seats, .pairs = usual.pairs, .reveal_ms = usual.reveal, .hold = usual.hold}};
}

Result<Plan> changed_plan(Plan plan, const proto::SettingsChange& change, const rules::SharedFacts& set, int players) {
    if (change.pairs && !has_board(plan.mode, *change.pairs)) {
        return bad_setting("pairs", "must be 2 to 26 for words, 10 for pictures, and 8 or 18 for numbers");
    }
    proto::Settings& settings = plan.settings;
    const bool changes_cards = plan.mode == Mode::words && change.showing && *change.showing != settings.showing;
    settings.showing = changes_cards ? *change.showing : settings.showing;
    if (set) {
        settings.set = set->summary.id;
        if (!change.showing && set->capacity_for(settings.showing) < limits::fewest_pairs) {
            settings.showing = Showing::words;
        }
    }
    if (const rules::SharedFacts facts = set ? set : plan.set; facts && (set || changes_cards)) {
        // Choosing a smaller set withdraws an earlier wish for a board that it cannot fill.
        plan.board_is_fixed = plan.board_is_fixed && settings.pairs <= facts->capacity_for(settings.showing);
        plan = with_set(plan, facts);
    }
    plan.board_is_fixed = plan.board_is_fixed || change.pairs;
    settings.pairs = change.pairs.value_or(settings.pairs);
    settings.seats = change.seats.value_or(settings.seats);
    settings.reveal_ms = change.reveal_ms.value_or(settings.reveal_ms);
    settings.hold = change.hold.value_or(settings.hold);
    settings.turn_s = change.turn_s.value_or(settings.turn_s);
    settings.focus = change.focus.value_or(settings.focus);
    settings.two_backs = plan.mode == Mode::words && change.two_backs.value_or(settings.two_backs);
    settings.listed = change.listed.value_or(settings.listed);

    auto fault = fault_in(plan, players);
    if (!fault && (set || change.pairs || changes_cards)) {
        fault = obstacle_to_dealing(plan);
    }
    return fault ? Result<Plan>(*fault) : plan;
}

Plan with_set(Plan plan, rules::SharedFacts set) {
    plan.set = std::move(set);
    if (plan.set && !plan.board_is_fixed) {
        plan.settings.pairs = std::max(plan.set->capacity_for(plan.settings.showing), limits::fewest_pairs);
    }
    return plan;
}

std::optional<Error> obstacle_to_dealing(const Plan& plan) {
    if (plan.mode != Mode::words) {
        return std::nullopt;
    }
    if (!plan.set) {
        return Error(ErrorCode::not_found, msg::room_set_deleted, "set");
    }
    const int pairs = plan.settings.pairs;
    const int capacity = plan.set->capacity_for(plan.settings.showing);
    if (capacity >= pairs) {
        return std::nullopt;
    }
    if (!needs_pictures(plan.settings.showing)) {
        return Error(ErrorCode::set_too_small, msg::board_needs_pairs(pairs, capacity));
    }
    return plan.set->withholds_pictures ? Error(ErrorCode::set_too_small, msg::pictures_not_teachers)
                                        : Error(ErrorCode::set_too_small, msg::board_needs_pictures(pairs, capacity));
}

std::optional<Seat> Room::seat_of(const UserId& user) const {
    const auto found = std::ranges::find_if(players, [&](const Player& player) { return player.user.id == user; });
    return found == players.end() ? std::nullopt : std::optional(static_cast<Seat>(found - players.begin()));
}

bool Room::anyone_is_present() const {
    return std::ranges::any_of(players, [](const Player& player) { return !player.away_since && !player.level; });
}

void Room::clear_ready_marks() {
    for (Player& player : players) {
        player.ready = player.level.has_value();
    }
}

void Room::end_joint_editing() {
    for (Player& player : players) {
        player.edits_together = false;
    }
}

bool Room::is_editing_together(const SetSummary& set) const {
    return plan.settings.set == set.id && std::ranges::any_of(players, [&](const Player& player) {
               return player.edits_together && set.owner == player.user.id;
           });
}

void Room::keep_out(const UserId& user) {
    constexpr std::size_t most_remembered = 50;
    if (removed.size() == most_remembered) {
        removed.erase(removed.begin());
    }
    removed.push_back(user);
}

std::optional<Millis> Room::time_to_claim(const Player& absent) const {
    if (!absent.away_since) {
        return std::nullopt;
    }
    const Millis due = *absent.away_since + std::chrono::seconds(context.policy.grace_s);
    return std::max(due - context.scheduler.now(), Millis{0});
}

proto::RoomView Room::view() const {
    proto::RoomView view{plan.settings, code, plan.mode};
    for (const Player& player : players) {
        view.players.push_back({.id = player.user.id,
                                .name = player.user.name,
                                .ready = player.ready,
                                .connected = !player.away_since,
                                .level = player.level,
                                .avatar = player.user.avatar,
                                .edits_together = player.edits_together ? std::optional(true) : std::nullopt});
        if (match && match->game.setup().seats > 1) {
            view.players.back().claim_in_ms = time_to_claim(player);
        }
    }
    if (lesson) {
        view.lesson = lesson->code;
    }
    if (plan.set) {
        view.set_summary = plan.set->summary;
        view.most_pairs = plan.set->capacity_for(plan.settings.showing);
    }
    return view;
}

RoomRecord Room::record() const {
    RoomRecord record{.code = code,
                      .mode = plan.mode,
                      .settings = plan.settings,
                      .board_is_fixed = plan.board_is_fixed,
                      .games_dealt = games_dealt,
                      .removed = removed,
                      .result = last_result};
    for (const Player& player : players) {
        if (player.level) {
            record.computer = player.level;
        } else {
            record.people.push_back(player.user.id);
        }
    }
    return record;
}

} // namespace pairlez::app
