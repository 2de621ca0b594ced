#pragma once

#include "client/core/client.hpp"

#include <chrono>
#include <list>

namespace pairlez::test {

/// Pairs of guests who play word games without end, on the clients' own core, and come back by themselves.
/// They live on one thread of their own, and so does every call that they make.
class Crowd {
public:
    struct Plan {
        client::Address address; ///< On loopback.
        int games = 1;
        int pairs = 26;
        Millis reveal{};
        Millis between_flips{};    ///< In each game.
        bool is_staggered = false; ///< Whether games end evenly over time from the start.
    };

    struct Listener {
        std::function<void(const proto::Event&)> event = [](const auto&) {};
        std::function<void(const UserId&)> signed_in = [](const auto&) {};
        std::function<void(const SetId&)> made_set = [](const auto&) {};

        /// From sending a flip until both players have it.
        std::function<void(std::chrono::microseconds)> flipped = [](auto) {};
    };

    struct Counts {
        int tables_playing = 0; ///< That have had their first deal.
        std::int64_t flips = 0;
        std::int64_t errors = 0; ///< Refusals and lost links.
    };

    Crowd(Plan plan, Listener listener);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd();

    /// Runs the call on the crowd's thread, and waits for it.
    void in_step(const std::function<void()>& call);
    Counts counts();

    /// Throws if it does not come to hold in time.
    void wait_until(const std::function<bool(const Counts&)>& condition, Millis patience = std::chrono::minutes(1));

private:
    class Table;

    void note_first_deal();

    Plan plan_;
    Listener listener_;
    Counts counts_;
    std::optional<SetId> set_;
    client::Network network_;
    std::list<Table> tables_;
};

} // namespace pairlez::test
