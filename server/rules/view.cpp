#include "server/rules/view.hpp"

#include "server/rules/showing.hpp"

namespace pairlez::rules {
namespace {

CardView view_of(const Card& card) {
    switch (card.state()) {
    case CardState::up:
        return {card.row(), card.col(), FaceUp{card.face()}};
    case CardState::removed:
        return {card.row(), card.col(), Removed{card.face()}};
    case CardState::down:
        break;
    }
    return {card.row(), card.col(), FaceDown{}};
}

TwoBacks backs_of(const Board& board) {
    TwoBacks backs;
    for (const Card& card : board.cards) {
        const auto& word = std::get<WordFace>(card.face());
        (word.side == Side::term ? backs.term : backs.translation) = word.lang;
        backs.sides.push_back(word.side);
    }
    return backs;
}

} // namespace

GameView view_of(const Game& game, Millis played) {
    GameView view{
        .id = game.setup().id,
        .mode = game.setup().mode,
        .seq = game.seq(),
        .rows = game.board().rows,
        .cols = game.board().cols,
        .scores = game.scores(),
        .turn = game.turn(),
        .turns = game.turns(),
        .clicks = game.clicks(),
        .played_ms = played,
    };
    for (const Card& card : game.board().cards) {
        view.cards.push_back(view_of(card));
    }
    if (const Showing showing = showing_of(game.board()); showing != Showing::words) {
        view.showing = showing;
    }
    if (std::vector<std::string> media = media_on(game.board()); !media.empty()) {
        view.media = std::move(media);
    }
    if (game.setup().two_backs) {
        view.backs = backs_of(game.board());
    }
    if (const auto* revealing = std::get_if<Revealing>(&game.phase())) {
        view.phase = Phase::reveal;
        view.outcome = revealing->outcome;
    }
    return view;
}

} // namespace pairlez::rules
