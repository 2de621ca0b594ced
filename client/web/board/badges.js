// The players: beside the board with their scores, and in the room with their Ready marks.

import { nameOf, number, t } from "../text/language.js";
import { avatar } from "../widgets/avatar.js";
import { el } from "../widgets/dom.js";

/** @import { Table } from "../core/table.js" */

/** @param {Player} player @param {string} note */
export const playerLabel = (player, note) => [
  avatar(player),
  el("span", "grow", el("bdi", "name", nameOf(player)), el("span", "note", note)),
];

/** @param {number} pairs */
function pile(pairs) {
  const [most, degreesApart] = [5, 11];
  const shown = Math.min(pairs, most);
  const cards = Array.from({ length: shown }, () => el("i"));
  cards.forEach((card, place) => (card.style.rotate = `${(place - (shown - 1) / 2) * degreesApart}deg`));
  return el("span", "pile", ...cards);
}

/** @param {Table} table @param {Player} player */
export const isAway = ({ room }, { id, level }) =>
  !level && !room?.players.some((each) => each.id === id && each.connected);

/** @param {Table} table */
export function badges(table) {
  const { view, game } = table;
  return !view || !game
    ? []
    : game.players.map((player, seat) => {
        const hasTurn = seat === view.turn;
        let note = hasTurn ? t.theirTurn : player.level ? t.levels[player.level] : "";
        if (game.isShared) {
          note = hasTurn ? t.yourTurn : "";
        } else if (seat === game.seat) {
          note = hasTurn ? t.yourTurn : t.you;
        } else if (isAway(table, player)) {
          note = t.away;
        }
        return el(
          "div",
          `badge seat-${seat}${hasTurn ? " on-turn" : ""}`,
          ...playerLabel(player, note),
          pile(view.scores[seat]),
          el("strong", "score", number(view.scores[seat])),
        );
      });
}
