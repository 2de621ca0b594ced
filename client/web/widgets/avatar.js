import { el } from "./dom.js";

/** The first letter of a name, in the seat's colour. @param {string} name */
export const avatar = (name) =>
  el("span", { class: "avatar", "aria-hidden": "true" }, (name.match(/[\p{L}\p{N}]/u)?.[0] ?? "?").toUpperCase());
