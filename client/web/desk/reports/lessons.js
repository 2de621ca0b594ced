// The teacher's lessons, newest first, each leading to its report.

import { facts, isolated } from "../../text/language.js";
import { button, field, offer, title } from "../../widgets/controls.js";
import { el, fill, whenChanged } from "../../widgets/dom.js";
import { everyPage, moment, oneAtATime } from "../../widgets/records.js";
import { r } from "../../text/parts.js";
import { subjectOf, success } from "./wording.js";

/** @import { Desk } from "../desk.js" */

const LESSONS_AT_A_TIME = 30;

/** @param {Desk} desk @param {string} [ofClass] */
export async function askLessons(desk, ofClass) {
  const pages = await everyPage((after) => desk.ask("lesson.list", { class: ofClass, after }));
  return pages?.flatMap((page) => page.lessons);
}

/** Changes whenever a report may have. Flips do not change it, since a game counts once it ends. @param {Desk} desk */
export const newsOfLessons = ({ arrivals, lesson }) => [
  arrivals,
  lesson?.code,
  lesson?.tables.filter(({ over }) => over).map(({ game }) => game),
  lesson?.members.map(({ name, games, answered, activity }) => [name, games, answered, activity === "absent"]),
];

/** @param {Desk} desk @param {LessonRow} lesson */
function row(desk, lesson) {
  const about = facts(moment(lesson.created_at), r.pupils(lesson.attended), r.rounds(lesson.rounds));
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", "data-code": lesson.code, click: () => desk.go(`reports/${lesson.code}`) },
      el("span", "grow", el("strong", {}, subjectOf(lesson)), el("span", "caption", about)),
      lesson.open && el("span", "flag", r.stillOpen),
      lesson.chances > 0 && el("span", "figure", el("strong", {}, success(lesson)), el("span", "caption", r.success)),
    ),
  );
}

/** @param {Desk} desk @returns {import("../../views/choose.js").View} */
export function lessonList(desk) {
  /** @type {LessonRow[]} */
  let lessons = [];
  let shown = LESSONS_AT_A_TIME;
  const chosenClass = el("select", { change: draw });
  const filter = field(r.class, chosenClass);
  const rows = el("ul", "record-list");
  const none = el("p", { class: "panel centred muted", hidden: true }, r.noLessons);
  const more = button(r.earlierLessons, () => {
    const firstNew = shown;
    shown += LESSONS_AT_A_TIME;
    draw();
    rows.querySelectorAll("button")[firstNew]?.focus();
  });
  filter.hidden = more.hidden = true;

  function draw() {
    const wanted = lessons.filter((lesson) => !chosenClass.value || lesson.class === chosenClass.value);
    const focused = rows.querySelector(":focus")?.getAttribute("data-code");
    fill(rows, ...wanted.slice(0, shown).map((lesson) => row(desk, lesson)));
    [...rows.querySelectorAll("button")].find((each) => each.dataset.code === focused)?.focus();
    more.hidden = wanted.length <= shown;
    none.hidden = lessons.length > 0;
  }

  async function load() {
    const found = await askLessons(desk);
    if (found) {
      lessons = found;
      const classes = new Map(
        found.flatMap((each) => (each.class ? [[each.class, isolated(each.class_name ?? "")]] : [])),
      );
      const byName = [...classes].sort(([, one], [, other]) => one.localeCompare(other, undefined, { numeric: true }));
      offer(chosenClass, [["", r.allClasses], ...byName], chosenClass.value);
      filter.hidden = classes.size < 2;
      draw();
    }
  }

  return {
    node: el("div", "stack medium", el("div", "heading", title(r.reports), filter), none, rows, more),
    refresh: whenChanged(() => newsOfLessons(desk), oneAtATime(load)),
  };
}
