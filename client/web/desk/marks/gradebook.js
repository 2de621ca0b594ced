// A class's marks, "gradebook/CLASS": a row for each pupil, and a column for each check and assignment.

import { playerClock } from "../../core/clock.js";
import { dateAs, facts, number, percent } from "../../text/language.js";
import { d, m, r } from "../../text/parts.js";
import { button, title } from "../../widgets/controls.js";
import { offerActions } from "../../widgets/dialogs.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { download } from "../../widgets/download.js";
import { goalOf, isMarked, setOf, standingOf, whenOf } from "../../widgets/exercises.js";
import { named, scroller, table } from "../../widgets/records.js";

/** @import { Desk } from "../desk.js" */

const COLUMNS_AT_A_TIME = 16;
const HOTTEST = 4;

/** @param {Exercise} exercise */
function headingOf(exercise) {
  const { id, lesson, goal, created_at: created } = exercise;
  const href = lesson ? `#/reports/${lesson}/checks` : `#/assignment/${id}`;
  const day = dateAs(created, { day: "numeric", month: "short" });
  const hint = facts(goalOf(exercise), setOf(exercise), whenOf(exercise));
  return el(
    "a",
    { href, title: hint },
    el("strong", {}, day),
    " ",
    el("span", {}, m.kinds[goal]),
    " ",
    el("span", {}, setOf(exercise)),
  );
}

/** @param {Exercise} exercise @param {GradeCell} [work] */
function cellOf(exercise, work) {
  if (!work) {
    return el("span", { class: "muted", title: m.states.not_started }, "–");
  }
  const isLate = work.state === "late" || work.state === "overdue";
  const counts = isMarked(exercise)
    ? `✓${number(work.right)}${work.nearly > 0 ? ` ≈${number(work.nearly)}` : ""}`
    : m.outOf(number(work.progress), number(exercise.target));
  const attributes = { "data-heat": Math.round((HOTTEST * work.percent) / 100), title: standingOf({ exercise, work }) };
  return el(
    "span",
    attributes,
    el("strong", {}, percent(work.percent / 100), isLate && " ⏱"),
    " ",
    el("small", {}, counts),
  );
}

/** The pages come newest first, and the table has the oldest on the left. @param {GradebookGetOk[]} pages */
function gradeTable(pages) {
  const columns = pages
    .flatMap(({ exercises, pupils }) =>
      exercises.map((exercise, index) => ({
        exercise,
        cells: new Map(pupils.map(({ id, cells }) => [id, cells.find(({ column }) => column === index)])),
      })),
    )
    .reverse();
  const cellsOf = (/** @type {GradeRow} */ { id, name }) => [
    named(name),
    ...columns.map(({ exercise, cells }) => cellOf(exercise, cells.get(id))),
  ];
  const node = table(
    [[r.pupil], ...columns.map(({ exercise }) => /** @type {[Node]} */ ([headingOf(exercise)]))],
    pages[0].pupils.map(cellsOf),
  );
  node.classList.add("heat-map", "gradebook");
  return columns.length > 0 && node;
}

/** @param {Desk} desk @param {string} ofClass @param {string} name @param {boolean} detailed */
async function exportCsv(desk, ofClass, name, detailed) {
  const labels = [r.pupil, m.kinds.learn, m.kinds.games, m.kinds.test, m.kinds.check, ...m.csvUnits];
  // Excel takes its separator from the device's language, which need not be the page's.
  const csv = await desk.ask("gradebook.export", {
    class: ofClass,
    locale: navigator.language,
    labels,
    detailed,
    ...playerClock(),
  });
  return csv && download(`${name} ${m.gradebook}.csv`, csv.text, "text/csv");
}

/** @param {Desk} desk @returns {import("../../views/choose.js").View} */
export function gradebookView(desk) {
  const ofClass = desk.path.split("/")[1];
  /** @type {GradebookGetOk[]} */
  let pages = [];
  const [heading, box, note] = [title(m.gradebook), scroller(m.gradebook), el("p", "caption", m.gradebookMeans)];
  const earlier = button(m.earlier, () => load(pages), "off-paper");
  const save = (/** @type {boolean} */ detailed) => () => exportCsv(desk, ofClass, pages[0].class_name, detailed);
  const csv = button(
    `${r.exportCsv}…`,
    () => offerActions(r.exportCsv, [m.marksOnly, save(false)], [m.withDetail, save(true)]),
    "primary",
  );
  const commands = el(
    "div",
    "buttons off-paper",
    csv,
    button(r.print, () => print()),
  );

  /** @param {GradebookGetOk[]} kept The pages that stay. */
  async function load(kept) {
    const page = await desk.ask("gradebook.get", {
      class: ofClass,
      limit: COLUMNS_AT_A_TIME,
      after: kept.at(-1)?.next,
    });
    if (page) {
      pages = [...kept, page];
      const grades = gradeTable(pages);
      say(heading, facts(page.class_name, m.gradebook));
      fill(box, grades || el("p", "nothing muted", m.emptyGradebook));
      earlier.hidden = !page.next;
      note.hidden = commands.hidden = !grades;
      requestAnimationFrame(() => box.scrollTo(kept.length > 0 ? 0 : box.scrollWidth, 0));
    }
  }
  note.hidden = commands.hidden = earlier.hidden = true;
  const back = el("a", { class: "up off-paper", href: `#/classes/${ofClass}` }, d.classes);
  return {
    node: el(
      "div",
      "stack report",
      el("div", "heading", el("div", "grow", back, heading), commands),
      el("div", "panel", note, earlier, box),
    ),
    refresh: whenChanged(
      () => desk.arrivals,
      () => load([]),
    ),
  };
}
