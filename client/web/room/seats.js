// Who is in the room, and the buttons that the room and its results share: Ready, and freeing a seat.

import { playerLabel } from "../board/badges.js";
import { getReady } from "../core/new_game.js";
import { facts, nameOf, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { askForLook } from "../views/look_button.js";
import { button, confirm } from "../widgets/controls.js";
import { el, fill, say, whenChanged } from "../widgets/dom.js";

/** @import { Session } from "../core/session.js" */

/** The other person in the room, unless they are at this screen. @param {Session} session */
export const otherPerson = ({ table, user, partner }) =>
  table.room?.players.find(({ id, level }) => !level && id !== user?.id && id !== partner?.user.id);

/** @param {Session} session */
export function seatList(session) {
  const node = el("ul", { class: "tiles", "aria-label": t.players, "aria-live": "polite" });
  const players = () => session.table.room?.players ?? [];

  /** @param {Player} player @param {number} seat */
  function tile(player, seat) {
    const state = player.level ? t.levels[player.level] : player.ready ? `✓ ${t.ready}` : t.notReady;
    const isYou = player.id === session.user?.id && !session.partner;
    const note = facts(isYou && t.you, player.connected || player.level ? state : t.away);
    const [picture, label] = playerLabel(player, note);
    const here = [session, session.partner].find((each) => each?.user?.id === player.id);
    const click = () => askForLook(session, here ?? session);
    return el(
      "li",
      `seat-${seat}`,
      here ? el("button", { type: "button", class: "bare", "aria-label": t.pickAvatar, click }, picture) : picture,
      label,
    );
  }
  return { node, refresh: whenChanged(players, () => fill(node, ...players().map(tile))) };
}

/**
 * The Ready button, which is also the rematch's.
 * @param {Session} session @param {string} caption @param {() => Promise<boolean>} before Gives whether to go on.
 */
export function readyButton(session, caption, before = async () => true) {
  const node = button(caption, async () => (await before()) && getReady(session), "primary go");
  function refresh() {
    const isReady = Boolean(session.table.room?.players.find(({ id }) => id === session.user?.id)?.ready);
    const other = otherPerson(session);
    say(node, !isReady ? caption : other?.connected === false ? t.isAway(nameOf(other)) : t.waitingForOther);
    node.setAttribute("aria-disabled", String(isReady));
  }
  return { node, refresh };
}

/** It shows only to the player who opened the room. @param {Session} session @param {() => void} [then] */
export function freeSeatButton(session, then) {
  function ask() {
    const other = otherPerson(session);
    const remove = async () => other && (await session.ask("room.remove", { player: other.id })) && then?.();
    if (other) {
      confirm(p.removeWho(nameOf(other)), p.cannotReturn, p.remove, remove);
    }
  }
  const node = button("", ask);
  function refresh() {
    const other = otherPerson(session);
    node.hidden = !other || session.table.room?.players[0] === other;
    node.className = other?.connected ? "quiet" : "";
    say(node, other?.connected ? p.removePlayer : p.freeSeat);
  }
  return { node, refresh };
}
