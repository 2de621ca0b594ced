// What a screen reader says without being asked.

import { el } from "./dom.js";

const LINES_KEPT = 4;

export const announcer = el("div", { class: "unseen", role: "log" });

/** @param {import("./dom.js").Child[]} parts */
export function announce(...parts) {
  announcer.append(el("p", {}, ...parts));
  if (announcer.children.length > LINES_KEPT) {
    announcer.firstChild?.remove();
  }
}
