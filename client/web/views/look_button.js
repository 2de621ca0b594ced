import { t } from "../text/language.js";
import { avatar } from "../widgets/avatar.js";
import { button } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { openLater } from "./later.js";

/** @import { Session } from "../core/session.js" */

/** @param {Session} session @param {Pick<Session, "ask" | "user">} player */
export const askForLook = (session, player = session) =>
  openLater(session, async () => {
    const { showLook } = await import("./look.js");
    return () => showLook(session, player);
  });

/** The player's avatar, with an invitation to change it. @param {Session} session */
export function lookButton(session) {
  const node = button("", () => askForLook(session), "look quiet");
  const refresh = whenChanged(
    () => session.user,
    () => fill(node, session.user && avatar(session.user), el("span", {}, t.pickAvatar)),
  );
  refresh();
  return { node, refresh };
}
