// A due date is the end of a day, by the teacher's clock.

import { el } from "../../widgets/dom.js";

export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Such as "2027-03-14". @param {number} at */
function dayOf(at) {
  const date = new Date(at);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** @param {number} at */
export function dueDateInput(at) {
  const node = el("input", { type: "date", required: true, value: dayOf(at), min: dayOf(Math.min(at, Date.now())) });
  return { node, dueAt: () => new Date(`${node.value}T23:59:59`).getTime() };
}
