// The teacher's assignments: those that are open first, and then the newest.

import { facts, number } from "../../text/language.js";
import { d, m } from "../../text/parts.js";
import { button, title } from "../../widgets/controls.js";
import { el, fill, whenChanged } from "../../widgets/dom.js";
import { goalOf, setOf, whenOf } from "../../widgets/exercises.js";
import { everyPage } from "../../widgets/records.js";

/** @import { Desk } from "../desk.js" */

/** @param {Desk} desk @param {AssignmentRow} assignment */
const row = (desk, assignment) =>
  el(
    "li",
    {},
    el(
      "button",
      { type: "button", click: () => desk.go(`assignment/${assignment.id}`) },
      el(
        "span",
        "grow",
        el("strong", {}, facts(assignment.class_name, setOf(assignment))),
        el("span", "caption", facts(goalOf(assignment), whenOf(assignment))),
      ),
      !assignment.open && el("span", "flag", m.closed),
      el(
        "span",
        "figure",
        el("strong", {}, m.outOf(number(assignment.done), number(assignment.pupils))),
        el("span", "caption", m.states.done),
      ),
    ),
  );

/** @param {Desk} desk @returns {import("../../views/choose.js").View} */
export function assignmentsView(desk) {
  const create = button(`${m.newAssignment}…`, () => desk.go("assignment"), "primary");
  const [rows, none] = [el("ul", "record-list"), el("p", "panel muted", m.whyAssignments)];
  const noClass = el("p", "next", m.needsClass, " ", el("a", { href: "#/classes" }, d.makeAClass));

  async function load() {
    const [pages, list] = await Promise.all([
      everyPage((after) => desk.ask("assignment.list", { after })),
      desk.ask("class.list"),
    ]);
    if (pages && list) {
      const all = pages.flatMap((page) => page.assignments).sort((one, other) => Number(other.open) - Number(one.open));
      fill(rows, ...all.map((each) => row(desk, each)));
      none.hidden = all.length > 0;
      create.hidden = list.classes.length === 0;
      noClass.hidden = !create.hidden;
    }
  }
  return {
    node: el("div", "stack medium", el("div", "heading", title(m.assignments), create), none, noClass, rows),
    refresh: whenChanged(() => desk.arrivals, load),
  };
}
