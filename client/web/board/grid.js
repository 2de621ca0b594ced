// The cards, by finger, mouse and keyboard. They are one stop for Tab, and the arrow keys move among them.

import { fetchAhead } from "../core/media.js";
import { t } from "../text/language.js";
import { el } from "../widgets/dom.js";
import { cardButton } from "./card.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {GameView} view @param {(card: number) => void} choose */
export function cardGrid(view, choose) {
  fetchAhead(view.media);
  const buttons = view.cards.map((_, index) =>
    cardButton(() => view.cards[index], view.showing === "two_pictures" ? "pictures" : view.mode),
  );

  /** @param {number} from @param {KeyboardEvent} event */
  function move(from, event) {
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      const { row, col } = view.cards[from];
      buttons[view.cards.findIndex((card) => card.row === row + step[0] && card.col === col + step[1])]?.node.focus();
    }
  }

  buttons.forEach(({ node }, index) => {
    node.addEventListener("click", () => choose(index));
    node.addEventListener("keydown", (event) => move(index, event));
    node.addEventListener("focus", () => buttons.forEach((each) => (each.node.tabIndex = each.node === node ? 0 : -1)));
  });
  buttons[0].node.tabIndex = 0;
  const node = el("div", { class: "grid", role: "group", "aria-label": t.board }, ...buttons.map((each) => each.node));
  node.style.setProperty("--rows", String(view.rows));
  node.style.setProperty("--cols", String(view.cols));

  /** @param {GameView} next @param {boolean} mayPlay @param {Set<number>} pending */
  function show(next, mayPlay, pending) {
    view = next;
    node.classList.toggle("resting", !mayPlay);
    buttons.forEach((each, index) => {
      each.refresh();
      each.node.classList.toggle("pending", pending.has(index));
      // Not `disabled`, which would throw the keyboard's place away at every turn.
      each.node.setAttribute("aria-disabled", String(!mayPlay || view.cards[index].state !== "down"));
    });
  }
  return { node, show };
}
