#include "server/app/rooms/game_start.hpp"

namespace pairlez::app {
namespace {

rules::Board deal(const Room& room, const SharedDeck& deck, const rules::Focus& focus, rules::Random& random) {
    const int pairs = room.plan.settings.pairs;
    switch (room.plan.mode) {
    case Mode::pictures:
        return room.generator.deal_pictures(pairs, random);
    case Mode::numbers:
        return rules::BoardGenerator::deal_numbers(pairs, random);
    case Mode::words:
        break;
    }
    rules::CardStyle style{room.plan.settings.showing};
    const auto is_a_pupil = [](const Player& player) { return player.user.role == Role::pupil; };
    if (!deck->suits_a_class() && (room.lesson || std::ranges::any_of(room.players, is_a_pupil))) {
        style = {needs_pictures(style.showing) ? Showing::words : style.showing, false};
    }
    return room.generator.deal_words(*deck, pairs, random, focus, style);
}

} // namespace

GameStart next_game_of(const Room& room, const SharedDeck& deck, const rules::Focus& focus, rules::Random& random,
                       Millis at) {
    const proto::Settings& settings = room.plan.settings;
    GameStart start{
        .setup = {.id = GameId(new_id(random)),
                  .mode = room.plan.mode,
                  .seats = settings.seats,
                  .starter = room.games_dealt % settings.seats,
                  .reveal = settings.reveal_ms,
                  .hold = settings.hold,
                  .turn_limit = std::chrono::seconds(settings.turn_s),
                  .two_backs = settings.two_backs},
        .board = deal(room, deck, focus, random),
        .room = room.code,
        .listed = settings.listed,
        .at = at,
        .focus = settings.focus,
        .lesson = room.lesson,
    };
    for (const Player& player : room.players) {
        if (player.level) {
            start.computer = player.level;
        } else {
            start.players.push_back(player.user);
        }
    }
    if (deck) {
        start.set = SetLabel{deck->set().id, deck->set().name, deck->set().language};
    }
    return start;
}

Plan plan_of(const GameStart& start, rules::SharedFacts set) {
    const rules::Setup& setup = start.setup;
    const proto::Settings settings{
        .seats = setup.seats,
        .set = start.set ? std::optional(start.set->id) : std::nullopt,
        .pairs = static_cast<int>(start.board.cards.size()) / 2,
        .reveal_ms = setup.reveal,
        .hold = setup.hold,
        .turn_s = static_cast<int>(std::chrono::duration_cast<std::chrono::seconds>(setup.turn_limit).count()),
        .listed = start.listed,
        .focus = start.focus,
        .showing = rules::showing_of(start.board),
        .two_backs = setup.two_backs,
    };
    return {setup.mode, settings, std::move(set), true};
}

std::optional<ComputerSeat> computer_of(const GameStart& start) {
    if (!start.computer) {
        return std::nullopt;
    }
    const auto place = std::ranges::find(start.players, UserId(), &User::id);
    return ComputerSeat(static_cast<Seat>(place - start.players.begin()), *start.computer, words_dealt(start.board),
                        start.lesson ? ComputerSeat::Pace::brisk : ComputerSeat::Pace::leisurely);
}

computer::Vocabulary words_dealt(const rules::Board& board) {
    std::map<int, WordPair> by_pair;
    for (const rules::Card& card : board.cards) {
        if (const auto* word = std::get_if<WordFace>(&card.face())) {
            (word->side == Side::term ? by_pair[card.pair()].term : by_pair[card.pair()].translation) = word->text;
        }
    }
    auto words = std::make_shared<std::vector<WordPair>>();
    std::ranges::transform(by_pair, std::back_inserter(*words), [](const auto& entry) { return entry.second; });
    return words;
}

} // namespace pairlez::app
