// One card, and the drawing of faces.

import { mediaUrl } from "../core/media.js";
import { canSay } from "../sound/speech.js";
import { faceText, primarySubtag, t } from "../text/language.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { word } from "../widgets/words.js";

const SMALLEST_TEXT = 13;

/** Such as "C4", as the desktop and the terminal call it. @param {Card} card */
export const positionOf = ({ row, col }) => `${String.fromCharCode(65 + col)}${row + 1}`;

/** @param {Face} face @param {string} [position] */
export function drawFace(face, position) {
  if ("picture" in face) {
    // A desktop that stops hosting keeps its links but serves no more files. The game can go on by name.
    const error = () => fill(node, el("span", "picture-name", faceText(face)));
    const src = `assets/pictures/${encodeURIComponent(face.picture)}.svg`;
    /** @type {HTMLElement} */
    const node = el("span", "face", el("img", { src, alt: faceText(face), error }));
    return node;
  }
  if ("number" in face) {
    return el("span", "face number", el("span", {}, faceText(face)));
  }
  if (face.only === "sound" && canSay(face)) {
    return el("span", "face heard translation", icon("sound"), el("span", "unseen", word(face)));
  }
  return drawWord(face, position);
}

/** @param {WordFace} face @param {string} [position] */
function drawWord(face, position) {
  const node = el("span", `face ${face.side}`);
  const text = el("span", "text", word(face));
  function asText() {
    const language = el("span", {}, primarySubtag(face.lang).toUpperCase());
    node.classList.remove("pictured");
    fill(node, el("span", { class: "tags", "aria-hidden": "true" }, language, el("span", "position", position)), text);
  }
  if (face.image) {
    const error = () => [asText(), fitWords(node)];
    node.classList.add("pictured");
    fill(node, el("img", { src: mediaUrl(face.image), alt: face.only ? face.text : "", error }), !face.only && text);
  } else {
    asText();
  }
  return node;
}

/** Gives false if even the smallest text overflows. @param {HTMLElement} box */
function shrinkToFit(box) {
  box.style.fontSize = "";
  const fits = () => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight + 2;
  if (fits() || box.clientWidth <= 1) {
    return true; // A small card hides its text.
  }
  // Each try lays the page out, so the steps are halved.
  let [fitting, tooLarge] = [SMALLEST_TEXT, parseInt(getComputedStyle(box).fontSize)];
  while (tooLarge - fitting > 1) {
    const size = Math.floor((fitting + tooLarge) / 2);
    box.style.fontSize = `${size}px`;
    [fitting, tooLarge] = fits() ? [size, tooLarge] : [fitting, size];
  }
  box.style.fontSize = `${fitting}px`;
  return fits();
}

/** Words wrap and shrink, but never break. The spotlight makes room for what still does not fit. @param {Element} within */
export function fitWords(within) {
  const spotlight = within.matches(".spotlight") ? within : within.querySelector(".spotlight");
  spotlight?.classList.remove("crowded");
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(".face .text"))) {
    box.parentElement?.classList.toggle("overfull", !shrinkToFit(box));
  }
  if (spotlight?.querySelector(".overfull")) {
    spotlight.classList.add("crowded");
    spotlight.querySelectorAll(".text").forEach((box) => box.removeAttribute("style"));
  }
}

/** @param {() => Card} current @param {Mode} mode @param {{side: Side, lang: string}} [back] On a board with two. */
export function cardButton(current, mode, back) {
  const { row, col } = current();
  const position = positionOf(current());
  const node = el("button", { type: "button", class: "card", tabindex: -1, "data-back": back?.side });
  node.style.setProperty("--row", String(row));
  node.style.setProperty("--col", String(col));
  node.style.gridArea = `${row + 1} / ${col + 1}`;

  const refresh = whenChanged(current, () => {
    const { state, face } = current();
    const isShown = state === "up" || (state === "removed" && mode === "numbers");
    node.classList.toggle("turned-back", state === "down" && node.dataset.state === "up");
    node.dataset.state = state;
    fill(
      node,
      el("span", state === "down" ? "place" : "unseen", position),
      state !== "up" && el("span", "unseen", ` ${state === "down" ? t.faceDown : t.found}`),
      " ",
      state === "down" && back && el("span", "back-language", primarySubtag(back.lang).toUpperCase()),
      isShown && face && drawFace(face),
    );
    fitWords(node);
  });
  return { node, refresh };
}
