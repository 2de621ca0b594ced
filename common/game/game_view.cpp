#include "common/game/game_view.hpp"

#include <algorithm>
#include <numeric>

namespace pairlez {
namespace {

template <class Event>
bool comes_next(const GameView& view, const Event& event) {
    return event.game == view.id && event.seq == view.seq + 1;
}

template <class State>
bool card_is(const GameView& view, int card) {
    return card >= 0 && card < std::ssize(view.cards) && std::holds_alternative<State>(view.cards[card].state);
}

} // namespace

const Face* face_of(const CardView& card) {
    if (const auto* up = std::get_if<FaceUp>(&card.state)) {
        return &up->face;
    }
    const auto* removed = std::get_if<Removed>(&card.state);
    return removed != nullptr ? &removed->face : nullptr;
}

int pairs_on(const GameView& view) {
    return static_cast<int>(view.cards.size()) / 2;
}

int pairs_left(const GameView& view) {
    return pairs_on(view) - std::reduce(view.scores.begin(), view.scores.end());
}

std::optional<Side> back_of(const GameView& view, int card) {
    const bool is_known = view.backs && card >= 0 && card < std::ssize(view.backs->sides);
    return is_known ? std::optional(view.backs->sides[card]) : std::nullopt;
}

bool is_ruled_out(const GameView& view, int card) {
    const std::optional<Side> back = back_of(view, card);
    for (int first = 0; back && !view.outcome && first < std::ssize(view.cards); ++first) {
        if (card_is<FaceUp>(view, first)) {
            return back_of(view, first) == back;
        }
    }
    return false;
}

bool advance(GameView& view, const GameFlipped& event) {
    if (!comes_next(view, event) || !card_is<FaceDown>(view, event.card) || event.scores.size() != view.scores.size()) {
        return false;
    }
    view.seq = event.seq;
    view.cards[event.card].state = FaceUp{event.face};
    view.scores = event.scores;
    view.outcome = event.outcome;
    ++view.clicks;
    if (event.outcome) {
        view.phase = Phase::reveal;
        ++view.turns;
    }
    return true;
}

bool advance(GameView& view, const GameSettled& event) {
    const auto is_up = [&](int card) { return card_is<FaceUp>(view, card); };
    if (!comes_next(view, event) || !std::ranges::all_of(event.cards, is_up)) {
        return false;
    }
    for (const int index : event.cards) {
        CardView& card = view.cards[index];
        if (event.outcome == Outcome::match) {
            card.state = Removed{*face_of(card)};
        } else {
            card.state = FaceDown{};
        }
    }
    view.seq = event.seq;
    view.turn = event.turn;
    view.turns += event.outcome == Outcome::timeout ? 1 : 0;
    view.phase = Phase::pick;
    view.outcome.reset();
    return true;
}

} // namespace pairlez
