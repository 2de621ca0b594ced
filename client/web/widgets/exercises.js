// How checks and assignments are written, for pupils and teachers alike.

import { dateAs, facts, number, setName, t } from "../text/language.js";
import { m } from "../text/parts.js";

/** @param {Exercise} exercise */
export const isMarked = ({ goal }) => goal === "test" || goal === "check";

/** Such as "Learn 12 words". @param {Exercise} exercise */
export function goalOf({ goal, target }) {
  const wording = { learn: m.learnGoal, games: m.gamesGoal, test: m.testGoal, check: m.checkGoal };
  return wording[goal]((goal === "games" ? t.belongings.games : t.belongings.words)(target));
}

/** @param {Exercise | LessonRow} exerciseOrLesson */
export const setOf = ({ set, set_name: name }) => setName({ name, builtin: set.startsWith("builtin-") });

/** When it is due, or else when it was taken. @param {Exercise} exercise */
export function whenOf({ due_at: due, created_at: created }) {
  const day = dateAs(due ?? created, { weekday: "short", day: "numeric", month: "short" });
  return due === undefined ? day : m.due(day);
}

/** Such as "Done · 7 of 10 right · 1 nearly". @param {ExerciseWork} entry */
export function standingOf({ exercise, work }) {
  const target = number(exercise.target);
  const isShown = isMarked(exercise) && (work.done_at !== undefined || (!exercise.open && work.answered > 0));
  return facts(
    exercise.goal !== "check" && m.states[work.state],
    isShown && t.rightOutOf(number(work.right), target),
    isShown && work.nearly > 0 && t.nearlyRight(number(work.nearly)),
    !isShown && work.done_at === undefined && work.progress > 0 && m.outOf(number(work.progress), target),
  );
}
