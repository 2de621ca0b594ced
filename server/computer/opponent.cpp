#include "server/computer/opponent.hpp"

#include "common/base/limits.hpp"
#include "common/game/perfect_play.hpp"

#include <algorithm>

namespace pairlez::computer {
namespace {

/// The number of cards that it remembers between turns.
std::ptrdiff_t memory_span(Level level) {
    switch (level) {
    case Level::easy:
        return 3;
    case Level::medium:
        return 6;
    case Level::hard:
        return 12;
    case Level::perfect:
        break;
    }
    return std::ptrdiff_t{2} * limits::most_pairs;
}

/// Languages are left aside: a set gives all of one side the same one.
bool shows_the_same(const Face& one, const Face& other) {
    const auto* word = std::get_if<WordFace>(&one);
    const auto* other_word = std::get_if<WordFace>(&other);
    return word != nullptr && other_word != nullptr ? word->side == other_word->side && word->text == other_word->text
                                                    : one == other;
}

} // namespace

void Opponent::observe(const GameFlipped& flip) {
    std::erase_if(memory_, [&](const Sighting& sighting) { return sighting.card == flip.card; });
    if (flip.outcome == Outcome::match) {
        memory_.pop_back(); // The turn's first card.
        return;
    }
    memory_.push_back({flip.card, flip.face, partners_of(flip.face)});
    if (flip.outcome) {
        memory_.erase(memory_.begin(), memory_.end() - std::min(std::ssize(memory_), memory_span(level_)));
    }
}

int Opponent::choose(const GameView& view, std::uint64_t dice) const {
    const auto is_up = [](const CardView& card) { return std::holds_alternative<FaceUp>(card.state); };
    if (std::ranges::none_of(view.cards, is_up)) {
        const auto paired =
            std::ranges::find_if(memory_, [this](const Sighting& each) { return partner_of(each) != nullptr; });
        return paired != memory_.end() ? paired->card : unknown_card(view, dice);
    }
    if (const Sighting* partner = partner_of(memory_.back())) {
        return partner->card;
    }
    static const PerfectDuel duel(limits::most_pairs);
    const int known_before = static_cast<int>(memory_.size()) - 1;
    // The table of when to hide is for a board whose backs are all alike.
    const bool hides = level_ == Level::perfect && view.scores.size() > 1 && !view.backs &&
                       duel.hides_second_card(pairs_left(view), known_before);
    return hides ? memory_[dice % known_before].card : unknown_card(view, dice);
}

std::vector<Face> Opponent::partners_of(const Face& face) const {
    const auto* word = std::get_if<WordFace>(&face);
    if (word == nullptr) {
        return {face};
    }
    std::vector<Face> partners;
    for (const WordPair& pair : *words_) {
        if (word->side == Side::term && pair.term == word->text) {
            partners.emplace_back(WordFace{.text = pair.translation, .side = Side::translation});
        } else if (word->side == Side::translation && pair.translation == word->text) {
            partners.emplace_back(WordFace{.text = pair.term, .side = Side::term});
        }
    }
    return partners;
}

const Opponent::Sighting* Opponent::partner_of(const Sighting& sighting) const {
    const auto found = std::ranges::find_if(memory_, [&](const Sighting& other) {
        return &other != &sighting && std::ranges::any_of(sighting.partners, [&](const Face& partner) {
            return shows_the_same(partner, other.face);
        });
    });
    return found == memory_.end() ? nullptr : &*found;
}

/// There always is one: if every card left were remembered, so would a pair be.
int Opponent::unknown_card(const GameView& view, std::uint64_t dice) const {
    std::vector<int> unknown;
    for (int card = 0; card < std::ssize(view.cards); ++card) {
        if (face_of(view.cards[card]) == nullptr && !is_ruled_out(view, card) &&
            std::ranges::find(memory_, card, &Sighting::card) == memory_.end()) {
            unknown.push_back(card);
        }
    }
    return unknown.at(dice % std::max<std::size_t>(unknown.size(), 1));
}

} // namespace pairlez::computer
