#include "proto/server_codec.hpp"
#include "server/rules/board_generator.hpp"
#include "server/rules/view.hpp"
#include "tests/support/seeded_random.hpp"
#include "tests/support/words.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include <numeric>

namespace pairlez::rules {
namespace {

int number_below(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

Game any_new_game() {
    test::SeededRandom random(*rc::gen::arbitrary<std::uint64_t>());
    const int seats = 1 + number_below(2);
    const Setup setup{GameId("game"),
                      static_cast<Mode>(number_below(3)),
                      seats,
                      number_below(seats),
                      Millis{500 * number_below(2)},
                      number_below(2) == 0,
                      Millis{3000 * number_below(2)}};
    if (setup.mode == Mode::words) {
        // The list of a board's media, which a client fetches in advance, must not follow the cards' places either.
        std::vector<WordPair> pairs = test::numbered_pairs(30);
        for (int number = 10; WordPair & pair : pairs) {
            pair.term_image = std::string(30, 'a') + std::to_string(number);
            pair.translation_audio = std::string(30, 'b') + std::to_string(number++);
        }
        const CardStyle style{static_cast<Showing>(number_below(5))};
        const int size = *rc::gen::element(2, 3, 5, 26);
        return {setup, BoardGenerator().deal_words(Deck(test::french_set(pairs)), size, random, {}, style)};
    }
    return {setup, setup.mode == Mode::pictures ? BoardGenerator().deal_pictures(10, random)
                                                : BoardGenerator::deal_numbers(8, random)};
}

/// Legal and illegal alike, with time passing in between.
std::vector<Move> any_attempts(const Game& game) {
    std::vector<Move> attempts(*rc::gen::inRange(0, 300));
    Millis played{};
    for (Move& attempt : attempts) {
        const Seat seat = number_below(game.setup().seats);
        const Command flip = Flip{seat, number_below((2 * game.pairs()) + 2) - 1};
        played += Millis{number_below(600)};
        attempt = {std::array<Command, 6>{flip, flip, flip, flip, TimeUp{}, Continue{seat}}.at(number_below(6)),
                   played};
    }
    if (number_below(4) == 0) {
        attempts.push_back({Resign{0}, played});
    }
    return attempts;
}

struct Played {
    Game game;
    std::vector<Move> accepted;
    std::vector<GameEvent> events;
    std::vector<std::string> frames; ///< All that a client could be sent: events, refusals, and a view at each step.
};

Played play(const Game& start, const std::vector<Move>& attempts) {
    Played played{start};
    for (const Move& attempt : attempts) {
        played.frames.push_back(proto::encode_event(proto::GameStarted{view_of(played.game, attempt.played)}));
        const auto step = played.game.apply(attempt.command, attempt.played);
        if (!step) {
            played.frames.push_back(proto::encode_error(1, step.error()));
            continue;
        }
        played.game = step->game;
        played.accepted.push_back(attempt);
        for (const GameEvent& event : step->events) {
            played.events.push_back(event);
            played.frames.push_back(std::visit([](const auto& each) { return proto::encode_event(each); }, event));
        }
    }
    return played;
}

Game with_unseen_cards_shuffled(const Game& start, const Game& end, unsigned seed) {
    std::vector<int> unseen;
    for (int index = 0; const Card& card : end.board().cards) {
        unseen.insert(unseen.end(), card.state() == CardState::down && !card.was_shown() ? 1 : 0, index++);
    }
    std::vector<int> sources = unseen;
    std::shuffle(sources.begin(), sources.end(), std::mt19937(seed));
    Board board = start.board();
    for (std::size_t each = 0; each < unseen.size(); ++each) {
        const Card& source = start.board().cards[sources[each]];
        Card& place = board.cards[unseen[each]];
        place = Card({place.row(), place.col()}, source.pair(), source.face());
    }
    return {start.setup(), board};
}

RC_GTEST_PROP(Secrecy, UnseenCardsNeverReachTheWire, (unsigned seed)) {
    const Game start = any_new_game();
    const auto attempts = any_attempts(start);
    const Played played = play(start, attempts);
    RC_ASSERT(played.frames == play(with_unseen_cards_shuffled(start, played.game, seed), attempts).frames);
}

RC_GTEST_PROP(Secrecy, CardsThatWereTurnedBackAreBlankInAView, ()) {
    const Game start = any_new_game();
    const Game game = play(start, any_attempts(start)).game;
    for (int index = 0; const CardView& card : view_of(game, {}).cards) {
        RC_ASSERT((face_of(card) == nullptr) == (game.board().cards[index++].state() == CardState::down));
    }
}

RC_GTEST_PROP(Properties, EventsAloneKeepAViewRight, ()) {
    const Game start = any_new_game();
    const Played played = play(start, any_attempts(start));
    GameView view = view_of(start, {});
    for (const GameEvent& event : played.events) {
        if (const auto* over = std::get_if<GameOver>(&event)) {
            RC_ASSERT(std::tuple(over->seq, over->scores, over->turns, over->clicks) ==
                      std::tuple(view.seq + 1, view.scores, view.turns, view.clicks));
            return;
        }
        const auto* flipped = std::get_if<GameFlipped>(&event);
        const bool fits = flipped != nullptr ? advance(view, *flipped) : advance(view, std::get<GameSettled>(event));
        RC_ASSERT(fits);
    }
    RC_ASSERT(view == view_of(played.game, {}));
}

RC_GTEST_PROP(Properties, ReplayingTheAcceptedMovesGivesTheSameGame, ()) {
    const Game start = any_new_game();
    const Played played = play(start, any_attempts(start));
    RC_ASSERT(view_of(*replay(start, played.accepted), {}) == view_of(played.game, {}));
}

RC_GTEST_PROP(Properties, ScoresCardsAndTalliesAgree, ()) {
    const Game start = any_new_game();
    const Game game = play(start, any_attempts(start)).game;
    const auto up = std::ranges::count(game.board().cards, CardState::up, &Card::state);
    const auto removed = std::ranges::count(game.board().cards, CardState::removed, &Card::state);
    const auto unsettled = (std::ptrdiff_t{2} * std::reduce(game.scores().begin(), game.scores().end())) - removed;
    RC_ASSERT(up <= 2 && (unsettled == 0 || unsettled == up));
    for (Seat seat = 0; seat < game.setup().seats; ++seat) {
        int matches = 0;
        for (int pair = 0; pair < game.pairs(); ++pair) {
            const Tally tally = game.tally(seat, pair);
            RC_ASSERT(tally.recalls <= std::min(tally.chances, tally.matches));
            matches += tally.matches;
        }
        RC_ASSERT(matches == game.scores()[seat]);
    }
}

} // namespace
} // namespace pairlez::rules
