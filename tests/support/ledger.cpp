#include "tests/support/ledger.hpp"

#include "common/base/overloaded.hpp"

#include <set>

namespace pairlez::test {
namespace {

constexpr app::Page everything{.limit = 1'000'000};

int seq_of(const GameEvent& event) {
    return std::visit([](const auto& each) { return each.seq; }, event);
}

/// What a user's games add up to, by the games' own rows.
struct Sums {
    int finished = 0;
    int matches = 0;
    int high_scores = 0;
};

Sums sums_of(app::Tables& tables, const UserId& user, std::set<std::tuple<Mode, int, proto::GameKind>>& boards) {
    Sums sums;
    for (const proto::ExportLine& line : tables.exports.lines(user, everything).rows) {
        if (const auto* game = std::get_if<proto::GameLine>(&line)) {
            const int finished = game->reason == EndReason::finished ? 1 : 0;
            sums.high_scores += finished;
            sums.finished += game->mode == Mode::words ? finished : 0;
            sums.matches += game->mode == Mode::words ? game->score : 0;
            boards.emplace(game->mode, game->pairs, game->kind);
        }
    }
    return sums;
}

} // namespace

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("Broken: ") + promise);
    }
}

void Ledger::note(const proto::Event& event) {
    std::visit(Overloaded{
                   [this](const proto::GameStarted& started) { games_.try_emplace(started.game.id); },
                   [this]<class Each>(const Each& each) {
                       if constexpr (std::is_constructible_v<GameEvent, Each>) {
                           note_in_game(each);
                       }
                   },
               },
               event);
}

void Ledger::note_in_game(const GameEvent& event) {
    Told& told = games_[std::visit([](const auto& each) { return each.game; }, event)];
    const auto [entry, is_new] = told.events.emplace(seq_of(event), event);
    require(entry->second == event, "a moment of a game is told one way only");
    told.is_checked = told.is_checked && !is_new;
    results_ += is_new && std::holds_alternative<GameOver>(event) ? 1 : 0;
}

int Ledger::furthest(const GameId& game) const {
    const auto found = games_.find(game);
    return found == games_.end() || found->second.events.empty() ? 0 : found->second.events.rbegin()->first;
}

const GameFlipped* Ledger::flip_at(const GameId& game, int seq) const {
    const auto& events = games_.at(game).events;
    return events.contains(seq) ? std::get_if<GameFlipped>(&events.at(seq)) : nullptr;
}

void Ledger::check_new_events(app::Tables& tables) {
    for (auto& [game, told] : games_) {
        if (!told.is_checked) {
            check(tables, game, told);
        }
    }
}

void Ledger::check_all_events(app::Tables& tables) {
    for (auto& [game, told] : games_) {
        check(tables, game, told);
    }
}

void Ledger::check(app::Tables& tables, const GameId& game, Told& told) {
    const std::optional<app::SavedGame> saved = tables.games.find(game);
    require(saved.has_value(), "a game that has started is stored");
    std::size_t found = 0;
    const auto replayed =
        rules::replay(rules::Game(saved->start.setup, saved->start.board), saved->moves, [&](const GameEvent& event) {
            const auto said = told.events.find(seq_of(event));
            found += said != told.events.end() && said->second == event ? 1 : 0;
        });
    require(static_cast<bool>(replayed), "stored moves are legal");
    require(found == told.events.size(), "whatever is announced is stored");
    told.is_checked = true;
}

void Ledger::check_records(app::Tables& tables) const {
    for (const SetId& set : sets_) {
        require(tables.sets.summary_of(set).has_value(), "an acknowledged set is stored");
    }
    std::set<UserId> seated;
    for (const app::SavedGame& saved : tables.games.in_progress()) {
        for (const User& player : saved.start.players) {
            require(player.id == UserId() || seated.insert(player.id).second, "nobody is in two games at once");
        }
        const auto game = rules::replay(rules::Game(saved.start.setup, saved.start.board), saved.moves);
        require(game && game->result() == nullptr, "a game's last move and its result are stored together");
    }
    std::set<std::tuple<Mode, int, proto::GameKind>> boards;
    std::size_t high_scores = 0;
    for (const UserId& user : users_) {
        Sums sums = sums_of(tables, user, boards);
        high_scores += sums.high_scores;
        if (merging_.contains(user)) {
            continue;
        }
        require(tables.users.find(user).has_value(), "an acknowledged user is stored");
        for (const proto::WordRow& word : tables.scores.words(user, std::nullopt, everything).rows) {
            sums.matches -= word.matches;
        }
        require(sums.matches == 0, "each pair found counts once for its word");
        require(tables.scores.totals(user, {}).games == sums.finished, "each result counts once in the statistics");
    }
    for (const auto& [mode, pairs, kind] : boards) {
        high_scores -=
            tables.scores.top({.mode = mode, .pairs = pairs, .kind = kind, .limit = everything.limit}).size();
    }
    require(high_scores == 0, "each result counts once in the high scores");
}

} // namespace pairlez::test
