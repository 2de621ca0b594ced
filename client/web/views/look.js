// A player's avatar, and this device's card backs. Each choice applies at once.

import { store, stored } from "../core/storage.js";
import { t } from "../text/language.js";
import { p } from "../text/parts.js";
import { avatar } from "../widgets/avatar.js";
import { button, showDialog } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";

/** @import { Session } from "../core/session.js" */

/**
 * Buttons of which one is pressed.
 * @param {string} name @param {[string, string][]} choices Values and captions. @param {string} chosen
 * @param {(value: string) => Node} draw @param {(value: string) => unknown} choose Gives null if it is refused.
 */
function oneOf(name, choices, chosen, draw, choose) {
  const buttons = choices.map(([value, caption]) => {
    const click = async () => (await choose(value)) !== null && mark(value);
    return el("button", { type: "button", value, "aria-label": caption, title: caption, click }, draw(value));
  });
  /** @param {string} value */
  const mark = (value) => buttons.forEach((each) => each.setAttribute("aria-pressed", String(each.value === value)));
  mark(chosen);
  return el("div", { class: "looks", role: "group", "aria-label": name, "data-rapid": true }, ...buttons);
}

/** @param {Session} session @param {Pick<Session, "ask" | "user">} player The session, or the second person at its screen. */
export function showLook(session, player) {
  const asAvatar = (/** @type {string} */ value) => /** @type {Avatar | undefined} */ (value || undefined);
  const name = player.user?.name ?? "";

  /** @param {string} value */
  async function chooseAvatar(value) {
    const reply = await player.ask("account.avatar", { avatar: asAvatar(value) });
    if (reply && reply.user.id === player.user?.id) {
      player.user.avatar = reply.user.avatar;
      session.changed();
    }
    return reply;
  }
  /** @param {string} value */
  function chooseBack(value) {
    store("back", value);
    session.changed();
  }
  const drawAvatar = (/** @type {string} */ value) => avatar({ name, avatar: asAvatar(value) });
  const drawBack = (/** @type {string} */ value) => el("span", { class: "back", "data-back": value });
  const dialog = showDialog(
    t.pickAvatar,
    oneOf(
      t.pickAvatar,
      [["", p.myInitial], ...Object.entries(p.avatars)],
      player.user?.avatar ?? "",
      drawAvatar,
      chooseAvatar,
    ),
    el("h2", {}, p.pickCards),
    oneOf(p.pickCards, Object.entries(p.backs), stored("back", "stars"), drawBack, chooseBack),
    button(p.lookDone, () => dialog.close(), "primary"),
  );
}
