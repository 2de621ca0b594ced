// Views that start when they are first wanted, after fetching the strings and styles that a lesson does without.

import { t } from "../text/language.js";
import { useText } from "../text/parts.js";
import { button, focusIn, title } from "../widgets/controls.js";
import { el, fill } from "../widgets/dom.js";
import { useStyle } from "../widgets/styles.js";

/** @import { Session } from "../core/session.js" */
/** @import { View } from "./choose.js" */

/** A shorter wait is better left blank. */
const PATIENCE_MS = 400;

/** @template T @param {() => Promise<T>} fetchView */
export const fetchWhole = (fetchView) =>
  Promise.all([fetchView(), useText("play", "study"), useStyle("play"), useStyle("study")]);

/** For a dialog. @param {Session} session @param {() => Promise<() => unknown>} fetchDialog */
export const openLater = (session, fetchDialog) =>
  fetchWhole(fetchDialog).then(
    ([show]) => show(),
    () => session.tell({ text: t.notLoaded }),
  );

/**
 * The view shows once its first `refresh` is done, so that nothing moves under a finger.
 * @template {{arrivals: number}} State The player's session, or the desk.
 * @param {State} session @param {() => Promise<(session: State) => View>} fetchView @returns {View}
 */
export function later(session, fetchView) {
  const node = el("div");
  const timer = setTimeout(() => fill(node, el("div", "connecting", title(t.loading))), PATIENCE_MS);
  /** @type {View | undefined} */
  let view;

  /** A browser remembers that a module failed, so only a reload fetches it again. @returns {View} */
  function failure() {
    const { arrivals } = session;
    const reload = () => location.reload();
    return {
      node: el("div", "narrow", el("div", "panel", title(t.notLoaded), button(t.tryAgain, reload, "primary"))),
      refresh: () => session.arrivals !== arrivals && reload(),
    };
  }

  fetchWhole(fetchView)
    .catch(() => [failure])
    .then(async ([make]) => {
      view = node.isConnected ? make(session) : undefined;
      await view?.refresh?.();
      clearTimeout(timer);
      fill(node, view?.node);
      if (!document.activeElement?.closest("footer")) {
        focusIn(node);
      }
    });
  return { node, refresh: () => view?.refresh?.(), tick: () => view?.tick?.() };
}
