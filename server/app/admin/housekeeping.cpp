#include "server/app/admin/housekeeping.hpp"

#include "common/base/limits.hpp"
#include "common/base/text.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {

void Housekeeping::come_back_in(Millis delay) {
    alarm_ = context_.scheduler.after(delay, [this] { sweep(); });
}

Detached Housekeeping::sweep() {
    bool has_more = false;
    try {
        allowances_.tidy();
        has_more = co_await sweep_a_little();
        if (!has_more) {
            co_await pupils_.refresh();
        }
    } catch (const std::exception& failure) {
        spdlog::error("Old records cannot be cleared away: {}", text::harmless(failure.what()));
    }
    if (!has_more) {
        context_.calendar.take_reading();
    }
    come_back_in(has_more ? Millis{100} : std::chrono::hours(1));
}

Task<bool> Housekeeping::sweep_a_little() {
    constexpr int at_a_time = 100;
    const Millis now = context_.calendar.now();
    const Millis long_ago = context_.calendar.surely_older_than(limits::kept);
    const Millis a_while_ago = context_.calendar.surely_older_than(limits::idle_guest_kept);
    const int dropped = co_await context_.storage.write_play([&](Tables& tables) {
        return std::max(tables.users.drop_tokens(long_ago, at_a_time), tables.games.drop_moves(long_ago, at_a_time));
    });
    const Millis unused_since = context_.calendar.surely_older_than(limits::unused_media_kept);
    const bool has_more_media =
        co_await context_.storage.write_play([&](Tables& tables) { return tables.media.sweep(now, unused_since); });
    const std::vector<User> guests = co_await context_.storage.report(
        [&](Tables& tables) { return tables.users.gone_guests(a_while_ago, long_ago, at_a_time); });
    for (const User& guest : guests) {
        if (presence_.is_online(guest.id)) { // They have been connected all this time, so the visit is renewed.
            const std::string digest = presence_.sessions_of(guest.id).front()->token_digest;
            co_await context_.storage.write([&](Tables& tables) { tables.users.sign_in(guest.id, digest, now); });
        } else {
            (void)co_await removal_.erase(guest, nullptr);
        }
    }
    co_return has_more_media || dropped == at_a_time || std::ssize(guests) == at_a_time;
}

} // namespace pairlez::app
