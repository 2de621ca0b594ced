// A card that is won flies to its finder's pile.

import { el } from "../widgets/dom.js";
import { pop, reducesMotion, timeOf } from "../widgets/motion.js";

const PILE_CARD_WIDTH = 24;

/** @param {HTMLElement} card @param {() => Element | null} findPile It may be drawn afresh during the flight. */
export function flyToPile(card, findPile) {
  const [face, pile] = [card.querySelector(".face"), findPile()];
  if (!face || !pile || reducesMotion()) {
    return;
  }
  const [from, to] = [card.getBoundingClientRect(), pile.getBoundingClientRect()];
  const copy = el("div", { class: "flying", "aria-hidden": "true" }, face.cloneNode(true));
  Object.assign(copy.style, {
    left: `${from.x}px`,
    top: `${from.y}px`,
    width: `${from.width}px`,
    height: `${from.height}px`,
  });
  card.closest(".game")?.append(copy);
  const [across, down] = [to.x + (to.width - from.width) / 2 - from.x, to.y + (to.height - from.height) / 2 - from.y];
  const transform = `translate(${across}px, ${down}px) rotate(${across < 0 ? -80 : 80}deg) scale(${PILE_CARD_WIDTH / from.width})`;
  copy.animate({ transform }, { duration: timeOf("flight-time"), easing: "ease-in-out" }).onfinish = () => {
    copy.remove();
    pop(findPile());
  };
}
