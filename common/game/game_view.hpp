#pragma once

#include "common/game/game_events.hpp"
#include "common/game/mode.hpp"

#include <variant>
#include <vector>

namespace pairlez {

/// Has no room for a secret.
struct FaceDown {
    bool operator==(const FaceDown&) const = default;
};

struct FaceUp {
    Face face;
    bool operator==(const FaceUp&) const = default;
};

struct Removed {
    Face face;
    bool operator==(const Removed&) const = default;
};

struct CardView {
    int row = 0;
    int col = 0;
    std::variant<FaceDown, FaceUp, Removed> state;
    bool operator==(const CardView&) const = default;
};

/// Null for a card that is face down.
const Face* face_of(const CardView& card);

BOOST_DEFINE_ENUM_CLASS(Phase, pick, reveal)

/// What the backs tell on a board that has one for each language.
struct TwoBacks {
    std::string term; ///< These two are language tags.
    std::string translation;
    std::vector<Side> sides; ///< One for each card.

    bool operator==(const TwoBacks&) const = default;
};
BOOST_DESCRIBE_STRUCT(TwoBacks, (), (term, translation, sides))

/// A game as everyone in the room may see it.
struct GameView {
    GameId id;
    Mode mode = Mode::words;
    int seq = 0;
    int rows = 0;
    int cols = 0;
    std::vector<CardView> cards;
    std::vector<int> scores;
    Seat turn = 0;
    int turns = 0;
    int clicks = 0;
    Phase phase = Phase::pick;
    std::optional<Outcome> outcome; ///< Of the two cards that are up, in the reveal phase.
    Millis played_ms{};             ///< When the view was made; events do not move it.
    std::optional<Showing> showing; ///< Unless it is `words`.
    /// What the cards need, to fetch before they turn. It is sorted, so it says nothing about where they lie.
    std::optional<std::vector<std::string>> media;

    std::optional<TwoBacks> backs;
    bool operator==(const GameView&) const = default;
};
BOOST_DESCRIBE_STRUCT(GameView, (),
                      (id, mode, seq, rows, cols, cards, scores, turn, turns, clicks, phase, outcome, played_ms,
                       showing, media, backs))

int pairs_on(const GameView& view);
int pairs_left(const GameView& view);

/// The side that a card's back shows. Nothing if all the backs are alike.
std::optional<Side> back_of(const GameView& view, int card);

/// Whether the card has the same one of two backs as the turn's first card, and so may not be its second.
bool is_ruled_out(const GameView& view, int card);

/// Each brings a view up to date. False, with the view unchanged, if the event is not the next one of that game.
bool advance(GameView& view, const GameFlipped& event);
bool advance(GameView& view, const GameSettled& event);

} // namespace pairlez
