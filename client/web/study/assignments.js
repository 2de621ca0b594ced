// A pupil's assignments, with a button for each that is left to do, and their marks.

import { facts, isolated, t } from "../text/language.js";
import { m, useText } from "../text/parts.js";
import { button, confirm, panel, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { goalOf, setOf, standingOf, whenOf } from "../widgets/exercises.js";
import { playOffer } from "./parts.js";

/** @import { Session } from "../core/session.js" */

/** The class's lesson may begin meanwhile. */
const LOOK_AGAIN_MS = 10_000;

/** Null for anyone without a teacher. @param {Session} session */
async function askExercises(session) {
  if (session.user?.role !== "pupil") {
    return null;
  }
  const [reply] = await Promise.all([session.ask("exercise.list"), useText("marks")]);
  return reply;
}

/** @param {Session} session @param {ExerciseWork} entry */
function begin(session, { exercise: { id, goal, set, pairs }, work }) {
  const takeTest = () => session.recall.start({ exercise: id });
  if (goal === "learn") {
    return session.sitting.start({ exercise: id });
  }
  if (goal === "games") {
    return playOffer(session, { set, pairs: pairs ?? 0 });
  }
  return work.answered > 0 ? takeTest() : confirm(m.testNow, m.firstAnswerCounts, t.start, takeTest);
}

/** @param {ExerciseWork} entry @param {HTMLElement | false} [action] */
function tile(entry, action) {
  const { exercise, work } = entry;
  const about = facts(standingOf(entry), whenOf(exercise));
  return el(
    "li",
    {},
    el(
      "span",
      "grow",
      el("strong", {}, facts(goalOf(exercise), setOf(exercise))),
      el("span", work.state === "overdue" && action ? "caption news" : "caption", about),
    ),
    action,
  );
}

/** @param {Session} session */
export function assignmentsPanel(session) {
  const node = el("section", { class: "panel assignments", hidden: true });
  let [shown, loadedAt] = ["", Date.now()];

  /** @param {ExerciseWork} entry @param {number} place */
  function waitingTile(entry, place) {
    const label = entry.work.answered + entry.work.progress > 0 ? m.carryOn : t.start;
    const go = button(label, () => begin(session, entry), place === 0 ? "primary" : "");
    go.setAttribute("aria-label", `${label}: ${goalOf(entry.exercise)}`);
    return tile(entry, go);
  }

  async function load() {
    loadedAt = Date.now();
    const reply = await askExercises(session);
    if (reply && JSON.stringify(reply) !== shown) {
      shown = JSON.stringify(reply);
      const { exercises, lesson: code } = reply;
      const open = exercises.filter(
        ({ exercise }) => exercise.open && (!exercise.set_is_gone || exercise.goal === "test"),
      );
      open.sort((one, other) => (one.exercise.due_at ?? 0) - (other.exercise.due_at ?? 0));
      const waiting = open.filter(({ work }) => work.done_at === undefined);
      const done = open.filter((each) => !waiting.includes(each));
      const greeting = title(m.hello(isolated(session.user?.name ?? "")));
      fill(
        node,
        el(
          "div",
          "heading",
          greeting,
          button(t.signOut, () => session.signOut()),
        ),
        code !== undefined &&
          el(
            "p",
            "next heading",
            m.lessonBegun,
            button(m.joinLesson, () => session.ask("lesson.join", { code }), "primary"),
          ),
        waiting.length === 0 && el("p", "next", m.allDone),
        el(
          "ul",
          { class: "tiles", "aria-label": m.assignments },
          ...waiting.map(waitingTile),
          ...done.map((each) => tile(each)),
        ),
      );
      node.hidden = false;
    }
  }
  const tick = () => Date.now() - loadedAt > LOOK_AGAIN_MS && session.isConnected && !document.hidden && load();
  return { node, refresh: whenChanged(() => session.arrivals, load), tick };
}

/** For the Progress page. @param {Session} session */
export async function marksPanel(session) {
  const begun = (await askExercises(session))?.exercises.filter(({ work }) => work.answered + work.progress > 0) ?? [];
  return begun.length > 0 && panel(m.marks, el("ul", "tiles", ...begun.map((each) => tile(each))));
}
