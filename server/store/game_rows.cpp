#include "server/store/game_rows.hpp"

#include "common/base/enum_names.hpp"

#include "common/base/overloaded.hpp"
#include "common/words/entry.hpp"
#include "server/store/fields.hpp"

#include <fmt/compile.h>

namespace pairlez::store {
namespace {

constexpr int kinds = 8;
constexpr int seats = 2;

Face face_from(char kind, std::string_view lang, std::string_view text) {
    if (kind == 'p') {
        return PictureFace{std::string(text)};
    }
    if (kind == 'n') {
        return NumberFace{std::stoi(std::string(text))};
    }
    WordFace word =
        word_face(std::string(take_column(text)), std::string(lang), kind == 'a' ? Side::term : Side::translation);
    word.image = unless_empty(take_column(text));
    word.audio = unless_empty(take_column(text));
    word.only = enum_named<Medium>(std::string(text));
    return word;
}

std::string text_and_media_of(const WordFace& word) {
    if (!word.image && !word.audio && !word.only) {
        return word.text;
    }
    return fmt::format("{}\t{}\t{}\t{}", word.text, word.image.value_or(""), word.audio.value_or(""),
                       word.only ? name_of(*word.only) : "");
}

void append_varint(std::vector<std::uint8_t>& bytes, std::int64_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes.push_back(static_cast<std::uint8_t>(number | 0x80));
    }
    bytes.push_back(static_cast<std::uint8_t>(number));
}

std::int64_t take_varint(std::span<const std::uint8_t>& bytes) {
    std::int64_t number = 0;
    for (int shift = 0; shift < 56 && !bytes.empty(); shift += 7) {
        const std::uint8_t byte = bytes.front();
        bytes = bytes.subspan(1);
        number |= std::int64_t{byte & 0x7F} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    throw std::runtime_error("a game's stored moves break off");
}

} // namespace

std::string pack(const std::vector<rules::Card>& cards) {
    std::string packed;
    for (const rules::Card& card : cards) {
        const auto line = [&](char kind, std::string_view lang, const auto& text) {
            fmt::format_to(std::back_inserter(packed), FMT_COMPILE("{} {} {} {}{} {}\n"), card.row(), card.col(),
                           card.pair(), kind, lang, text);
        };
        std::visit(Overloaded{
                       [&](const WordFace& word) {
                           line(word.side == Side::term ? 'a' : 'b', word.lang, text_and_media_of(word));
                       },
                       [&](const PictureFace& face) { line('p', "", face.picture); },
                       [&](const NumberFace& face) { line('n', "", face.number); },
                   },
                   card.face());
    }
    return packed;
}

std::vector<rules::Card> unpack_cards(std::string_view text) {
    const auto number = [&] { return std::stoi(std::string(take_field(text, ' '))); };
    std::vector<rules::Card> cards;
    while (!text.empty()) {
        const rules::Position place{number(), number()};
        const int pair = number();
        const std::string_view kind = take_field(text, ' ');
        cards.emplace_back(place, pair, face_from(kind.at(0), kind.substr(1), take_field(text, '\n')));
    }
    return cards;
}

int code_of(const rules::Command& command) {
    const auto [kind, seat, card] = rules::flatten(command);
    return kind + (kinds * (seat + (seats * card)));
}

rules::Command command_from(int code) {
    return rules::unflatten({code % kinds, code / kinds % seats, code / kinds / seats});
}

std::vector<std::uint8_t> pack(std::span<const rules::Move> moves) {
    std::vector<std::uint8_t> bytes;
    Millis played{};
    for (const rules::Move& move : moves) {
        append_varint(bytes, code_of(move.command));
        append_varint(bytes, (move.played - std::exchange(played, move.played)).count());
    }
    return bytes;
}

std::vector<rules::Move> unpack_moves(std::span<const std::uint8_t> bytes) {
    std::vector<rules::Move> moves;
    for (Millis played{}; !bytes.empty();) {
        const rules::Command command = command_from(static_cast<int>(take_varint(bytes)));
        played += Millis{take_varint(bytes)};
        moves.push_back({command, played});
    }
    return moves;
}

} // namespace pairlez::store
