#include "server/rules/command.hpp"

#include <array>

namespace pairlez::rules {

FlatCommand flatten(const Command& command) {
    FlatCommand flat{static_cast<int>(command.index())};
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.seat; }) {
                flat.seat = each.seat;
            }
            if constexpr (requires { each.card; }) {
                flat.card = each.card;
            }
        },
        command);
    return flat;
}

Command unflatten(FlatCommand flat) {
    const std::array<Command, std::variant_size_v<Command>> commands{
        Flip{flat.seat, flat.card}, Continue{flat.seat}, TimeUp{}, Resign{flat.seat}, Claim{flat.seat}, Stop{}};
    return commands.at(flat.kind);
}

} // namespace pairlez::rules
