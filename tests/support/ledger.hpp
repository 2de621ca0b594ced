#pragma once

#include "proto/messages.hpp"
#include "server/app/ports/tables.hpp"

#include <map>
#include <set>

namespace pairlez::test {

/// Throws the promise if it does not hold.
void require(bool holds, const char* promise);

/// Everything that clients have been told, to hold against what is stored.
class Ledger {
public:
    /// Throws if someone was told something else about the same moment of that game.
    void note(const proto::Event& event);
    void note_user(const UserId& user) { users_.insert(user); }
    /// The user may be merged with another. Their games then move, apart from those that the two played together.
    void note_merger(const UserId& user) { merging_.insert(user); }
    void note_set(const SetId& set) { sets_.push_back(set); }

    /// The last `seq` that anyone was told.
    int furthest(const GameId& game) const;
    const GameFlipped* flip_at(const GameId& game, int seq) const;
    int results() const { return results_; }

    /// Each game's stored moves must give again whatever was said of it since the last check, or ever.
    void check_new_events(app::Tables& tables);
    void check_all_events(app::Tables& tables);

    /// Users and sets must exist, and each stored result must count once in the scores and statistics.
    void check_records(app::Tables& tables) const;

private:
    struct Told {
        std::map<int, GameEvent> events;
        bool is_checked = false;
    };

    void note_in_game(const GameEvent& event);
    static void check(app::Tables& tables, const GameId& game, Told& told);

    std::map<GameId, Told> games_;
    std::set<UserId> users_;
    std::set<UserId> merging_;
    std::vector<SetId> sets_;
    int results_ = 0;
};

} // namespace pairlez::test
