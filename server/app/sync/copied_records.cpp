#include "server/app/sync/copied_records.hpp"

#include "common/base/limits.hpp"
#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "server/app/recall/answering.hpp"
#include "server/rules/layout.hpp"

namespace pairlez::app {
namespace {

bool is_line(const std::string& text, std::size_t longest) {
    return !text.empty() && text::length(text) <= longest && !text::has_control(text);
}

bool is_id(const std::string& text) {
    return is_line(text, 64) && text.find(' ') == std::string::npos;
}

bool is_word(const WordFace& face, Side side) {
    return face.side == side && is_line(face.text, limits::word_length) && is_language_tag(face.lang) &&
           has_sound_media_ids({.term_image = face.image, .term_audio = face.audio});
}

bool is_duration(Millis time) {
    return time >= Millis{0} && time <= limits::kept;
}

bool are_partners(Mode mode, const Face& one, const Face& other) {
    return std::visit(Overloaded{
                          [&](const WordFace& a, const WordFace& b) {
                              const auto is_pair = [](const WordFace& term, const WordFace& translation) {
                                  return is_word(term, Side::term) && is_word(translation, Side::translation);
                              };
                              return mode == Mode::words && (is_pair(a, b) || is_pair(b, a));
                          },
                          [&](const PictureFace& a, const PictureFace& b) {
                              return mode == Mode::pictures && a == b && is_line(a.picture, limits::name_length);
                          },
                          [&](const NumberFace& a, const NumberFace& b) { return mode == Mode::numbers && a == b; },
                          [](const auto&, const auto&) { return false; },
                      },
                      one, other);
}

std::optional<rules::Board> board_of(const proto::GameRecord& record) {
    const int pairs = static_cast<int>(record.cards.size()) / 2;
    if (record.cards.size() % 2 != 0 || !has_board(record.mode, pairs)) {
        return std::nullopt;
    }
    std::vector<proto::DealtCard> sorted = record.cards;
    std::ranges::sort(sorted, {}, &proto::DealtCard::pair);
    for (std::size_t first = 0; first < sorted.size(); first += 2) {
        const auto pair = static_cast<int>(first / 2);
        if (sorted[first].pair != pair || sorted[first + 1].pair != pair ||
            !are_partners(record.mode, sorted[first].face, sorted[first + 1].face)) {
            return std::nullopt;
        }
    }
    const rules::Layout layout = rules::layout_for(record.mode, pairs);
    rules::Board board{layout.rows, layout.cols};
    for (const proto::DealtCard& card : record.cards) {
        board.cards.emplace_back(layout.places[board.cards.size()], card.pair, card.face);
    }
    return board;
}

bool has_sound_settings(const proto::GameRecord& record, int seats) {
    const auto is_seat = [seats](Seat seat) { return seat >= 0 && seat < seats; };
    const bool has_set = record.set && is_id(record.set->text()) &&
                         is_line(record.set_name.value_or(""), limits::set_name_length) &&
                         is_language_tag(record.language.value_or(""));
    return is_id(record.id.text()) && record.rules_version == rules::rules_version && seats <= 2 && record.seat >= 0 &&
           record.seat < std::ssize(record.players) && is_seat(record.starter) && is_duration(record.reveal_ms) &&
           is_duration(record.turn_ms) && (record.mode != Mode::words || has_set) &&
           std::ranges::all_of(
               record.players, [](const auto& name) { return name.empty() || checked_name(name); }) &&
           std::ranges::all_of(
               record.moves, [&](const auto& move) { return is_seat(move.seat) && is_duration(move.played_ms); });
}

/// The other server's clock may be wrong, but nothing there has happened later than now.
Millis believed(Millis at, Millis now) {
    return std::clamp(at, Millis{0}, std::max(now, Millis{0}));
}

} // namespace

proto::GameRecord record_of(const OwnGame& game) {
    const GameStart& start = game.start;
    const rules::Setup& setup = start.setup;
    proto::GameRecord record{
        setup.id,      rules::rules_version, setup.mode, names_of(start.players), start.computer, game.seat,
        setup.starter, setup.reveal,         setup.hold, setup.turn_limit};
    if (start.set) {
        record.set = start.set->id;
        record.set_name = start.set->name;
        record.language = start.set->language;
    }
    record.two_backs = setup.two_backs ? std::optional(true) : std::nullopt;
    record.started_at = start.at;
    record.ended_at = game.ended_at.value();
    for (const rules::Card& card : start.board.cards) {
        record.cards.push_back({card.pair(), card.face()});
    }
    for (const rules::Move& move : game.moves) {
        const rules::FlatCommand flat = rules::flatten(move.command);
        record.moves.push_back({static_cast<proto::MoveKind>(flat.kind), flat.seat, flat.card, move.played});
    }
    return record;
}

std::optional<CopiedGame> checked_copy(const proto::GameRecord& record, const User& owner, const std::string& server,
                                       Millis now) {
    const int seats = std::max(static_cast<int>(record.players.size()), record.level ? 2 : 1);
    const std::optional<rules::Board> board = board_of(record);
    if (!board || !has_sound_settings(record, seats)) {
        return std::nullopt;
    }
    // Each player who brings the game home has a copy of their own.
    const GameId id(record.id.text() + '-' + owner.id.text());
    CopiedGame copy{record.id,
                    {.setup = {id, record.mode, seats, record.starter, record.reveal_ms, record.hold, record.turn_ms},
                     .board = *board,
                     .computer = record.level,
                     .at = believed(record.started_at, now),
                     .copied_from = server}};
    for (const std::string& name : record.players) {
        copy.start.players.push_back(std::ssize(copy.start.players) == record.seat ? owner : User{.name = name});
    }
    if (record.mode == Mode::words) {
        copy.start.set = SetLabel{record.set.value(), record.set_name.value(), record.language.value()};
        copy.start.setup.two_backs = record.two_backs.value_or(false);
    }
    Millis played{};
    for (const proto::RecordedMove& move : record.moves) {
        played = std::max(played, move.played_ms);
        copy.moves.push_back({rules::unflatten({static_cast<int>(move.kind), move.seat, move.card}), played});
    }
    const Result<rules::Game> game = rules::replay(rules::Game(copy.start.setup, *board), copy.moves);
    const std::optional<GameEnd> end = game ? end_of(*game, believed(record.ended_at, now)) : std::nullopt;
    if (!end) {
        return std::nullopt;
    }
    copy.end = *end;
    return copy;
}

std::optional<proto::ReviewRecord> checked_copy(proto::ReviewRecord review, Millis now) {
    review.at = believed(review.at, now);
    const bool is_sound = is_id(review.id) && is_word(review.term, Side::term) &&
                          is_word(review.translation, Side::translation) && is_language_tag(review.language) &&
                          (review.answer.empty() || is_line(review.answer, limits::word_length)) &&
                          is_utc_offset(review.utc_offset_min);
    return is_sound ? std::optional(std::move(review)) : std::nullopt;
}

} // namespace pairlez::app
