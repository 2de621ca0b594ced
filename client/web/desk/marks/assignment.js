// One assignment, "assignment/ID": who has done it, and the hardest words. Without an id, the form for a new one.

import { publicAddresses, shortAddress } from "../../core/public_address.js";
import { facts } from "../../text/language.js";
import { d, m, r } from "../../text/parts.js";
import { button, field, title } from "../../widgets/controls.js";
import { askFor, offerActions } from "../../widgets/dialogs.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { goalOf, setOf, whenOf } from "../../widgets/exercises.js";
import { oneAtATime, table } from "../../widgets/records.js";
import { word } from "../../widgets/words.js";
import { success } from "../reports/wording.js";
import { dueDateInput } from "./due_date.js";
import { newAssignmentView } from "./new_assignment.js";
import { askToDelete, markSheet, statesOf } from "./sheet.js";

/** @import { Desk } from "../desk.js" */

const WEAKEST_SHOWN = 10;
/** Pupils may be at work while the teacher watches. */
const LOOK_AGAIN_MS = 10_000;

/** @param {Desk} desk @param {Exercise} assignment @param {() => unknown} reload */
function offerChanges(desk, assignment, reload) {
  const { id, open, due_at: dueAt = 0 } = assignment;
  function askForDate() {
    const due = dueDateInput(dueAt);
    askFor(m.changeDate, [field(m.dueDate, due.node)], m.save, async () => {
      await desk.link.call("assignment.update", { assignment: id, due_at: due.dueAt() });
      await reload();
    });
  }
  offerActions(
    goalOf(assignment),
    [`${m.changeDate}…`, askForDate],
    [open ? m.close : m.reopen, () => desk.ask("assignment.update", { assignment: id, open: !open }).then(reload)],
    [`${d.delete}…`, () => askToDelete(desk, assignment, () => desk.go("assignments", { replace: true }))],
  );
}

/** Games have no answers, so the class's record with the set stands in. @param {Desk} desk @param {Exercise} assignment */
async function weakestWords(desk, { goal, set, class: ofClass = "" }) {
  const words = goal === "games" && (await desk.ask("class.weakest", { class: ofClass, set }, ["not_found"]))?.words;
  const cellsOf = (/** @type {WordRow} */ row) => [
    word({ text: row.term, lang: row.from }),
    word({ text: row.translation, lang: row.to }),
    success(row),
  ];
  return (
    words &&
    words.length > 0 &&
    el(
      "div",
      "stack",
      el("h3", {}, m.weakestInGames),
      table([[r.word], [r.translation], [r.success, "count"]], words.slice(0, WEAKEST_SHOWN).map(cellsOf)),
    )
  );
}

/** @param {Desk} desk @returns {import("../../views/choose.js").View} */
export function assignmentView(desk) {
  const id = desk.path.split("/")[1];
  if (!id) {
    return newAssignmentView(desk);
  }
  /** @type {MarkSheet | null} */
  let sheet = null;
  let shown = "";
  let loadedAt = Date.now();
  const [heading, about, advice] = [title(""), el("p", "muted"), el("p", "next off-paper")];
  const [states, body] = [el("h2"), el("div", "stack")];
  const change = button(`${d.more}…`, () => sheet && offerChanges(desk, sheet.exercise, reload));

  const reload = oneAtATime(async () => {
    loadedAt = Date.now();
    sheet = await desk.ask("assignment.report", { assignment: id }, ["not_found"]);
    if (!sheet) {
      return desk.link.state === "open" && desk.go("assignments", { replace: true });
    }
    const { exercise } = sheet;
    const [[address], weakest] = await Promise.all([publicAddresses(desk), weakestWords(desk, exercise)]);
    const wayIn = address ? m.wayIn(shortAddress(address), exercise.code ?? "") : d.unreachable;
    say(heading, facts(exercise.class_name, setOf(exercise)));
    say(about, facts(goalOf(exercise), whenOf(exercise), !exercise.open && m.closed));
    say(advice, exercise.set_is_gone ? m.setIsGone : wayIn);
    advice.hidden = !exercise.open;
    say(states, statesOf(sheet));
    const content = JSON.stringify([sheet.pupils, sheet.words]);
    if (content !== shown) {
      shown = content;
      fill(body, markSheet(desk, sheet, reload), weakest);
    }
  });
  const back = el("a", { class: "up off-paper", href: "#/assignments" }, m.assignments);
  const commands = el(
    "div",
    "buttons off-paper",
    button(m.gradebook, () => desk.go(`gradebook/${sheet?.exercise.class}`)),
    button(r.print, () => print()),
    change,
  );
  return {
    node: el(
      "div",
      "stack report",
      el("div", "heading", el("div", "grow", back, heading, about), commands),
      advice,
      el("div", "panel", states, body),
    ),
    refresh: whenChanged(() => desk.arrivals, reload),
    tick: () => Date.now() - loadedAt > LOOK_AGAIN_MS && !document.hidden && reload(),
  };
}
