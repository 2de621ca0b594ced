#pragma once

#include "client/qt/connection/local_partner.hpp"

namespace pairlez::qt {

/// Who the player wants to play against.
enum class OpponentKind : std::uint8_t { nobody, computer, partner, lan };

struct NewGame {
    Mode mode = Mode::words;
    OpponentKind opponent = OpponentKind::nobody;
    Level level = Level::easy;
    std::optional<SetId> set;
    std::optional<int> pairs;
    bool looks_first = true;    ///< Whether to show the words in the room before dealing.
    bool follows_study = false; ///< Whether to deal the words just studied, whatever the player's usual choice.
    std::optional<Showing> showing;
};

/// Whether the word rooms that this player opens deal missed and due words first.
bool wants_focus(const Profile& profile);

/// Opens a room and fills its seats. It then deals, unless there are words to look at or someone is yet to join.
/// `done` is called however it goes, unless `partner` has gone; a refusal has been reported by then.
void open_room(const NewGame& game, const Profile& profile, ServerConnection& connection, LocalPartner& partner,
               const std::function<void()>& done);

/// Marks every player at this computer as ready.
void press_ready(ServerConnection& connection, const LocalPartner& partner);

} // namespace pairlez::qt
