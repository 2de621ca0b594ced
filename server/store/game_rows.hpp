#pragma once

#include "server/rules/card.hpp"
#include "server/rules/command.hpp"

#include <span>

/// The compact forms of a deal and of moves, which the first migration describes.
namespace pairlez::store {

std::string pack(const std::vector<rules::Card>& cards);
std::vector<rules::Card> unpack_cards(std::string_view text);

int code_of(const rules::Command& command);
rules::Command command_from(int code);

std::vector<std::uint8_t> pack(std::span<const rules::Move> moves);
std::vector<rules::Move> unpack_moves(std::span<const std::uint8_t> bytes);

} // namespace pairlez::store
