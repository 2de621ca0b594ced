// Beside a board of words: the turned cards, large enough to read on a phone, and the pairs found.

import { t } from "../text/language.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { wordPair } from "../widgets/words.js";
import { drawFace, fitWords, positionOf } from "./card.js";

/** @param {() => GameView} current */
export function spotlight(current) {
  const node = el("div", { class: "spotlight", "aria-hidden": "true" }); // The cards themselves are read out.
  const slots = [el("div", "slot"), el("div", "slot")];
  node.append(...slots);
  /** @type {number[]} In the order of their turning. */
  let shown = [];
  const up = () => current().cards.flatMap(({ state }, index) => (state === "up" ? [index] : []));

  const refresh = whenChanged(up, () => {
    const before = shown;
    shown = [...new Set([...before.filter((index) => up().includes(index)), ...up()])];
    slots.forEach((slot, place) => {
      const card = current().cards[shown[place]];
      if (shown[place] !== before[place]) {
        fill(slot, card?.face && drawFace(card.face, positionOf(card)));
      }
    });
    fitWords(node);
  });
  return { node, refresh };
}

/** @param {() => GameView} current */
export function foundPairs(current) {
  const list = el("ul", { tabindex: 0, "aria-label": t.latestPairs });
  const node = el("section", "found panel", el("h2", {}, t.latestPairs), list);

  /** A snapshot does not say which removed cards were partners, so a pair is noted while it is up. */
  const matched = () => (current().outcome === "match" ? current().cards.filter(({ state }) => state === "up") : []);
  const refresh = whenChanged(matched, () => {
    const words = matched().flatMap(({ face }) => (face && "text" in face ? [face] : []));
    const [term, translation] = words[0]?.side === "term" ? words : words.reverse();
    if (term && translation) {
      list.prepend(el("li", {}, wordPair(term, translation)));
    }
    node.hidden = list.children.length === 0;
  });
  return { node, refresh };
}
