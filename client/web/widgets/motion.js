// Movements that a style sheet cannot start. They take their times from common/assets/look.css.

/** @type {Record<string, number>} Kept, because asking for a style makes the browser lay the page out. */
const times = {};

/** @param {string} name Such as "flight-time". */
export const timeOf = (name) =>
  (times[name] ||= parseInt(getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)));

export const reducesMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Makes something spring up, to catch the eye. @param {Element | null} node */
export function pop(node) {
  if (!reducesMotion()) {
    node?.animate({ scale: [0.7, 1.04, 1], offset: [0, 0.7, 1] }, timeOf("pop-time"));
  }
}
