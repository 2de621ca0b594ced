// The cards, by finger, mouse and keyboard. They are one stop for Tab, and the arrow keys move among them.

import { fetchAhead } from "../core/media.js";
import { t } from "../text/language.js";
import { el } from "../widgets/dom.js";
import { timeOf } from "../widgets/motion.js";
import { cardButton } from "./card.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Whether the card has the same one of two backs as the turn's first card, and so may not be its second.
 * @param {GameView} view @param {number} card @param {Set<number>} pending
 */
export function isRuledOut({ backs, cards, outcome }, card, pending) {
  const first = cards.findIndex(({ state }, index) => state === "up" || pending.has(index));
  return Boolean(backs) && !outcome && first >= 0 && first !== card && backs?.sides[first] === backs?.sides[card];
}

/**
 * @param {GameView} view @param {(card: number) => void} choose
 * @param {(card: HTMLElement) => void} [onTaken] Called while the card still shows its face.
 */
export function cardGrid(view, choose, onTaken) {
  fetchAhead(view.media);
  const { backs } = view;
  const buttons = view.cards.map((_, index) =>
    cardButton(
      () => view.cards[index],
      view.mode,
      backs && { side: backs.sides[index], lang: backs[backs.sides[index]] },
    ),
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
    node.style.setProperty("--order", String(index / buttons.length));
    node.addEventListener("click", () => choose(index));
    node.addEventListener("keydown", (event) => move(index, event));
    node.addEventListener("focus", () => buttons.forEach((each) => (each.node.tabIndex = each.node === node ? 0 : -1)));
  });
  buttons[0].node.tabIndex = 0;
  const node = el("div", { class: "grid", role: "group", "aria-label": t.board }, ...buttons.map((each) => each.node));
  node.style.setProperty("--rows", String(view.rows));
  node.style.setProperty("--cols", String(view.cols));
  if (view.seq === 0) {
    node.classList.add("dealing");
    setTimeout(() => node.classList.remove("dealing"), 4 * timeOf("deal-time"));
  }

  /** @param {GameView} next @param {boolean} mayPlay @param {Set<number>} pending */
  function show(next, mayPlay, pending) {
    view = next;
    buttons.forEach((each, index) => {
      if (each.node.dataset.state === "up" && view.cards[index].state === "removed") {
        onTaken?.(each.node);
      }
      each.refresh();
      const isPale = !mayPlay || isRuledOut(view, index, pending);
      each.node.classList.toggle("pale", isPale);
      each.node.classList.toggle("pending", pending.has(index));
      // Not `disabled`, which would throw the keyboard's place away at every turn.
      each.node.setAttribute("aria-disabled", String(isPale || view.cards[index].state !== "down"));
    });
  }
  return { node, show };
}
