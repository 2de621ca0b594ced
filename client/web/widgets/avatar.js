import { el } from "./dom.js";

/** A player's picture, or else the first letter of their name. @param {{name: string, avatar?: Avatar, level?: Level}} player */
export function avatar({ name, avatar: chosen, level }) {
  const initial = (name.match(/[\p{L}\p{N}]/u)?.[0] ?? "?").toUpperCase();
  const drawing = level ? "robot" : chosen && `pictures/${encodeURIComponent(chosen)}`;
  const error = () => node.replaceChildren(initial);
  /** @type {HTMLElement} */
  const node = el(
    "span",
    { class: "avatar", "aria-hidden": "true" },
    drawing ? el("img", { src: `assets/${drawing}.svg`, alt: "", error }) : initial,
  );
  return node;
}

/** One of the program's drawings, as decoration. @param {"pair" | "trophy"} name */
export const drawing = (name) => el("img", { class: `drawing ${name}-drawing`, src: `assets/${name}.svg`, alt: "" });
